// A table as a workbook of one sheet. Its text is marked as text, so none can become a formula.
import {
  type ColumnDef,
  writeXlsxStream,
  XLSX_MAX_ROWS_PER_SHEET as MOST_ROWS,
} from "../../internal/packages/hucre.ts";
import { show } from "../../core/options.ts";
import { type Cell, type ShownValue, type Table, textOf } from "./table.ts";

/** What a cell of a sheet holds, and its number format. */
interface Stored {
  readonly value: string | number | boolean | null;
  readonly format?: string;
}

const MOST_COLUMNS = 16_384;
const MOST_CHARACTERS = 32_767;

/** A spreadsheet keeps 15 digits of a number, and shows one of more than 11 as 1.23E+11 unless it has a format. */
const LEAST_ROUNDED = 1e15;
const LEAST_SHORTENED = 1e11;

const DAY = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Spreadsheets differ on the days before March 1900. */
const FIRST_SURE_DAY = 61;
const DATE_FORMAT = "yyyy-mm-dd hh:mm:ss";

/** What the library leaves unescaped: two characters that XML cannot hold, and a `_` that would begin an escape. */
const UNSAFE = /[\ufffe\uffff]|_(?=x[\da-fA-F]{4})/g;

/** A column's width is judged by this many rows. */
const SAMPLE_ROWS = 200;
const NARROWEST = 11;
const WIDEST = 60;

/** The bytes of a workbook. It throws if a sheet cannot hold the table. */
export async function xlsxChunks(table: Table): Promise<Uint8Array[]> {
  checkSize(table);
  const columns = widthsOf(table).map((width) => ({ width }));
  const stream = writeXlsxStream(sheetRows(table, columns), { name: "Sheet1", columns, freezePane: { rows: 1 } });
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

/** The library styles a cell as its column, and writes each row before it takes the next. So each row sets `columns`. */
function* sheetRows(table: Table, columns: ColumnDef[]): Generator<Stored["value"][]> {
  for (const column of columns) column.style = { font: { name: "Calibri", size: 11, bold: true } };
  yield table.columns.map(escaped);
  for (const column of columns) column.style = undefined;
  for (const row of table.rows) {
    const cells = Array.from(row, stored);
    for (let at = 0; at < cells.length; at++) columns[at].numFmt = cells[at].format;
    yield cells.map(({ value }) => value);
  }
}

function stored(cell: Cell): Stored {
  if (cell === null || cell === undefined || cell === "") return { value: null };
  if (typeof cell === "string") return storedText(cell);
  const { value, format }: Omit<ShownValue, "text"> = typeof cell === "object" ? cell : { value: cell };
  if (typeof value === "boolean") return { value };
  if (value instanceof Date) {
    const days = (value.getTime() - DAY_ZERO) / DAY;
    return days >= FIRST_SURE_DAY ? { value: days, format: format ?? DATE_FORMAT } : storedText(cell);
  }
  if (!Number.isFinite(value) || Math.abs(value) >= LEAST_ROUNDED) return storedText(cell);
  const isLong = Math.abs(value) >= LEAST_SHORTENED && Number.isInteger(value);
  return { value, format: format ?? (isLong ? "0" : undefined) };
}

function storedText(cell: Cell): Stored {
  return { value: escaped(textOf(cell)) };
}

function escaped(text: string): string {
  return text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
}

function widthsOf({ columns, rows }: Table): number[] {
  const sample = [columns, ...rows.slice(0, SAMPLE_ROWS)];
  return columns.map((_, column) => {
    const widest = Math.max(...sample.map((cells) => widthOf(cells[column])));
    return Math.min(WIDEST, Math.max(NARROWEST, widest + 2));
  });
}

/** A Chinese character takes the room of two letters. A format, such as that of a date, may show more than the text. */
function widthOf(cell: Cell): number {
  const shown = [textOf(cell), typeof cell === "object" ? cell?.format ?? "" : ""];
  return Math.max(...shown.map((text) => text.slice(0, WIDEST).replace(/[\u2e80-\uffff]/g, "..").length));
}

function checkSize({ columns, rows }: Table): void {
  if (rows.length >= MOST_ROWS) throw tooLarge(`${rows.length} rows, and a sheet holds ${MOST_ROWS - 1}`);
  if (columns.length > MOST_COLUMNS) throw tooLarge(`${columns.length} columns, and a sheet holds ${MOST_COLUMNS}`);
  [columns, ...rows].forEach((cells, row) => {
    const column = cells.findIndex((cell) => typeof cell === "string" && cell.length > MOST_CHARACTERS);
    if (column < 0) return;
    const place = `row ${row + 1} of ${show(columns[column])}`;
    throw tooLarge(`more than the ${MOST_CHARACTERS} characters of a cell in ${place}`);
  });
}

function tooLarge(what: string): RangeError {
  return new RangeError(`the table has ${what}; write it as .csv`);
}
