// The <wenmai-search> element. There is no box.css: the styles are a constructed sheet, which a strict
// Content-Security-Policy allows and which is there for the first paint.
import { element } from "../element.ts";
import { loadSearch } from "./box/load.ts";
import { Panel } from "./box/panel.ts";
import { schemeFor, sheet } from "./box/style.ts";
import { summaryOf, type Words, wordsFor } from "./box/words.ts";
import type { SiteResults } from "./results.ts";

const FIRST_PAGES = 5;
const MORE_PAGES = 10;
/** Milliseconds without a key before searching, so that a burst of typing fetches once. */
const PAUSE = 60;
/** Milliseconds that the last answer stays while the next is on its way, so that the list does not flicker. */
const PATIENCE = 200;

class SearchBox extends HTMLElement {
  static observedAttributes = ["placeholder", "filter", "lang"];

  #input = element("input", {
    type: "search",
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": "list",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  #panel = new Panel(this.#input);
  #frame = element("div", { role: "search" }, this.#input, this.#panel.root);
  #pageObserver = new MutationObserver(() => this.#adapt());
  /** The input's text, but for what an input method is still composing. */
  #query = "";
  /** Counts the questions. Only the last one's answer is shown. */
  #asked = 0;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#frame);
    const input = this.#input;
    input.onfocus = () => this.#wake();
    input.onclick = () => this.#wake();
    input.onkeydown = (event) => this.#press(event);
    input.oninput = (event) => {
      if (!(event as InputEvent).isComposing) this.#read();
    };
    input.addEventListener("compositionend", () => this.#read());
    this.#panel.root.onclick = (event) => this.#follow(event);
  }

  connectedCallback(): void {
    // A single-page site changes its language and theme without loading again.
    this.#pageObserver.observe(document.documentElement, { attributes: true });
    addEventListener("pointerdown", this.#leave, true);
    addEventListener("focusin", this.#leave, true);
    addEventListener("resize", this.#panel.place);
    this.#adapt();
  }

  disconnectedCallback(): void {
    this.#pageObserver.disconnect();
    removeEventListener("pointerdown", this.#leave, true);
    removeEventListener("focusin", this.#leave, true);
    removeEventListener("resize", this.#panel.place);
  }

  attributeChangedCallback(name: string): void {
    this.#adapt();
    if (name === "filter") this.#ask();
  }

  get #words(): Words {
    return wordsFor(this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang);
  }

  #adapt(): void {
    this.#input.placeholder = this.getAttribute("placeholder") ?? this.#words.search;
    this.#panel.label(this.#input.placeholder || this.#words.search, this.#words.results);
    this.#frame.style.colorScheme = schemeFor(this);
  }

  /** A blur alone does not close the list, since a phone's keyboard is put away in order to read it. */
  #leave = (event: Event): void => {
    if (!event.composedPath().includes(this)) this.#panel.toggle(false);
  };

  #wake(): void {
    this.#adapt();
    this.#panel.toggle(true);
    // If this fails, the search tries again and says so.
    loadSearch().then((site) => site.preload()).catch(() => {});
  }

  #read(): void {
    if (this.#input.value === this.#query) return;
    this.#query = this.#input.value;
    this.#ask();
    this.#panel.toggle(true);
  }

  /** Searches for the first pages, or for more than the `shown` that are in the list. */
  #ask(shown = 0): void {
    this.#asked++;
    const turn = this.#asked;
    const query = this.#query;
    const panel = this.#panel;
    if (!query.trim()) return panel.show("");
    panel.busy = true;
    setTimeout(() => {
      if (turn === this.#asked && panel.busy) panel.wait(this.#words.searching, shown > 0);
    }, PATIENCE);
    setTimeout(async () => {
      if (turn !== this.#asked) return;
      const results = await this.#search(query, shown ? shown + MORE_PAGES : FIRST_PAGES).catch(console.error);
      if (turn !== this.#asked) return;
      if (results) this.#answer(query, results, shown);
      else panel.show(this.#words.failed, [], [this.#words.retry, () => this.#ask(shown)]);
    }, PAUSE);
  }

  async #search(query: string, limit: number): Promise<SiteResults> {
    const filter = JSON.parse(this.getAttribute("filter") || "null") ?? undefined;
    const site = await loadSearch();
    return site.search(query, { limit, filter });
  }

  #answer(query: string, results: SiteResults, shown: number): void {
    const { hits, total } = results;
    const words = this.#words;
    const hasMore = hits.filter((hit) => !hit.approximate).length < total;
    const more = () => this.#ask(hits.length);
    this.#panel.show(summaryOf(query, results, words), hits, hasMore ? [words.more, more] : undefined, words.similar);
    if (shown) this.#panel.select(shown);
  }

  #press(event: KeyboardEvent): void {
    const { key } = event;
    const panel = this.#panel;
    // The page cannot see that these go to an input, and would take them for its own shortcuts.
    const isForPage = event.ctrlKey || event.metaKey || key === "Tab" || (key === "Escape" && !this.#input.value);
    if (!isForPage) event.stopPropagation();
    // Safari ends a composition before the key that ends it, which it marks only with 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (key === "Tab") return panel.toggle(false);
    if (key === "ArrowDown" || key === "ArrowUp") panel.move(key === "ArrowDown" ? 1 : -1);
    else if (key === "Enter") panel.choose(event);
    else if (key === "Escape" && this.#input.value) this.#escape();
    else return;
    event.preventDefault();
  }

  #escape(): void {
    if (this.#panel.isOpen) return this.#panel.toggle(false);
    this.#input.value = "";
    this.#read();
  }

  /** Routers such as VitePress's do not see links in a shadow root, so a plain click is repeated on one outside it. */
  #follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    this.#input.blur();
    this.#panel.toggle(false);
    if (event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    const twin = this.appendChild(element("a", { href: link.href }));
    twin.click();
    twin.remove();
  }
}

if (!customElements.get("wenmai-search")) customElements.define("wenmai-search", SearchBox);
