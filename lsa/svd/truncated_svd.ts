import { Matrix, SingularValueDecomposition } from "../../internal/packages/ml_matrix.ts";
import { LIMITS, overLimit } from "../../core/limits.ts";
import type { SparseMatrix } from "../../core/model.ts";
import { checkOptions, checkValue, integerIn, numberIn } from "../../core/options.ts";
import { seededRandom } from "../../internal/random.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import { ACTION, checkEntries, checkShape } from "./check_matrix.ts";
import { type Factors, lanczos } from "./lanczos.ts";
import { WIDTH } from "./panels.ts";

/** Options of {@linkcode truncatedSvd}. */
export interface SvdOptions {
  /** How many singular values to find. There are fewer if the matrix has fewer that are not 0. */
  readonly rank: number;
  /** Stop when the least of them is estimated to be within this share of its exact value. Default: 0.01. */
  readonly tolerance?: number;
  /** Decides the starting vectors. Default: 1. */
  readonly seed?: number;
}

/** A ≈ U Σ Vᵀ. In each column of U, the entry of the largest magnitude is positive. */
export interface Svd<Dense = Float32Array | Float64Array> {
  /** The number of singular values found. */
  readonly rank: number;
  /** `rows` × `rank`. As an array it is in rows: entry (i, k) is `u[i * rank + k]`. */
  readonly u: Dense;
  /** The singular values, descending. */
  readonly s: Float64Array;
  /** `columns` × `rank`, in the same layout. */
  readonly v: Dense;
  /** The share of the matrix's sum of squares that is kept. */
  readonly energy: number;
  /** The Frobenius norm of what is lost. */
  readonly error: number;
  /** The share of the dense matrix's numbers that is saved by keeping rank × (rows + columns + 1). It can be negative. */
  readonly storageSaved: number;
  /** U Σ Vᵀ, the best approximation of this rank, as a dense matrix. */
  approximation(): Dense;
}

/** What is read of a `Matrix` of ml-matrix. */
export interface DenseMatrix {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** One entry. */
  get(row: number, column: number): number;
}

/** A matrix whose full SVD takes about this many steps gets one, which is exact to double precision. */
const SMALL = 4e6;

/**
 * The largest singular values of a sparse matrix, with their vectors. The same input always gives the same output.
 *
 * ```ts
 * import { truncatedSvd } from "@wenmai/wenmai/svd";
 *
 * const matrix = { rows: 2, columns: 3, offsets: [0, 1, 2], indices: [0, 2], values: [3, 4] };
 * truncatedSvd(matrix, { rank: 2 }).s; // 4, 3
 * ```
 */
export function truncatedSvd(matrix: SparseMatrix, options: SvdOptions): Svd;
/** The same for a `Matrix` of ml-matrix, with `Matrix` results. */
export function truncatedSvd<M extends DenseMatrix>(matrix: M, options: SvdOptions): Svd<M>;
export function truncatedSvd(matrix: SparseMatrix | DenseMatrix, options: SvdOptions): Svd | Svd<Matrix> {
  if (!Matrix.isMatrix(matrix)) return decompose(matrix as SparseMatrix, options);
  const { rows, columns } = matrix;
  const svd = decompose(toSparse(matrix), options);
  const dense = (values: ArrayLike<number>, rows: number, columns: number) => Matrix.from1DArray(rows, columns, values);
  const [u, v] = [dense(svd.u, rows, svd.rank), dense(svd.v, columns, svd.rank)];
  return { ...svd, u, v, approximation: () => dense(svd.approximation(), rows, columns) };
}

function toSparse(matrix: DenseMatrix): SparseMatrix {
  const { rows, columns } = matrix;
  const offsets = [0];
  const indices = [];
  const values = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (matrix.get(row, column) !== 0) {
        indices.push(column);
        values.push(matrix.get(row, column));
      }
    }
    offsets.push(values.length);
  }
  return { rows, columns, offsets, indices, values };
}

