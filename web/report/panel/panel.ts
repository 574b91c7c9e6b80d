// The selection: its count, what it is like, and its documents. On a phone it is a sheet at the foot of the screen.
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import { saveCsv } from "../csv.ts";
import { LABELS } from "../labels.ts";
import { isSample, percent } from "../language.ts";
import type { Selection } from "../selection.ts";
import type { View } from "../view.ts";
import { button, refill } from "../widgets.ts";
import { list } from "./list.ts";
import { reader } from "./reader.ts";
import { advice, breakdown, keywords } from "./summary.ts";

export class Panel implements Part {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #count = element("p", { id: "count", role: "status" });
  readonly #summary = element("div", { id: "summary" });
  readonly #list = element("div", { id: "list" });
  /** Two scrolling areas, so that the list is where it was when a document closes. */
  readonly #results = element("div", { class: "scroller" }, this.#summary, this.#list);
  readonly #reader = element("div", { class: "scroller", id: "reader" });
  readonly #toggle: HTMLButtonElement;
  readonly #save: HTMLButtonElement;
  #view?: View;
  #selection?: Selection;
  /** Whether the sheet stays open when the document in it closes. */
  #isListOpen = false;

  constructor(context: Context) {
    const say = LABELS[context.report.language];
    this.#context = context;
    this.#save = button({ class: "tool", id: "save" }, () => saveCsv(context, this.#view!), say.saveCsv);
    this.#toggle = button({ class: "tool", id: "toggle" }, () => {
      this.#isListOpen = !this.element.classList.contains("open");
      this.#setOpen(this.#isListOpen);
    });
    const head = element("div", { class: "head" }, this.#count, this.#save, this.#toggle);
    const areas = element("div", { id: "areas" }, this.#results, this.#reader);
    this.element = element("aside", { id: "panel", "aria-label": say.selection }, head, areas);
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#selection?.document !== undefined) this.#closeDocument();
    });
  }

  update(view: View, selection: Selection): void {
    const before = this.#selection;
    const isNewView = view !== this.#view;
    this.#view = view;
    this.#selection = selection;
    if (isNewView) this.#showSummary(view);
    if (isNewView) this.#isListOpen = !view.isEverything;
    this.#setOpen(this.#isListOpen || selection.document !== undefined);
    if (isNewView || selection.page !== before?.page) this.#showList(view, selection.page, isNewView);
    this.#showDocument(view, selection.document, before?.document);
  }

  #showSummary(view: View): void {
    const context = this.#context;
    const { report } = context;
    const say = LABELS[report.language];
    const { length } = view.rows;
    const share = view.isEverything ? "" : say.shareOfAll(percent(length / (report.ids.length || 1)));
    const count = element("b", {}, say.documents(length));
    this.#count.replaceChildren(count, isSample(report) ? ` ${say.inSample} ` : " ", element("small", {}, share));
    this.#save.disabled = length === 0;
    const parts = length === 0 ? advice(context, view) : [...breakdown(context, view), ...keywords(context, view)];
    const problem = view.found?.problem;
    if (problem !== undefined) parts.unshift(element("p", { class: "sample", id: "problem" }, say.unread(problem)));
    this.#summary.replaceChildren(...parts);
  }

  #showList(view: View, page: number, isNewView: boolean): void {
    refill(this.#list, view.rows.length === 0 ? [] : list(this.#context, view, page));
    this.#results.scrollTop = isNewView && page === 0 ? 0 : this.#list.offsetTop;
  }

  #showDocument(view: View, row: number | undefined, before: number | undefined): void {
    const hadKeyboard = this.element.contains(document.activeElement);
    this.#results.inert = row !== undefined;
    this.#reader.hidden = row === undefined;
    this.#reader.replaceChildren(
      ...row === undefined ? [] : reader(this.#context, view, row, () => this.#closeDocument()),
    );
    this.#reader.scrollTop = 0;
    reveal(this.#reader, this.#reader.querySelector("mark"));
    if (row === before) return;
    const key = row === undefined ? `row ${before}` : "back";
    const target = this.element.querySelector<HTMLElement>(`[data-key="${key}"]`);
    if (row === undefined) reveal(this.#results, target);
    if (hadKeyboard) target?.focus({ preventScroll: true });
  }

  #closeDocument(): void {
    this.#isListOpen = true;
    this.#context.select({ page: this.#selection!.page });
  }

  #setOpen(isOpen: boolean): void {
    const say = LABELS[this.#context.report.language];
    this.element.classList.toggle("open", isOpen);
    this.#toggle.textContent = isOpen ? say.hide : say.show;
    this.#toggle.setAttribute("aria-expanded", String(isOpen));
  }
}

/** Scrolls an area to something in it that is out of sight. `scrollIntoView` would move the whole page too. */
function reveal(area: HTMLElement, target: HTMLElement | null): void {
  if (target === null) return;
  const frame = area.getBoundingClientRect();
  const { top, bottom } = target.getBoundingClientRect();
  if (bottom > frame.top && top < Math.min(frame.bottom, innerHeight)) return;
  area.scrollTop += top - frame.top - frame.height / 3;
}
