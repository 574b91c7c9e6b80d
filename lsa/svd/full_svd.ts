import { Matrix, SingularValueDecomposition } from "../../internal/packages/ml_matrix.ts";
import type { SparseMatrix } from "../../core/model.ts";
import type { Factors } from "./factors.ts";

/** The leading singular triplets of matrix / divisor, from its full SVD in double precision. */
export function fullSvd(matrix: SparseMatrix, divisor: number, rank: number): Factors {
  const svd = new SingularValueDecomposition(toDense(matrix, divisor), { autoTranspose: true });
  // Weights in single precision make a repeated document differ from its twin by no less than their own rounding.
  const noise = svd.diagonal[0] * (matrix.values instanceof Float32Array ? 1e-6 : 1e-12);
  const s = Float64Array.from(svd.diagonal.slice(0, rank).filter((value) => value > noise));
  return { u: firstColumns(svd.leftSingularVectors, s.length), s, v: firstColumns(svd.rightSingularVectors, s.length) };
}

function toDense({ rows, columns, offsets, indices, values }: SparseMatrix, divisor: number): Matrix {
  const dense = new Matrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      dense.set(row, indices[entry], values[entry] / divisor);
    }
  }
  return dense;
}

function firstColumns(matrix: Matrix, count: number): Float64Array {
  return Float64Array.from(matrix.subMatrix(0, matrix.rows - 1, 0, count - 1).to1DArray());
}
