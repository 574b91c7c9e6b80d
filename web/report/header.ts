import { element } from "../element.ts";
import { NONE, type Report } from "./data.ts";
import { LABELS } from "./labels.ts";
import { sampleNote, whole } from "./language.ts";

/** The heading, the corpus in a few numbers, and what a reader must know before trusting them. */
export function header(report: Report): HTMLElement {
  const say = LABELS[report.language];
  const inSample = sampleNote(report) === "" ? "" : ` ${say.inSample}`;
  const copies = report.columns.original.filter((row) => row !== NONE).length;
  const totals = [
    total(report.total, say.totals.documents),
    total(report.words.length, say.totals.words + inSample),
    ...report.by === undefined ? [] : [total(report.groups.length, say.totals.groups + inSample)],
    total(copies, say.totals.copies + inSample),
  ];
  const warnings = [sampleNote(report), report.searchCaveat && say.caveats[report.searchCaveat]].filter(Boolean);
  return element(
    "header",
    {},
    element("h1", {}, report.heading),
    element("div", { id: "totals" }, ...totals),
    ...warnings.map((warning) => element("p", { class: "sample" }, warning!)),
  );
}

function total(number: number, label: string): HTMLElement {
  return element("span", {}, element("b", {}, whole(number)), " ", label);
}
