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

/** The sum of squares in each column. */
export function columnSquares({ columns, indices, values }: PackedMatrix): Float64Array {
  const squares = new Float64Array(columns);
  for (let p = 0; p < values.length; p++) squares[indices[p]] += values[p] * values[p];
  return squares;
}

/** A view of the first rows, at most `most` of them. */
export function firstRows(matrix: PackedMatrix, most: number): PackedMatrix {
  const rows = Math.min(matrix.rows, most);
  const size = matrix.offsets[rows];
  return {
    rows,
    columns: matrix.columns,
    offsets: matrix.offsets.subarray(0, rows + 1),
    indices: matrix.indices.subarray(0, size),
    values: matrix.values.subarray(0, size),
  };
}
