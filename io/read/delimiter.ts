// Which character, if any, separates the cells of a file.
import { parse } from "../../internal/packages/csv_parse.ts";
import { namesTheText } from "./column_names.ts";
import { findHeader, headsFigures, rowShaper, type ShapedRow, TOP_ROWS } from "./header.ts";
import { CSV_OPTIONS } from "./records.ts";
import type { Input } from "./row.ts";
import { InputError } from "../errors.ts";

/** Where two fit equally well, the one that is rarer in prose comes first. */
const DELIMITERS = ["\t", ";", "|", ","];
/** For a file of one column: a character that no text has. */
const NO_DELIMITER = "\x1f";
const QUOTED_IN_TSV = /(?<=^|\t)"[^"]*(?:""[^"]*)*"(?=\t|$)/gm;
/** This many delimiters in lines of equal width are no accident. */
const ENOUGH_DELIMITERS = 5;

/** The start of a file, cut at one delimiter. */
interface Reading {
  readonly delimiter: string;
  /** The rows above the header. */
  readonly titles: readonly ShapedRow[];
  /** From the header to the last row that has the delimiter, less any notes below the table. */
  readonly table: readonly ShapedRow[];
}

/** TSV may hold stray quotation marks, and some CSV has a tab after a cell so that spreadsheets keep it as text. */
function withoutDistractions(sample: string): string {
  const unquoted = sample.replace(QUOTED_IN_TSV, (cell) => cell.replace(/[\t\r\n]/g, " ")).replaceAll('"', "");
  return unquoted.replaceAll("\t,", ",");
}

function parseStart(text: string, delimiter: string): string[][] | undefined {
  try {
    return parse(text, { ...CSV_OPTIONS, delimiter, to: TOP_ROWS });
  } catch {
    return undefined;
  }
}

function readWith(delimiter: string, sample: string): Reading | undefined {
  if (!sample.includes(delimiter)) return undefined;
  const text = delimiter === "\t" ? withoutDistractions(sample) : sample;
  // A quotation mark that is still open is closed, so that its row counts too.
  const records = parseStart(text, delimiter) ?? parseStart(`${text}"`, delimiter) ?? [];
  const rows = rowShaper()(records.map((cells, at) => ({ line: at + 1, cells })));
  if (!rows.some(({ filled }) => filled > 1) && !(rows[0]?.cells.length > 1)) return undefined;
  const header = findHeader(rows);
  return { delimiter, titles: rows.slice(0, header), table: withoutClosingNotes(rows.slice(header)) };
}

/** Notes begin with a line of one cell, and those that happen to hold the delimiter are far narrower than the header. */
function withoutClosingNotes(rows: readonly ShapedRow[]): ShapedRow[] {
  const width = rows[0].cells.length;
  const afterWide = rows.findLastIndex(({ cells }) => 2 * cells.length > width) + 1;
  const hasNotes = rows[afterWide]?.cells.length === 1;
  return rows.slice(0, hasNotes ? afterWide : rows.findLastIndex(({ cells }) => cells.length > 1) + 1);
}

/** How many rows bear the header out, less those that the delimiter does not cut at all. */
function merit({ titles, table }: Reading): number {
  const width = table[0].cells.length;
  const fitOf = ({ cells }: ShapedRow): number => {
    if (cells.length === 1) return -1;
    const fits = cells.length === width || (cells.length < width && titles.length === 0);
    return fits ? 1 : 0.5;
  };
  const fit = table.reduce((sum, row) => sum + fitOf(row), 0);
  // Between equals, more columns are less likely to be an accident.
  return fit - (titles.length > 0 ? 0.25 : 0) - 0.1 / width;
}

/** Whether nearly all rows are as wide as the header. The last may be a shorter one of totals. */
function isRegular(table: readonly ShapedRow[]): boolean {
  const rows = table.length > 2 ? table.slice(0, -1) : table;
  return rows.filter(({ cells }) => cells.length === table[0].cells.length).length >= 0.8 * rows.length;
}

/** Lines with no delimiter, above lines with some, are a title above a table, or else one column of prose. */
function isOneColumn({ delimiter, titles, table }: Reading, { path, flags }: Input): boolean {
  const first = titles[0] ?? table[0];
  if (first.cells.length > 1) return false;
  if (titles.length === 0 || table.length < 2) return true;
  const width = table[0].cells.length;
  const isProse = table[0].cells.slice(1).every((cell) => cell.startsWith(" "));
  const isCut = table.filter(({ cells }) => cells.length > 1).length >= 0.8 * table.length;
  if (isCut && headsFigures(table) && (!isProse || table.length > 2)) return false;
  const isEven = isRegular(table);
  const isRagged = isCut && !isProse && titles.every(({ cells }) => cells.length === 1);
  if (!isEven && !isRagged) return true;
  const isSetApart = table[0].followsGap && !table[1].followsGap;
  const isLarge = (width - 1) * table.length >= ENOUGH_DELIMITERS;
  const isConvincing = delimiter === "\t" || (!isProse && (isSetApart || (isEven && isLarge)));
  const isNamed = namesTheText(first.cells, flags);
  if (isConvincing && !isNamed) return false;
  if (isNamed && !isConvincing && !namesTheText(table[0].cells, flags)) return true;
  const remedy = `remove the title, or put quotation marks around the lines that hold "${delimiter}"`;
  throw new InputError(path, first.line, `this may be a title above a table, or the header of one column; ${remedy}`);
}

/** The delimiter under which the start of a file is most like a table. */
export function findDelimiter(sample: string, input: Input): string {
  const readings = DELIMITERS.flatMap((delimiter) => readWith(delimiter, sample) ?? []);
  const [best] = readings.sort((a, b) => merit(b) - merit(a));
  if (best === undefined) return NO_DELIMITER;
  if (!isOneColumn(best, input)) return best.delimiter;
  const fromFirstLine = readings.find(({ titles, table }) => titles.length === 0 && table[0].cells.length > 1);
  return fromFirstLine?.delimiter ?? NO_DELIMITER;
}
