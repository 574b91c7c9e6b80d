// The small pieces that the page's parts are built from.
import { element } from "../element.ts";
import type { Report } from "./data.ts";
import { sampleNote } from "./language.ts";

type Children = (Node | string)[];

export function button(
  attributes: Record<string, string>,
  onClick: () => void,
  ...children: Children
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function note(...children: Children): HTMLElement {
  return element("p", { class: "note" }, ...children);
}

/** A titled section. In a report that holds a sample, it says so. `tools` stand at the right of its title. */
export function section(
  report: Report,
  { id, title, tools = [] }: { id: string; title: string; tools?: Children },
  ...children: Children
): HTMLElement {
  const head = element("div", { class: "head" }, element("h2", { id: `${id}-title` }, title), ...tools);
  const sample = sampleNote(report) === "" ? [] : [element("p", { class: "sample" }, sampleNote(report))];
  return element("section", { id, "aria-labelledby": `${id}-title` }, head, ...sample, ...children);
}

/** A bar that fills `share` of its track. */
export function bar(share: number, className = "fill"): HTMLElement {
  const made = element("i", { class: className });
  made.style.width = `${100 * Math.min(1, share || 0)}%`;
  return made;
}

/** Puts new children in an element. If the keyboard was on one of the old ones, it goes to the new one with the same key. */
export function refill(parent: HTMLElement, children: Children): void {
  const { activeElement } = document;
  const key = parent.contains(activeElement) ? activeElement!.getAttribute("data-key") : null;
  parent.replaceChildren(...children);
  if (key === null) return;
  const same = parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  // At either end of a list, the button that led there is disabled.
  const heir = same?.matches(":disabled") ? same.parentElement!.querySelector<HTMLElement>(":enabled") : same;
  heir?.focus({ preventScroll: true });
}

/** Offers some content to the reader as a file. */
export function saveFile(name: string, type: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  element("a", { href, download: name.replace(/[\\/:*?"<>|]/g, "_") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
