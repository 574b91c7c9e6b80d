// What keeps text as text in a CSV file.

const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** What begins as a formula does, but is none: a signed amount, a telephone number with spaces, or a row of dashes. */
const NO_FORMULA = /^ *(?:[+-]\p{Sc}?[\d.,]+(?:e[+-]?\d+)?%?|\+\d+ [\d(][\d ()-]*|-+|\+) *$/iu;

/** Spreadsheets also take these for the end of a cell, depending on their language. */
export const NEEDS_QUOTES = /[,;\t\r\n]/;

/** Whether a spreadsheet that opens a CSV file would compute this cell. */
export function looksLikeFormula(cell: unknown): boolean {
  return typeof cell === "string" && FORMULA_START.test(cell) && !NO_FORMULA.test(cell);
}