function decompose(matrix: SparseMatrix, options: SvdOptions): Svd {
  checkOptions(ACTION, options, { rank: integerIn(1), tolerance: numberIn(0, 1), seed: integerIn(0) });
  checkValue(ACTION, '"rank"', options.rank, integerIn(1));
  checkShape(matrix);
  const { rows, columns, values } = matrix;
  const short = Math.min(rows, columns);
  const rank = Math.min(options.rank, short);
  const mostPanels = panelsWithinLimit(matrix, rank);
  const largest = checkEntries(matrix);
  // All work is on entries scaled to at most 1, whose squares can neither overflow nor vanish.
  let energy = 0;
  for (let p = 0; p < values.length && largest > 0; p++) energy += (values[p] / largest) ** 2;

  let factors: Factors = { u: new Float64Array(0), s: new Float64Array(0), v: new Float64Array(0) };
  if (largest > 0 && rows * columns * short <= SMALL) factors = fullSvd(matrix, largest, rank);
  else if (largest > 0) {
    const packed = pack(matrix, largest);
    const { tolerance = 0.01, seed = 1 } = options;
    factors = lanczos(packed, {
      rank,
      tolerance,
      energy,
      mostPanels,
      random: seededRandom(seed),
    });
  }
  fixSigns(factors);
  const { u, v } = factors;
  const s = factors.s.map((value) => value * largest);
  const kept = Math.min(energy, factors.s.reduce((sum, value) => sum + value * value, 0));
  const svd = {
    rank: s.length,
    u,
    s,
    v,
    energy: energy > 0 ? kept / energy : 1,
    error: largest * Math.sqrt(energy - kept),
  };
  const storageSaved = 1 - s.length * (rows + columns + 1) / (rows * columns || 1);
  // Not enumerable, so that two results compare equal.
  return Object.defineProperty({ ...svd, storageSaved }, "approximation", {
    value: () => multiplyOut(svd, rows, columns),
  }) as Svd;
}

/** Refuses a problem that would not fit, and returns how many panels of basis there is room for. */
function panelsWithinLimit({ rows, columns, values }: SparseMatrix, rank: number): number {
  const short = Math.min(rows, columns);
  const basis = Math.min(short, 3 * rank + 8 * WIDTH);
  const fixed = 16 * values.length + 4 * (rows + columns) * (rank + 2 * WIDTH) + 24 * basis ** 2;
  if (fixed + 4 * short * basis > LIMITS.svdMemory) {
    throw overLimit(ACTION, `the memory for rank ${rank}, in bytes,`, fixed + 4 * short * basis, LIMITS.svdMemory);
  }
  return Math.ceil((LIMITS.svdMemory - fixed) / (4 * WIDTH * short));
}

function pack({ rows, columns, offsets, indices, values }: SparseMatrix, largest: number): PackedMatrix {
  const scaled = new Float32Array(values.length);
  const integers = (x: ArrayLike<number>) => x instanceof Int32Array ? x : new Int32Array(x);
  for (let p = 0; p < scaled.length; p++) scaled[p] = values[p] / largest;
  return { rows, columns, offsets: integers(offsets), indices: integers(indices), values: scaled };
}

function fullSvd({ rows, columns, offsets, indices, values }: SparseMatrix, largest: number, rank: number): Factors {
  const dense = new Matrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    for (let p = offsets[row]; p < offsets[row + 1]; p++) dense.set(row, indices[p], values[p] / largest);
  }
  const { diagonal, leftSingularVectors, rightSingularVectors } = new SingularValueDecomposition(dense, {
    autoTranspose: true,
  });
  // Weights in single precision make a repeated document differ from its twin by no less than their own rounding.
  const noise = diagonal[0] * (values instanceof Float32Array ? 1e-6 : 1e-12);
  const s = Float64Array.from(diagonal.slice(0, rank).filter((value) => value > noise));
  const leading = (matrix: Matrix) =>
    Float64Array.from(matrix.subMatrix(0, matrix.rows - 1, 0, s.length - 1).to1DArray());
  return { u: leading(leftSingularVectors), s, v: leading(rightSingularVectors) };
}

function fixSigns({ u, s: { length: rank }, v }: Factors): void {
  const peaks = new Float64Array(rank);
  for (let at = 0; at < u.length;) {
    // Of entries that are equal but for rounding, the first decides.
    for (let k = 0; k < rank; k++, at++) if (Math.abs(u[at]) > 1.0001 * Math.abs(peaks[k])) peaks[k] = u[at];
  }
  const signs = peaks.map(Math.sign);
  for (const vectors of [u, v]) {
    for (let at = 0; at < vectors.length;) for (let k = 0; k < rank; k++) vectors[at++] *= signs[k];
  }
}

function multiplyOut({ u, s, v }: Factors, rows: number, columns: number): Float64Array {
  if (8 * rows * columns > LIMITS.svdMemory) {
    throw overLimit("multiply the SVD out", "its size in bytes", 8 * rows * columns, LIMITS.svdMemory);
  }
  const product = new Float64Array(rows * columns);
  const rank = s.length;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      for (let k = 0; k < rank; k++) product[row * columns + column] += u[row * rank + k] * s[k] * v[column * rank + k];
    }
  }
  return product;
}
