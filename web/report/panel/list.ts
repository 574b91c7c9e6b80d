// One page of the selection's documents.
import type { Span } from "../../../engine/search/highlights.ts";
import { bestSnippet } from "../../../engine/search/snippet.ts";
import { element } from "../../element.ts";
import { colourOf } from "../colours.ts";
import type { Context } from "../context.ts";
import { NONE, type Report } from "../data.ts";
import { LABELS } from "../labels.ts";
import { firstRows, orderOf } from "../order.ts";
import type { View } from "../view.ts";
import { button } from "../widgets.ts";
import { highlighterOf } from "./highlights.ts";
import { marked } from "./marked.ts";
import { lastPage, pager } from "./pager.ts";

const PAGE_SIZE = 20;
/** A Chinese character says about as much as two or three letters. */
const SNIPPET_LENGTHS = { chinese: 90, other: 200 };

export function list(context: Context, view: View, wanted: number): HTMLElement[] {
  const { report, finder, select } = context;
  const say = LABELS[report.language];
  const size = { count: view.rows.length, pageSize: PAGE_SIZE };
  const page = Math.min(wanted, lastPage(size));
  const rows = Array.from(firstRows(view, finder, (page + 1) * PAGE_SIZE)).slice(page * PAGE_SIZE);
  const highlight = highlighterOf(view, finder);
  const entries = rows.map((row) => {
    const open = () => select({ document: row, page });
    const attributes = { class: "entry", "data-key": `row ${row}`, "data-id": report.ids[row] };
    const entry = button(attributes, open, ...preview(context, row, highlight), caption(report, row));
    const cluster = report.columns.cluster[row];
    if (cluster !== NONE && report.separation.structure !== "none") {
      entry.style.setProperty("--tint", colourOf(cluster));
    }
    return element("li", {}, entry);
  });
  return [
    element("h3", {}, say.orders[orderOf(view)]),
    element("ol", {}, ...entries),
    ...pager(report, { ...size, page }, say.range, (page) => select({ page })),
  ];
}

function preview({ report, finder }: Context, row: number, highlight: (texts: string[]) => Span[][]): HTMLElement[] {
  const texts = finder.textsOf(row);
  const spans = highlight(texts);
  const length = /\p{Ideographic}/u.test(texts.join("")) ? SNIPPET_LENGTHS.chinese : SNIPPET_LENGTHS.other;
  const { field, text, start, end, highlights } = bestSnippet(finder.fields, texts, spans, length);
  const { length: whole } = texts[finder.fields.indexOf(field)];
  const body = whole === 0 ? LABELS[report.language].noText : marked(text, highlights);
  const snippet = element("span", {}, start > 0 ? "…" : "", body, end < whole ? "…" : "");
  const title = finder.fields.indexOf("title");
  const hasTitle = field !== "title" && Boolean(texts[title]);
  return hasTitle ? [element("b", {}, marked(texts[title], spans[title])), snippet] : [snippet];
}

/** A row's id, group and period, and what becomes of it among its duplicates. */
export function caption(report: Report, row: number): HTMLElement {
  const { group, period, duplicates, original } = report.columns;
  const say = LABELS[report.language];
  const facts = [report.ids[row], report.groups[group[row]], report.periods[period[row]]].filter(Boolean).join(" · ");
  if (duplicates[row] === NONE) return element("small", {}, facts);
  const isKept = original[row] === NONE;
  const fate = element(
    "em",
    { class: isKept ? "kept" : "copy" },
    isKept ? say.keep : say.copyOf(report.ids[original[row]]),
  );
  return element("small", {}, facts, " ", fate);
}
