import type { SparseMatrix } from "../../core/model.ts";
import { checkValue, integerIn, OBJECT, rule } from "../../core/options.ts";

export const ACTION = "compute the SVD";
const NUMBERS = rule("an array of numbers", (x) => typeof x === "object" && Number.isInteger(Object(x).length));

/** Refuses a matrix whose fields are missing or of the wrong kind. */
export function checkShape(matrix: SparseMatrix): void {
  checkValue(ACTION, "the matrix", matrix, OBJECT);
  for (const name of ["rows", "columns"] as const) checkValue(ACTION, `"${name}"`, matrix[name], integerIn(0));
  for (const name of ["offsets", "indices", "values"] as const) checkValue(ACTION, `"${name}"`, matrix[name], NUMBERS);
}

/** Refuses anything but a sound CSR matrix, and returns the magnitude of its largest entry. */
export function checkEntries(matrix: SparseMatrix): number {
  checkOffsets(matrix);
  const { rows, columns, offsets, indices, values } = matrix;
  const lastRowWith = new Int32Array(columns).fill(-1);
  let largest = 0;
  for (let row = 0; row < rows; row++) {
    const end = offsets[row + 1];
    for (let entry = offsets[row]; entry < end; entry++) {
      const column = indices[entry];
      const value = values[entry];
      const isColumn = Number.isInteger(column) && column >= 0 && column < columns;
      if (!isColumn) throw refusal(`row ${row} has the column ${column}, of ${columns}`);
      if (lastRowWith[column] === row) throw refusal(`row ${row} has the column ${column} twice`);
      if (!Number.isFinite(value)) throw refusal(`row ${row} has the value ${value}`);
      lastRowWith[column] = row;
      if (Math.abs(value) > largest) largest = Math.abs(value);
    }
  }
  return largest;
}

function checkOffsets({ rows, offsets, indices, values }: SparseMatrix): void {
  const spansValues = offsets.length === rows + 1 && offsets[0] === 0 && offsets[rows] === values.length;
  if (!spansValues || indices.length !== values.length) {
    throw refusal(`"offsets" must have rows + 1 numbers, from 0 to the length of both "indices" and "values"`);
  }
  for (let row = 0; row < rows; row++) {
    const end = offsets[row + 1];
    const isInOrder = Number.isInteger(end) && end >= offsets[row] && end <= values.length;
    if (!isInOrder) throw refusal(`"offsets" is out of order at row ${row}`);
  }
}

function refusal(why: string): RangeError {
  return new RangeError(`Cannot ${ACTION}: ${why}`);
}
