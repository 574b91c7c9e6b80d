// One document, whole.
import { element } from "../../element.ts";
import type { Context } from "../context.ts";
import { NONE } from "../data.ts";
import { LABELS } from "../labels.ts";
import { isMeaningful, nameOf, titleOf } from "../names.ts";
import { EVERYTHING, type Facet, FACETS } from "../selection.ts";
import type { View } from "../view.ts";
import { button } from "../widgets.ts";
import { highlighterOf } from "./highlights.ts";
import { caption } from "./list.ts";
import { marked } from "./marked.ts";

export function reader(context: Context, view: View, row: number, close: () => void): HTMLElement[] {
  const { report, finder } = context;
  const say = LABELS[report.language];
  const texts = finder.textsOf(row);
  const spans = view.has[row] === 1 ? highlighterOf(view, finder)(texts) : [];
  const fields = texts.flatMap((text, field) => {
    if (text === "") return [];
    const content = marked(text, spans[field] ?? []);
    return [finder.fields[field] === "title" ? element("h3", {}, content) : element("p", { class: "text" }, content)];
  });
  const facets = FACETS.filter((facet) => report.columns[facet][row] !== NONE && isMeaningful(report, facet));
  return [
    button({ class: "link", "data-key": "back" }, close, say.back),
    element(
      "article",
      { "data-id": report.ids[row] },
      caption(report, row),
      ...fields.length > 0 ? fields : [say.noText],
    ),
    element("div", { class: "chips" }, ...facets.map((facet) => linkTo(context, facet, report.columns[facet][row]))),
  ];
}

/** It leads to all the documents with that value, whatever else was chosen. */
function linkTo({ report, select }: Context, facet: Facet, value: number): HTMLElement {
  const name = element("span", {}, nameOf(report, facet, value));
  return button(
    { class: "chip" },
    () => select({ ...EVERYTHING, [facet]: value }),
    element("small", {}, titleOf(report, facet)),
    name,
  );
}
