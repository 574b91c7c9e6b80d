import type { SiteHit } from "../results.ts";
import { element } from "../../element.ts";

/** A last row that does something in place of leading somewhere. */
type Action = [label: string, run: () => void];

/** Pixels kept between the panel and the screen's edges. */
const MARGIN = 8;
const LEAST_HEIGHT = 160;
const LONGEST_LEAD = 36;

/** What drops from the input: a line of status, and the rows to choose from. */
export class Panel {
  // The status is never hidden, only emptied: a screen reader misses a live region that appears with its text.
  #status = element("div", { role: "status" });
  #list = element("div", { role: "listbox", id: "list", tabindex: "-1" });
  readonly root: HTMLElement = element("div", { id: "panel" }, this.#status, this.#list);
  /** Whether an answer is on its way, so that the rows may be an earlier query's. */
  busy = false;
  #input: HTMLInputElement;
  #rows: HTMLElement[] = [];
  #selected = -1;
  #message = "";
  #isWanted = false;

  constructor(input: HTMLInputElement) {
    this.#input = input;
    // The focus stays in the input.
    this.root.onmousedown = (event) => event.preventDefault();
    this.#draw();
  }

  get isOpen(): boolean {
    return this.#isWanted && this.#message !== "";
  }

  label(input: string, list: string): void {
    this.#input.ariaLabel = input;
    this.#list.ariaLabel = list;
  }

  toggle(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (!isWanted) this.select(-1);
    this.#draw();
  }

  /** `similar` is the tag on approximate hits. */
  show(message: string, hits: SiteHit[] = [], action?: Action, similar = ""): void {
    this.busy = false;
    this.#message = message;
    this.#rows = hits.map((hit) => hitRow(hit, similar));
    if (action) this.#rows.push(actionRow(action));
    this.#rows.forEach((row, i) => row.setAttribute("id", `row${i}`));
    this.#list.replaceChildren(...this.#rows);
    this.select(-1);
    this.#draw();
    this.#list.scrollTop = 0;
  }

  wait(message: string, keepsRows: boolean): void {
    if (!keepsRows) this.show(message);
    this.busy = true;
    this.#message = message;
    this.#draw();
  }

  select(index: number): void {
    const chosen = this.#rows[index];
    this.#selected = index;
    for (const row of this.#rows) row.ariaSelected = `${row === chosen}`;
    this.#input.setAttribute("aria-activedescendant", chosen?.id ?? "");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  move(step: 1 | -1): void {
    this.toggle(true);
    const count = this.#rows.length;
    const from = step < 0 ? Math.max(this.#selected, 0) : this.#selected;
    if (count) this.select((from + step + count) % count);
  }

  /** Clicks the selected row, or else the first. */
  choose({ ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
    if (!this.isOpen || this.busy) return this.toggle(true);
    const row = this.#rows[this.#selected] ?? this.#rows[0];
    row?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ctrlKey, metaKey, shiftKey }));
  }

  /** Keeps the panel on the screen, and above a phone's keyboard. */
  place = (): void => {
    if (!this.isOpen) return;
    const { left, bottom, width } = this.#input.getBoundingClientRect();
    const { style } = this.root;
    const { height, offsetTop } = visualViewport!;
    const room = document.documentElement.clientWidth - MARGIN;
    style.maxWidth = `${room - MARGIN}px`;
    const { offsetWidth } = this.root;
    // Where it cannot begin with the input, it ends with it.
    style.left = `${left + offsetWidth <= room ? 0 : Math.max(MARGIN - left, width - offsetWidth)}px`;
    style.maxHeight = `${Math.max(LEAST_HEIGHT, height + offsetTop - bottom - 2 * MARGIN)}px`;
  };

  #draw(): void {
    const { isOpen } = this;
    const message = isOpen ? this.#message : "";
    // Writing the same words again would have them read out again.
    if (this.#status.textContent !== message) this.#status.textContent = message;
    this.root.className = isOpen ? "open" : "";
    this.#list.hidden = !isOpen || this.#rows.length === 0;
    this.#input.ariaExpanded = `${!this.#list.hidden}`;
    this.place();
  }
}

function hitRow({ url, title, heading, snippet, approximate }: SiteHit, similar: string): HTMLElement {
  const name = element("b", {}, heading && heading !== title ? `${title} › ${heading}` : title);
  if (approximate) name.append(" ", element("small", {}, similar));
  return element("a", { role: "option", href: url, tabindex: "-1" }, name, excerpt(snippet));
}

function excerpt({ text, start: cut, highlights }: SiteHit["snippet"]): HTMLElement {
  const paragraph = element("p", {});
  if (cut > 0 && [...text.slice(0, highlights[0]?.start)].length <= LONGEST_LEAD) paragraph.append("…");
  let done = 0;
  for (const { start, end } of highlights) {
    const before = text.slice(done, start);
    paragraph.append(done ? before : leadIn(before), element("mark", {}, text.slice(start, end)));
    done = end;
  }
  paragraph.append(text.slice(done));
  return paragraph;
}

/** Only three lines of a snippet are shown, and its first match has to be in them. */
function leadIn(text: string): string {
  const characters = [...text];
  if (characters.length <= LONGEST_LEAD) return text;
  const kept = characters.slice(-LONGEST_LEAD).join("");
  return `…${kept.replace(/^\w* /, "")}`;
}

function actionRow([label, run]: Action): HTMLElement {
  const row = element("div", { role: "option" }, label);
  row.onclick = run;
  return row;
}
