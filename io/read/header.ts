// Finds a table's header by its shape: how full the rows are, where the gaps lie, and which columns hold figures.
import { weight } from "./column_names.ts";
import type { Cells } from "./row.ts";

/** The header is looked for among this many rows. */
export const TOP_ROWS = 2000;
/** A column is judged by this many rows. */
const FIGURE_ROWS = 50;
/** A number, an amount, a date, a time, or a code such as `SO-1042`. */
const FIGURE = /^[\p{Sc}A-Z#_+-]*\d[\d\s.,:/+%TZ年月日元-]*$/u;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|[合总總小]\s*[计計])[:：]?$/i;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
const YEAR = /^(?:19|20)\d\d$/;
const DATE = /^\d{4}[-/.年]\d\d?[-/.月]\d/;
const SENTENCE = /[，。！]| .*[.!]$/;
/** The column names of a survey are sentences too, but they ask. */
const QUESTION = /[?？:：您请請]/;
/** More letters than the name of a lone column has. */
const LONG_NAME = 12;

/** A row that is not empty. */
export interface ShapedRow extends Cells {
  /** How many of its cells are filled. */
  readonly filled: number;
  /** Whether an empty row lies just above it. */
  readonly followsGap: boolean;
  /** How many of the empty rows just above it have as many cells as it has, and so are no mere blank lines. */
  readonly emptyAbove: number;
}

/** Gives a function that drops the empty rows of a table, batch after batch, and measures the others. */
export function rowShaper(): (rows: readonly Cells[]) => ShapedRow[] {
  let followsGap = false;
  let emptyWidths: number[] = [];
  return (rows) => {
    const shaped: ShapedRow[] = [];
    for (const row of rows) {
      const filled = row.cells.filter((cell) => cell.trim() !== "").length;
      if (filled > 0) {
        const emptyAbove = emptyWidths.filter((width) => width >= row.cells.length).length;
        shaped.push({ line: row.line, cells: row.cells, typed: row.typed, filled, followsGap, emptyAbove });
        emptyWidths = [];
      } else emptyWidths.push(row.cells.length);
      followsGap = filled === 0;
    }
    return shaped;
  };
}

function cellAt(row: Cells, column: number): string {
  return row.cells[column]?.trim() ?? "";
}

function firstFilled({ cells }: Cells): number {
  return cells.findIndex((cell) => cell.trim() !== "");
}

/** A word such as "Total", and then only figures. */
export function isTotal(row: ShapedRow): boolean {
  const { cells, filled } = row;
  const first = firstFilled(row);
  return filled > 1 && TOTAL.test(cells[first].trim()) && !/(?!元)\p{L}/u.test(cells.slice(first + 1).join(""));
}

/** What kind of value a cell is, if it is one that column names seldom are. */
function kindOf(cell: string): "number" | "date" | "sentence" | undefined {
  if (NUMBER.test(cell)) return YEAR.test(cell) ? undefined : "number";
  if (DATE.test(cell)) return "date";
  return SENTENCE.test(cell) && !QUESTION.test(cell) ? "sentence" : undefined;
}

function holdsValues(row: Cells): boolean {
  return row.cells.some((cell) => kindOf(cell.trim()) !== undefined);
}

/** Whether the first of `rows` has a word above a column of figures, as only a header has. */
export function headsFigures(rows: readonly ShapedRow[], above?: ShapedRow): boolean {
  const figures = rows[0].cells.map(() => 0);
  const others = rows[0].cells.map(() => 0);
  const body = rows.slice(1).filter((row) => row.filled > 1 && !isTotal(row)).slice(0, FIGURE_ROWS);
  for (const row of body) {
    for (const [column, cell] of row.cells.slice(0, figures.length).entries()) {
      if (FIGURE.test(cell.trim())) figures[column]++;
      else if (cell.trim() !== "") others[column]++;
    }
  }
  return figures.some((count, column) => {
    const name = cellAt(rows[0], column);
    const interruptsFigures = above !== undefined && FIGURE.test(cellAt(above, column));
    return count > 9 * others[column] && name !== "" && !/\d/.test(name) && !interruptsFigures;
  });
}

/** Whether the first of `rows` is more of what lies below it, and so no header. */
export function looksLikeData(rows: readonly ShapedRow[]): boolean {
  const below = rows.slice(1, 20);
  const continuesBelow = (cell: string, column: number): boolean => {
    const kind = kindOf(cell.trim());
    return kind !== undefined && below.some((row) => kindOf(cellAt(row, column)) === kind);
  };
  // One column has no shape to go by, so a phrase at its top could as well be its first text.
  const [first, ...others] = rows[0].cells;
  const isPhrase = weight(first) > LONG_NAME && /\p{Ideographic}| .* /u.test(first) && !QUESTION.test(first);
  if (others.length === 0 && isPhrase) return true;
  return rows[0].cells.some(continuesBelow) && !headsFigures(rows);
}

/** The first of the fullest rows. One that the next row continues comes before a note that happens to have commas. */
function findFullest(rows: readonly ShapedRow[]): number {
  const isContinued = (at: number): boolean => {
    const next = rows[at + 1];
    return next?.filled > 1 && !next.followsGap && next.cells.length === rows[at].cells.length;
  };
  const all = [...rows.keys()];
  const continued = all.filter((at) => rows[at].filled > 1 && isContinued(at));
  const candidates = continued.length > 0 ? continued : all;
  return candidates.reduce((best, at) => rows[at].filled > rows[best].filled ? at : best);
}

/** How many cells most of the rows fill, leaving aside lines of one cell. */
function usualFill(rows: readonly ShapedRow[]): number {
  const fills = rows.map(({ filled }) => filled).filter((filled) => filled > 1).sort((a, b) => a - b);
  return fills[Math.floor((fills.length - 1) / 2)];
}

/** How many columns a row would name. The index column of a data frame has no name, but counts. */
function namedBy(row: ShapedRow, firstColumn: number): number {
  return row.filled + (firstFilled(row) > firstColumn ? 1 : 0);
}

/**
 * Where the header is among `rows`, which must not be empty. The fullest row is surely part of the table. A row above it
 * is left out as a title only where its shape shows that it is one.
 */
export function findHeader(rows: readonly ShapedRow[]): number {
  const fullest = findFullest(rows);
  if (fullest === 0 || rows[fullest].filled === 1) return 0;
  const body = rows.slice(fullest);
  const { followsGap, cells } = rows[fullest];
  const usual = usualFill(body);
  const firstColumn = Math.min(...body.filter(({ filled }) => filled > 1).map(firstFilled));
  const named = (at: number): number => namedBy(rows[at], firstColumn);
  const above = [...rows.keys()].slice(0, fullest);
  // A data frame may have numbers or dates for names, and shows its header by the empty corner.
  const isFrameHeader = (at: number): boolean => at === 0 && firstFilled(rows[0]) > firstColumn;
  const rivals = above.filter((at) => named(at) >= usual && (isFrameHeader(at) || !holdsValues(rows[at])));
  if (rivals[0] === 0 && !rows[1].followsGap && rows[1].cells.length === rows[0].cells.length) return 0;
  if (!holdsValues(rows[fullest]) && headsFigures(body, followsGap ? undefined : rows[fullest - 1])) return fullest;
  const asFull = rivals.find((at) => at === 0 || rows[at + 1].cells.length > 1);
  if (asFull !== undefined) return asFull;

  // A header that leaves columns unnamed is less full than its rows, but lies right on top of them.
  let header = fullest;
  let isInData = looksLikeData(body);
  for (const at of above.reverse()) {
    const isWideEnough = 2 * named(at) > usual || rows[at].cells.length < cells.length;
    const adjoins = isWideEnough && !rows[at + 1].followsGap;
    if (!isInData && (named(at) < 2 || !adjoins)) break;
    if (named(at) < 2 || holdsValues(rows[at])) continue;
    header = at;
    isInData = false;
  }
  return header;
}
