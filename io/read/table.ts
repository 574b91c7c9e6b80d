// From the cells of a spreadsheet to rows with named values.
import { show } from "../../core/options.ts";
import { counted } from "../../internal/counted.ts";
import { namesTheText } from "./column_names.ts";
import { findHeader, isTotal, looksLikeData, rowShaper, type ShapedRow, TOP_ROWS } from "./header.ts";
import type { Cells, Input, Row } from "./row.ts";
import { peek, sizeOf } from "./source.ts";
import { InputError } from "../errors.ts";

async function* shaped(batches: AsyncIterable<Cells[]>): AsyncGenerator<ShapedRow[]> {
  const shape = rowShaper();
  for await (const batch of batches) yield shape(batch);
}

/** Each row that is not empty is given back, is counted in a notice, or is an error. */
export async function* rowsOfTable(input: Input, batches: AsyncIterable<Cells[]>): AsyncGenerator<Row[]> {
  const [seen, all] = await peek(shaped(batches), (seen) => sizeOf(seen) < TOP_ROWS);
  const top = seen.flat().slice(0, TOP_ROWS);
  if (top.length === 0) return;
  const titles = findHeader(top);
  const header = top[titles];
  const body = new Body(input.path, namesOf(input, top.slice(titles)));
  if (titles > 0) input.notify(`passed over ${counted(titles, "line")} above the header, which is line ${header.line}`);
  if (titles === top.length - 1) input.notify(`line ${header.line} was taken as the header, and no rows follow it`);

  for await (const batch of all) yield body.read(batch.filter(({ line }) => line > header.line));
  const totals = body.closing.filter(isTotal);
  if (totals.length > 0) {
    input.notify(`passed over ${counted(totals.length, "row")} of totals, from line ${totals[0].line}`);
  }
  yield body.closing.filter((row) => !isTotal(row)).map((row) => body.toRow(row, true));
}

/** The names in the first of `rows`. */
function namesOf({ path, flags }: Input, rows: readonly ShapedRow[]): string[] {
  const { line, cells } = rows[0];
  if (!flags.text && !namesTheText(cells, flags) && looksLikeData(rows)) {
    const remedy = "add a row of column names or, if it is one, name the text's column with --text";
    throw new InputError(path, line, `this looks like data and not a header; ${remedy}`);
  }
  const names = new Set<string>();
  for (const [column, cell] of cells.entries()) {
    const name = cell.trim() || `column ${column + 1}`;
    if (names.has(name)) throw new InputError(path, line, `two columns are named ${show(name)}`);
    names.add(name);
  }
  return [...names];
}

/** The rows below a header. */
class Body {
  readonly #path: string;
  readonly #names: readonly string[];
  /** The notes and totals since the last ordinary row. Totals are surely no data only if the table ends with them. */
  closing: ShapedRow[] = [];

  constructor(path: string, names: readonly string[]) {
    this.#path = path;
    this.#names = names;
  }

  read(batch: readonly ShapedRow[]): Row[] {
    const rows: Row[] = [];
    for (const row of batch) {
      if (isTotal(row) || this.#isNote(row)) {
        this.closing.push(row);
        continue;
      }
      for (const aside of this.closing) rows.push(this.toRow(aside, true));
      this.closing = [];
      rows.push(this.toRow(row, false));
    }
    return rows;
  }

  /** One cell that stands apart from a table of several columns, or a narrow line that continues such a note. */
  #isNote({ cells, filled, followsGap }: ShapedRow): boolean {
    if (this.closing.length > 0 && 2 * cells.length <= this.#names.length) return true;
    const standsApart = cells.length === 1 || followsGap || this.closing.length > 0;
    return filled === 1 && this.#names.length > 1 && standsApart;
  }

  toRow(source: ShapedRow, isAside: boolean): Row {
    const { line, cells, emptyAbove } = source;
    const names = this.#names;
    const entries: [string, string][] = [];
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column].trim();
      if (cell === "") continue;
      if (column >= names.length) {
        const problem = `it has ${cells.length} cells and the header has ${names.length}; is a quotation mark missing?`;
        throw new InputError(this.#path, line, problem);
      }
      entries.push([names[column], cell.includes("\r") ? cell.replace(/\r+\n?/g, "\n") : cell]);
    }
    return { line, values: Object.fromEntries(entries), isUntyped: true, columns: names, isAside, source, emptyAbove };
  }
}
