// The selection as a file for a spreadsheet.
import { stringify } from "npm:csv-stringify@6.6.0/browser/esm/sync";
import { looksLikeFormula, NEEDS_QUOTES } from "../../internal/spreadsheet.ts";
import type { Context } from "./context.ts";
import { NONE } from "./data.ts";
import { LABELS } from "./labels.ts";
import { isSample } from "./language.ts";
import { nameOf, titleOf } from "./names.ts";
import { firstRows } from "./order.ts";
import { FACETS } from "./selection.ts";
import type { View } from "./view.ts";
import { saveFile } from "./widgets.ts";

/** Saves every row of a view, in the order of the list. */
export function saveCsv({ report, finder }: Context, view: View): void {
  const say = LABELS[report.language];
  const { columns, ids } = report;
  const facets = FACETS.filter((facet) => columns[facet].some((value) => value !== NONE));
  const rows = Array.from(firstRows(view, finder, Infinity), (row) => ({ row, texts: finder.textsOf(row) }));
  const fields = [...finder.fields.keys()].filter((field) => rows.some(({ texts }) => texts[field] !== ""));
  const titles = facets.map((facet) => facet === "duplicates" ? say.duplicateGroup : titleOf(report, facet));
  const header = [say.id, ...fields.map((field) => finder.fields[field]), ...titles, say.duplicateOf];
  const records = rows.map(({ row, texts }) => [
    ids[row],
    ...fields.map((field) => texts[field]),
    ...facets.map((facet) => columns[facet][row] === NONE ? "" : nameOf(report, facet, columns[facet][row])),
    ids[columns.original[row]] ?? "",
  ]);
  const guarded = [header, ...records].map((cells) => cells.map((cell) => looksLikeFormula(cell) ? `'${cell}` : cell));
  const name = `${report.heading}${isSample(report) ? ` ${say.inSample}` : ""}.csv`;
  // Excel needs the byte order mark for Chinese.
  saveFile(name, "text/csv", [stringify(guarded, { bom: true, quoted_match: NEEDS_QUOTES })]);
}
