// The clusters and the topics, each with its words and its number of the selected documents.
import { element } from "../../element.ts";
import { colourOf } from "../colours.ts";
import type { Context, Part } from "../context.ts";
import type { Report } from "../data.ts";
import { LABELS } from "../labels.ts";
import { percent, whole } from "../language.ts";
import type { View } from "../view.ts";
import { bar, button, note, refill, section } from "../widgets.ts";

const WORDS = 8;
/** Among fewer short documents, even real themes may not show. */
const FEW_DOCUMENTS = 300;

/** Whether the corpus has any structure, in words. */
export function verdict(report: Report): HTMLElement {
  const say = LABELS[report.language];
  const { structure, silhouette, contrast } = report.separation;
  const doubt = structure === "none" && report.ids.length < FEW_DOCUMENTS ? ` ${say.tooFew}` : "";
  const measures = element("small", {}, say.measures(silhouette.toFixed(2), contrast.toFixed(1)));
  return element("p", { class: `verdict ${structure}` }, say.structures[structure], doubt, " ", measures);
}

export function themes(context: Context, facet: "cluster" | "topic"): Part {
  const { report } = context;
  const say = LABELS[report.language];
  const id = facet === "cluster" ? "clusters" : "topics";
  const lines = element("div", { class: "card themes" });
  const isArbitrary = report.separation.structure === "none";
  const body = isArbitrary ? element("details", {}, element("summary", {}, say.showAnyway), lines) : lines;
  const introduction = isArbitrary ? verdict(report) : note(facet === "cluster" ? say.clustersNote : say.topicsNote);
  return {
    element: section(report, { id, title: say[id] }, introduction, body),
    update: (view) => refill(lines, linesOf(context, view, facet)),
  };
}

function linesOf({ report, select }: Context, view: View, facet: "cluster" | "topic"): HTMLElement[] {
  const all = facet === "cluster" ? report.clusters : report.topics;
  const wider = view.without(facet);
  const counts = wider.countBy(facet, all.length);
  const largest = Math.max(...counts);
  const { words: chosenWords } = view.selection;
  return all.map(({ label, words }, value) => {
    const isChosen = view.selection[facet] === value;
    const name = button(
      { class: "bar", "data-key": `${facet} ${value}`, "aria-pressed": String(isChosen) },
      () => select({ [facet]: isChosen ? undefined : value }),
      element("b", {}, label),
      element("span", { class: "track" }, bar(counts[value] / largest)),
      element("small", {}, whole(counts[value])),
      element("small", {}, percent(counts[value] / (wider.rows.length || 1))),
    );
    // A word of another theme starts afresh, since the words chosen for this one would seldom be there.
    const chips = words.slice(0, WORDS).map((word) => {
      const change = { [facet]: value, words: [...new Set([...isChosen ? chosenWords : [], word])] };
      return button(
        { class: "word", "data-key": `${facet} ${value} ${word}` },
        () => select(change),
        report.words[word],
      );
    });
    const line = element("div", { class: "theme" }, name, element("div", { class: "words" }, ...chips));
    if (facet === "cluster" && report.separation.structure !== "none") {
      line.style.setProperty("--tint", colourOf(value));
    }
    return line;
  });
}
