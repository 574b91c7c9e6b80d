// Every group of near-duplicates that the selection touches.
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import { saveCsv } from "../csv.ts";
import { NONE } from "../data.ts";
import { LABELS } from "../labels.ts";
import { whole } from "../language.ts";
import { pager } from "../panel/pager.ts";
import { ALL_DUPLICATES } from "../selection.ts";
import type { View } from "../view.ts";
import { button, note, refill, section } from "../widgets.ts";

const PAGE_SIZE = 10;
const PREVIEW_LENGTH = 200;

/** The selected rows of each group, largest group first. */
function membersOf({ rows, report: { columns } }: View): [group: number, rows: number[]][] {
  const members = new Map<number, number[]>();
  for (const row of rows) {
    const group = columns.duplicates[row];
    if (group === NONE) continue;
    if (!members.has(group)) members.set(group, []);
    members.get(group)!.push(row);
  }
  return [...members].sort(([a], [b]) => a - b);
}

export function duplicates(context: Context): Part {
  const { report, finder, select } = context;
  const say = LABELS[report.language];
  const body = element("div", { class: "card" });
  let shown: View | undefined;
  let page = 0;

  function lineOf(view: View, group: number, rows: number[]): HTMLElement {
    const isChosen = view.selection.duplicates === group;
    return button(
      { class: "copies", "data-key": `copies ${group}`, "aria-pressed": String(isChosen) },
      () => select({ duplicates: isChosen ? undefined : group }),
      element("b", {}, `${whole(rows.length)} ×`),
      element("span", {}, finder.textsOf(rows[0]).join(" ").slice(0, PREVIEW_LENGTH)),
    );
  }

  function update(view: View): void {
    const wider = view.without("duplicates");
    if (wider !== shown) page = 0;
    shown = wider;
    const groups = wider.derived(membersOf);
    if (groups.length === 0) return refill(body, [note(say.noDuplicates)]);
    const members = groups.flatMap(([, rows]) => rows);
    const copies = members.filter((row) => report.columns.original[row] !== NONE).length;
    const head = element(
      "div",
      { class: "head" },
      element("p", {}, say.duplicatesFound(groups.length, members.length, copies)),
      button({ class: "tool", "data-key": "open" }, () => select({ duplicates: ALL_DUPLICATES }), say.openAll),
      button(
        { class: "tool", "data-key": "save" },
        () => saveCsv(context, view.with({ duplicates: ALL_DUPLICATES })),
        say.saveCsv,
      ),
    );
    const lines = groups.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(([group, rows]) =>
      lineOf(view, group, rows)
    );
    const steps = pager(report, { page, count: groups.length, pageSize: PAGE_SIZE }, say.groupRange, (target) => {
      page = target;
      update(view);
    });
    refill(body, [head, ...lines, ...steps]);
  }

  return {
    element: section(report, { id: "duplicates", title: say.duplicates }, note(say.duplicatesNote), body),
    update,
  };
}
