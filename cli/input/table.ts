// From the cells of a spreadsheet to rows with named values.
import type { ReadingFlags } from "../flags.ts";
import { namesTheText, weight } from "./columns.ts";
import type { Row } from "./row.ts";
import { InputError, peek, sizeOf } from "./source.ts";

export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The header is looked for among this many rows. */
export const TOP_ROWS = 40;
const TOTAL = /^(?:totals?|sum|合计|总计|合計|總計)[:：]?$/i;

export function filled({ cells }: Cells): number {
  return cells.filter((cell) => cell.trim() !== "").length;
}

/** The header is the row that names the text column, or else the first that is about as full as any. Titles are not. */
export function findHeader(top: readonly Cells[], flags: ReadingFlags): Cells | undefined {
  const widest = Math.max(0, ...top.map(filled));
  // A table's index column often has no name.
  const isFull = (row: Cells) => filled(row) + Number(row.cells[0].trim() === "") >= widest;
  const naming = top.filter(({ cells }) => namesTheText(cells, flags)).sort((a, b) => filled(b) - filled(a));
  return naming[0] ?? top.find(isFull);
}

export async function* rowsOfTable(
  path: string,
  batches: AsyncIterable<Cells[]>,
  flags: ReadingFlags,
): AsyncGenerator<Row[]> {
  const [seen, all] = await peek(batches, (seen) => sizeOf(seen) < TOP_ROWS);
  const top = seen.flat().filter((row) => filled(row) > 0).slice(0, TOP_ROWS), header = findHeader(top, flags);
  if (header === undefined) return;
  const names = namesOf(path, header, top, flags);
  for await (const batch of all) {
    yield batch.filter((row) => row.line > header.line && !isFiller(row)).map(({ line, cells }) => {
      if (cells.slice(names.length).some((cell) => cell.trim() !== "")) {
        throw new InputError(
          path,
          line,
          `it has ${cells.length} cells and the header has ${names.length}; is a quotation mark missing?`,
        );
      }
      return {
        line,
        isUntyped: true,
        values: Object.fromEntries(names.map((name, i) => [name, cells[i]?.trim().replaceAll("\r\n", "\n") || null])),
      };
    });
  }
}

/** Whether a cell is a number other than a year, or a sentence like those below it. */
function looksLikeData(cell: string, below: readonly string[]): boolean {
  if (/^(?!(?:19|20)\d\d$)[\d.]+$|[。，！？]/.test(cell)) return true;
  const typical = below.map(weight).sort((a, b) => a - b)[below.length >> 1] ?? 0;
  return weight(cell) >= Math.max(13, typical / 2) && /\p{Ideographic}| .* /u.test(cell);
}

function namesOf(path: string, { line, cells }: Cells, top: readonly Cells[], flags: ReadingFlags): string[] {
  const below = (i: number) => top.filter((row) => row.line > line).map((row) => row.cells[i] ?? "");
  if (!namesTheText(cells, flags) && !flags.text && cells.some((cell, i) => looksLikeData(cell.trim(), below(i)))) {
    throw new InputError(
      path,
      line,
      "this looks like data and not a header; add a row of column names, or give --text",
    );
  }
  const names = cells.map((cell, i) => cell.trim() || `column ${i + 1}`);
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  if (repeated !== undefined) throw new InputError(path, line, `two columns are named "${repeated}"`);
  return names;
}

/** An empty row, or a line of sums. */
function isFiller({ cells }: Cells): boolean {
  const [first, ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  return first === undefined || (rest.length > 0 && TOTAL.test(first) && !/\p{L}/u.test(rest.join("")));
}
