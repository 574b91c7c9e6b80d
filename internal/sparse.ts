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
  // Counts go two places up. Summed, `ends[column + 1]` is where a column starts; once it is filled, where it ends.
  const ends = new Int32Array(columns + 2);
  for (let entry = 0; entry < size; entry++) ends[indices[entry] + 2]++;
  for (let column = 0; column < columns; column++) ends[column + 2] += ends[column + 1];
  const newIndices = new Int32Array(size);
  const newValues = new Float32Array(size);
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const column = indices[entry];
      const at = ends[column + 1];
      ends[column + 1] = at + 1;
      newIndices[at] = row;
      newValues[at] = values[entry];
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
