import type { SparseMatrix } from "../../core/model.ts";
import { checkValue, integerIn, OBJECT, rule } from "../../core/options.ts";

export const ACTION = "compute the SVD";
const NUMBERS = rule("an array of numbers", (x) => typeof x === "object" && Number.isInteger(Object(x).length));

export function checkShape(matrix: SparseMatrix): void {
  checkValue(ACTION, "the matrix", matrix, OBJECT);
  for (const name of ["rows", "columns"] as const) checkValue(ACTION, `"${name}"`, matrix[name], integerIn(0));
  for (const name of ["offsets", "indices", "values"] as const) checkValue(ACTION, `"${name}"`, matrix[name], NUMBERS);
}

/** Refuses anything but a sound CSR matrix, and returns the magnitude of its largest entry. */
export function checkEntries({ rows, columns, offsets, indices, values }: SparseMatrix): number {
  const refuse = (why: string) => new RangeError(`Cannot ${ACTION}: ${why}`);
  if (
    offsets.length !== rows + 1 || offsets[0] !== 0 || offsets[rows] !== values.length ||
    indices.length !== values.length
  ) {
    throw refuse(`"offsets" must have rows + 1 numbers, from 0 to the length of both "indices" and "values"`);
  }
  const lastRow = new Int32Array(columns).fill(-1);
  let largest = 0;
  for (let row = 0; row < rows; row++) {
    const end = offsets[row + 1];
    if (!(Number.isInteger(end) && end >= offsets[row] && end <= values.length)) {
      throw refuse(`"offsets" is out of order at row ${row}`);
    }
    for (let p = offsets[row]; p < end; p++) {
      const column = indices[p];
      const value = values[p];
      if ((column | 0) !== column || column < 0 || column >= columns) {
        throw refuse(`row ${row} has the column ${column}, of ${columns}`);
      }
      if (lastRow[column] === row) throw refuse(`row ${row} has the column ${column} twice`);
      if (!Number.isFinite(value)) throw refuse(`row ${row} has the value ${value}`);
      lastRow[column] = row;
      if (Math.abs(value) > largest) largest = Math.abs(value);
    }
  }
  return largest;
}
