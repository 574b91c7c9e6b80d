/** A number or a date with the way that it is shown. A workbook gets the value and its format, and CSV the text. */
export interface ShownValue {
  /** What the cell shows. */
  readonly text: string;
  /** What it holds. */
  readonly value: number | boolean | Date;
  /** A spreadsheet's number format, such as `0.0%`. */
  readonly format?: string;
}

/** One cell of a table. A string is always text, whatever it looks like. */
export type Cell = string | number | boolean | ShownValue | null | undefined;

/** Rows under a header. */
export interface Table {
  /** The names of its columns. */
  readonly columns: readonly string[];
  /** Each has a cell for each column, or fewer. */
  readonly rows: readonly (readonly Cell[])[];
  /** The files that it was made from. It is never written over one of them. */
  readonly sources?: readonly string[];
}

export function textOf(cell: Cell): string {
  if (cell === null || cell === undefined) return "";
  return typeof cell === "object" ? cell.text : String(cell);
}

/** `name` or, if that is taken, the first free one of `name_2`, `name_3` and so on. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name;
  for (let count = 2; isTaken(unused); count++) unused = `${name}_${count}`;
  return unused;
}
