import { type CellValue, type ColumnDef, writeXlsx } from "npm:hucre@^1.0.0/xlsx";
import { show } from "../../core/options.ts";
import { type Cell, type Table, textOf } from "./table.ts";

const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;
const MOST_CHARACTERS = 32_767;
/** A spreadsheet keeps 15 digits of a number, and shows one of more than 11 as 1.23E+11 unless it has a format. */
const LEAST_ROUNDED = 1e15;
const LEAST_SHORTENED = 1e11;
/** A column's width is judged by this many rows. */
const SAMPLE_ROWS = 200;
const NARROWEST = 9;
const WIDEST = 60;

interface Styled {
  readonly style: { numFmt?: string; font?: { bold: boolean } };
}

/** The bytes of a workbook of one sheet. Its text is marked as text, so none can become a formula. */
export async function xlsxBytes(table: Table): Promise<Uint8Array> {
  checkSize(table);
  const styles = new Map<string, Styled>();
  const rows = [table.columns, ...table.rows].map((cells, row) =>
    Array.from(cells, (cell, column) => {
      checkLength(cell, row, table.columns[column]);
      const numFmt = formatOf(cell);
      if (numFmt !== undefined) styles.set(`${row},${column}`, { style: { numFmt } });
      return valueOf(cell);
    })
  );
  for (const column of table.columns.keys()) styles.set(`0,${column}`, { style: { font: { bold: true } } });
  const sheet = { name: "Sheet1", rows, cells: styles, columns: columnWidths(table), freezePane: { rows: 1 } };
  return await writeXlsx({ sheets: [sheet] });
}

function checkSize({ columns, rows }: Table): void {
  if (rows.length >= MOST_ROWS) throw tooLarge(`${rows.length} rows, and a sheet holds ${MOST_ROWS - 1}`);
  if (columns.length > MOST_COLUMNS) throw tooLarge(`${columns.length} columns, and a sheet holds ${MOST_COLUMNS}`);
}

function checkLength(cell: Cell, row: number, column: string): void {
  if (typeof cell !== "string" || cell.length <= MOST_CHARACTERS) return;
  throw tooLarge(`${cell.length} characters in row ${row + 1} of ${show(column)}, and a cell holds ${MOST_CHARACTERS}`);
}

function tooLarge(what: string): RangeError {
  return new RangeError(`the table has ${what}; write it as .csv`);
}

function valueOf(cell: Cell): CellValue {
  if (cell === null || cell === undefined || cell === "") return null;
  if (typeof cell === "object") return cell.value;
  if (typeof cell === "string") return withLiteralEscapes(cell);
  const wouldLoseDigits = typeof cell === "number" && !(Math.abs(cell) < LEAST_ROUNDED);
  return wouldLoseDigits ? String(cell) : cell;
}

/** In a workbook `_x000D_` stands for a character. The library writes control characters so, but does not guard text. */
function withLiteralEscapes(text: string): string {
  return text.replace(/_(?=x[\da-fA-F]{4}_)/g, "_x005F_");
}

function formatOf(cell: Cell): string | undefined {
  if (typeof cell === "object") return cell?.format;
  const isLong = typeof cell === "number" && Number.isInteger(cell) && Math.abs(cell) >= LEAST_SHORTENED;
  return isLong ? "0" : undefined;
}

function columnWidths({ columns, rows }: Table): ColumnDef[] {
  const sample = [columns, ...rows.slice(0, SAMPLE_ROWS)];
  return columns.map((_, column) => {
    const widest = Math.max(...sample.map((cells) => widthOf(textOf(cells[column]))));
    return { width: Math.min(WIDEST, Math.max(NARROWEST, widest + 2)) };
  });
}

/** A Chinese character takes the room of two letters. */
function widthOf(text: string): number {
  return text.slice(0, WIDEST).replace(/[\u2e80-\uffff]/g, "..").length;
}
