// A table as a worksheet. Its text is marked as text, so none can become a formula.
import { type Cell, type ShownValue, type Table, textOf } from "../table.ts";
import { HEADER_STYLE, type Styles } from "./styles.ts";
import { DECLARATION, escaped, SPREADSHEET } from "./xml.ts";

const BATCH_ROWS = 1000;
const FROZEN_HEADER = '<sheetViews><sheetView workbookViewId="0">' +
  '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

/** A spreadsheet keeps 15 digits of a number, and shows one of more than 11 as 1.23E+11 unless it has a format. */
const LEAST_ROUNDED = 1e15;
const LEAST_SHORTENED = 1e11;

const DAY = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Spreadsheets differ on the days before March 1900. */
const FIRST_SURE_DAY = 61;
const DATE_FORMAT = "yyyy-mm-dd hh:mm:ss";

/** A column's width is judged by this many rows. */
const SAMPLE_ROWS = 200;
const NARROWEST = 11;
const WIDEST = 60;

export function* sheetXml(table: Table, styles: Styles): Generator<string> {
  const { columns, rows } = table;
  const letters = columns.map((_, column) => lettersOf(column));
  const header = columns.map((name, column) => `<c r="${letters[column]}1" s="${HEADER_STYLE}"${textXml(name)}</c>`);
  yield `${DECLARATION}<worksheet xmlns="${SPREADSHEET}"><dimension ref="A1:${letters.at(-1) ?? "A"}${
    rows.length + 1
  }"/>`;
  yield `${FROZEN_HEADER}${widthsXml(table)}<sheetData><row r="1">${header.join("")}</row>`;
  for (let from = 0; from < rows.length; from += BATCH_ROWS) {
    yield rows.slice(from, from + BATCH_ROWS).map((cells, at) => rowXml(cells, from + at + 2, letters, styles)).join(
      "",
    );
  }
  yield "</sheetData></worksheet>";
}

/** A, B, … Z, AA, AB and so on. */
function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + column % 26);
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

function rowXml(cells: readonly Cell[], number: number, letters: readonly string[], styles: Styles): string {
  let xml = `<row r="${number}">`;
  cells.forEach((cell, column) => {
    if (cell === null || cell === undefined || cell === "") return;
    xml += `<c r="${letters[column]}${number}"${cellXml(cell, styles)}</c>`;
  });
  return `${xml}</row>`;
}

/** The rest of a cell's opening tag, and its content. */
function cellXml(cell: NonNullable<Cell>, styles: Styles): string {
  if (typeof cell === "string") return textXml(cell);
  const { value, format }: Omit<ShownValue, "text"> = typeof cell === "object" ? cell : { value: cell };
  if (typeof value === "boolean") return ` t="b"><v>${Number(value)}</v>`;
  if (value instanceof Date) {
    const days = (value.getTime() - DAY_ZERO) / DAY;
    return days >= FIRST_SURE_DAY ? numberXml(days, format ?? DATE_FORMAT, styles) : textXml(textOf(cell));
  }
  if (!(Math.abs(value) < LEAST_ROUNDED)) return textXml(textOf(cell));
  const isLong = Math.abs(value) >= LEAST_SHORTENED && Number.isInteger(value);
  return numberXml(value, format ?? (isLong ? "0" : undefined), styles);
}

function numberXml(value: number, format: string | undefined, styles: Styles): string {
  return format === undefined ? `><v>${value}</v>` : ` s="${styles.of(format)}"><v>${value}</v>`;
}

function textXml(text: string): string {
  const space = /\s/.test(text) ? ' xml:space="preserve"' : "";
  return ` t="inlineStr"><is><t${space}>${escaped(text)}</t></is>`;
}

function widthsXml({ columns, rows }: Table): string {
  const sample = [columns, ...rows.slice(0, SAMPLE_ROWS)];
  const widths = columns.map((_, column) => {
    const widest = Math.max(...sample.map((cells) => widthOf(cells[column])));
    const width = Math.min(WIDEST, Math.max(NARROWEST, widest + 2));
    return `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`;
  });
  return widths.length > 0 ? `<cols>${widths.join("")}</cols>` : "";
}

/** A Chinese character takes the room of two letters. A format, such as that of a date, may show more than the text. */
function widthOf(cell: Cell): number {
  const shown = [textOf(cell), typeof cell === "object" ? cell?.format ?? "" : ""];
  return Math.max(...shown.map((text) => text.slice(0, WIDEST).replace(/[\u2e80-\uffff]/g, "..").length));
}
