// From the cells of a spreadsheet to rows with named values.
import type { ReadingFlags } from "../flags.ts";
import { namesTheText } from "./columns.ts";
import type { Row } from "./row.ts";
import { InputError, peek, sizeOf } from "./source.ts";

export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The header is looked for among this many rows. */
export const TOP_ROWS = 40;
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?$/;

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
  const header = findHeader(seen.flat().filter((row) => filled(row) > 0).slice(0, TOP_ROWS), flags);
  if (header === undefined) return;
  const names = namesOf(path, header, flags);
  for await (const batch of all) {
    yield batch.filter((row) => row.line > header.line && filled(row) > 0).map(({ line, cells }) => {
      if (cells.slice(names.length).some((cell) => cell.trim() !== "")) {
        throw new InputError(
          path,
          line,
          `it has ${cells.length} cells and the header has ${names.length}; is a quotation mark missing?`,
        );
      }
      return { line, values: Object.fromEntries(names.map((name, i) => [name, valueOf(cells[i] ?? "")])) };
    });
  }
}

function namesOf(path: string, { line, cells }: Cells, flags: ReadingFlags): string[] {
  if (
    !namesTheText(cells, flags) && !flags.text && cells.some((cell) => /^[\d.]+$|[。，！？]|^.{40}/s.test(cell.trim()))
  ) {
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

/** A plain number becomes one, so that it can be filtered by range. One with zeros to lose (007, 1.10) is a label. */
function valueOf(cell: string): string | number | null {
  const trimmed = cell.trim();
  if (trimmed === "") return null;
  return NUMBER.test(trimmed) && !/\.\d*0$/.test(trimmed) && String(Number(trimmed)) === trimmed
    ? Number(trimmed)
    : trimmed.replaceAll("\r\n", "\n");
}
