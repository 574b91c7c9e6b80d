import type { SparseMatrix } from "../core/model.ts";

/** A sparse matrix in typed arrays. */
export interface PackedMatrix extends SparseMatrix {
  /** Row `r` is the entries from `offsets[r]` to before `offsets[r + 1]`. */
  readonly offsets: Int32Array;
  /** Each entry's column. */
  readonly indices: Int32Array;
  /** Each entry's value. */
  readonly values: Float32Array;
}

/** The transpose, with each row's columns in order. */
export function transpose({ rows, columns, offsets, indices, values }: PackedMatrix): PackedMatrix {
  const size = offsets[rows];
  const ends = new Int32Array(columns + 2);
  for (let p = 0; p < size; p++) ends[indices[p] + 2]++;
  for (let column = 0; column < columns; column++) ends[column + 2] += ends[column + 1];
  const newIndices = new Int32Array(size);
  const newValues = new Float32Array(size);
  for (let row = 0; row < rows; row++) {
    for (let p = offsets[row]; p < offsets[row + 1]; p++) {
      const at = ends[indices[p] + 1]++;
      newIndices[at] = row;
      newValues[at] = values[p];
    }
  }
  return {
    rows: columns,
    columns: rows,
    offsets: ends.subarray(0, columns + 1),
    indices: newIndices,
    values: newValues,
  };
}
