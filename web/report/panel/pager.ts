import { element } from "../../element.ts";
import type { Report } from "../data.ts";
import { LABELS } from "../labels.ts";
import { button } from "../widgets.ts";

export interface Paging {
  /** From 0. */
  readonly page: number;
  readonly count: number;
  readonly pageSize: number;
}

export function lastPage({ count, pageSize }: Omit<Paging, "page">): number {
  return Math.max(0, Math.ceil(count / pageSize) - 1);
}

/** Where a list is, and the ways to its other pages. A list of one page has none. */
export function pager(
  report: Report,
  paging: Paging,
  describe: (first: number, last: number, count: number) => string,
  go: (page: number) => void,
): HTMLElement[] {
  const { page, count, pageSize } = paging;
  const last = lastPage(paging);
  if (last === 0) return [];
  function step(name: "first" | "previous" | "next" | "last", sign: string, target: number): HTMLElement {
    const label = LABELS[report.language].pages[name];
    const made = button({ class: "tool", "data-key": name, "aria-label": label, title: label }, () => go(target), sign);
    made.disabled = target === page || target < 0 || target > last;
    return made;
  }
  const range = element("span", {}, describe(page * pageSize + 1, Math.min(count, (page + 1) * pageSize), count));
  const steps = [
    step("first", "«", 0),
    step("previous", "‹", page - 1),
    range,
    step("next", "›", page + 1),
    step("last", "»", last),
  ];
  return [element("nav", { class: "pager" }, ...steps)];
}
