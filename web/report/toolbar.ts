// The search box, and a chip for each other part of the selection.
import { element } from "../element.ts";
import type { Context, Part } from "./context.ts";
import { LABELS } from "./labels.ts";
import { nameOf, titleOf } from "./names.ts";
import { EVERYTHING, FACETS, type Selection } from "./selection.ts";
import { button, refill } from "./widgets.ts";

/** `onType` is given each finished state of the box. */
export function toolbar({ report, select }: Context, onType: (query: string) => void): Part {
  const say = LABELS[report.language];
  const input = element("input", {
    type: "search",
    placeholder: say.searchHint,
    "aria-label": say.search,
    autocomplete: "off",
  });
  const chips = element("div", { class: "chips", id: "conditions" });
  let isComposing = false;
  // While an input method is at work, the box holds its spelling and not the reader's word.
  input.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    isComposing = false;
    onType(input.value);
  });
  input.addEventListener("input", () => {
    if (!isComposing) onType(input.value);
  });

  function chip(title: string, name: string, change: Partial<Selection>): HTMLElement {
    const attributes = { class: "chip chosen", "aria-label": say.remove(`${title}: ${name}`) };
    return button(attributes, () => select(change), element("small", {}, title), element("span", {}, name), "×");
  }

  function chipsOf(selection: Selection): HTMLElement[] {
    const facets = FACETS.filter((facet) => selection[facet] !== undefined).map((facet) => {
      return chip(titleOf(report, facet), nameOf(report, facet, selection[facet]!), { [facet]: undefined });
    });
    const words = selection.words.map((word) => {
      return chip(say.word, report.words[word], { words: selection.words.filter((other) => other !== word) });
    });
    const all = [...facets, ...words];
    if (all.length + Number(selection.query !== "") < 2) return all;
    return [...all, button({ class: "link" }, () => select(EVERYTHING), say.clear)];
  }

  return {
    element: element("div", { id: "toolbar", role: "search" }, input, chips),
    update(_view, selection) {
      if (!isComposing && input.value !== selection.query) input.value = selection.query;
      refill(chips, chipsOf(selection));
    },
  };
}
