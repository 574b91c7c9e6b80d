// The selection as a file for a spreadsheet.
import { stringify } from "../../internal/packages/csv_stringify.ts";
import { looksLikeFormula, NEEDS_QUOTES } from "../../internal/spreadsheet.ts";
import type { Context } from "./context.ts";
import { NONE, type Report } from "./data.ts";
import type { Finder } from "./finder.ts";
import { LABELS } from "./labels.ts";
import { isSample } from "./language.ts";
import { isMeaningful, nameOf, titleOf } from "./names.ts";
import { firstRows } from "./order.ts";
import { FACETS } from "./selection.ts";
import type { View } from "./view.ts";
import { saveFile } from "./widgets.ts";

interface Column {
  readonly title: string;
  cellOf(row: number): string;
}

/** Saves every row of a view, in the order of the list. */
export function saveCsv({ report, finder }: Context, view: View): void {
  const say = LABELS[report.language];
  const rows = Array.from(firstRows(view, finder, Infinity));
  const columns: Column[] = [
    { title: say.id, cellOf: (row) => report.ids[row] },
    ...textColumns(finder, rows),
    ...facetColumns(report),
    ...duplicateColumns(report),
  ];
  const header = columns.map(({ title }) => guarded(title));
  const records = rows.map((row) => columns.map(({ cellOf }) => guarded(cellOf(row))));
  const what = view.selection.duplicates === undefined ? say.selection : say.duplicates;
  const name = `${report.heading} - ${what}${isSample(report) ? ` ${say.inSample}` : ""}.csv`;
  // Excel needs the byte order mark for Chinese.
  saveFile(name, "text/csv", [stringify([header, ...records], { bom: true, quoted_match: NEEDS_QUOTES })]);
}

function guarded(cell: string): string {
  return looksLikeFormula(cell) ? `'${cell}` : cell;
}

/** The fields that any of the rows has text in. */
function textColumns(finder: Finder, rows: readonly number[]): Column[] {
  const texts = new Map(rows.map((row) => [row, finder.textsOf(row)]));
  const columns = finder.fields.map((title, field): Column => ({ title, cellOf: (row) => texts.get(row)![field] }));
  return columns.filter(({ cellOf }) => rows.some((row) => cellOf(row) !== ""));
}

function facetColumns(report: Report): Column[] {
  const facets = FACETS.filter((facet) => isMeaningful(report, facet) && hasAny(report.columns[facet]));
  return facets.map((facet) => {
    const values = report.columns[facet];
    const title = facet === "duplicates" ? LABELS[report.language].duplicateGroup : titleOf(report, facet);
    return { title, cellOf: (row) => values[row] === NONE ? "" : nameOf(report, facet, values[row]) };
  });
}

function duplicateColumns({ language, ids, columns: { original } }: Report): Column[] {
  if (!hasAny(original)) return [];
  const { isKept, duplicateOf } = LABELS[language];
  return [
    { title: isKept.title, cellOf: (row) => original[row] === NONE ? isKept.yes : isKept.no },
    { title: duplicateOf, cellOf: (row) => ids[original[row]] ?? "" },
  ];
}

function hasAny(values: Int32Array): boolean {
  return values.some((value) => value !== NONE);
}
