// One selection drives the page. This keeps it in the browser's history, and shows it in every part.
import { element } from "../element.ts";
import type { Context, Part } from "./context.ts";
import type { Report } from "./data.ts";
import type { Finder } from "./finder.ts";
import { header } from "./header.ts";
import { LABELS } from "./labels.ts";
import { Panel } from "./panel/panel.ts";
import { sectionsOf } from "./sections/all.ts";
import { fromHash, type Selection, toHash } from "./selection.ts";
import { toolbar } from "./toolbar.ts";
import { Updater } from "./updater.ts";
import { Views } from "./view.ts";

export class App implements Context {
  readonly report: Report;
  readonly finder: Finder;
  readonly #views: Views;
  /** The parts that answer at once. */
  readonly #controls: Part[];
  readonly #updater: Updater;
  #selection: Selection;
  /** Whether the last step in the history was typed. Further typing then changes that step. */
  #isTyping = false;

  constructor(report: Report, finder: Finder) {
    this.report = report;
    this.finder = finder;
    this.#views = new Views(report, finder);
    this.#selection = fromHash(location.hash, report);
    const bar = toolbar(this, (query) => this.#type(query));
    const panel = new Panel(this);
    const sections = sectionsOf(this);
    const footer = element("footer", {}, LABELS[report.language].footer);
    const main = element("main", {}, ...sections.map((part) => part.element), footer);
    document.body.replaceChildren(header(report), bar.element, element("div", { id: "columns" }, panel.element, main));
    this.#controls = [bar, panel];
    this.#updater = new Updater(sections);
    keepBelow(bar.element);
    addEventListener("popstate", () => {
      this.#isTyping = false;
      this.#show(fromHash(location.hash, report));
    });
    // The reader stays where they are, whatever step of the history they go to.
    history.scrollRestoration = "manual";
    this.#show(this.#selection);
  }

  readonly select = (change: Partial<Selection>): void => {
    this.#isTyping = false;
    this.#go(change, "pushState");
  };

  readonly selectWord = (word: number): void => {
    this.select({ words: [...new Set([...this.#selection.words, word])] });
  };

  #type(query: string): void {
    if (query === this.#selection.query) return;
    const goesOn = this.#isTyping && isEditOf(query, this.#selection.query);
    this.#isTyping = true;
    this.#go({ query }, goesOn ? "replaceState" : "pushState");
  }

  #go(change: Partial<Selection>, step: "pushState" | "replaceState"): void {
    const next = { ...this.#selection, page: 0, document: undefined, ...change };
    if (toHash(next) !== toHash(this.#selection)) history[step](null, "", toHash(next));
    this.#show(next);
  }

  #show(selection: Selection): void {
    this.#selection = selection;
    const view = this.#views.of(selection);
    for (const part of this.#controls) part.update(view, selection);
    this.#updater.show(view, selection);
  }
}

/** Whether one query is another with its end changed, as it is while someone types. */
function isEditOf(query: string, before: string): boolean {
  return query !== "" && (query.startsWith(before) || before.startsWith(query));
}

/** Tells the style sheet how tall the toolbar is, which changes with its chips. */
function keepBelow(bar: HTMLElement): void {
  const measure = () => document.documentElement.style.setProperty("--toolbar", `${bar.offsetHeight}px`);
  new ResizeObserver(measure).observe(bar);
}
