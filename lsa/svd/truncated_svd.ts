import { Matrix } from "../../internal/packages/ml_matrix.ts";
import { LIMITS, overLimit } from "../../core/limits.ts";
import type { SparseMatrix } from "../../core/model.ts";
import { checkOptions, checkValue, integerIn, numberIn } from "../../core/options.ts";
import { seededRandom } from "../../internal/random.ts";
import { ACTION, checkEntries, checkShape } from "./check_matrix.ts";
import { type Factors, fixSigns, multiplyOut } from "./factors.ts";
import { fullSvd } from "./full_svd.ts";
import { lanczos } from "./lanczos.ts";
import { WIDTH } from "./layout.ts";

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
  return {
    ...svd,
    u: Matrix.from1DArray(rows, svd.rank, svd.u),
    v: Matrix.from1DArray(columns, svd.rank, svd.v),
    approximation: () => Matrix.from1DArray(rows, columns, svd.approximation()),
  };
}

function toSparse(matrix: DenseMatrix): SparseMatrix {
  const { rows, columns } = matrix;
  const offsets = [0];
  const indices = [];
  const values = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = matrix.get(row, column);
      if (value === 0) continue;
      indices.push(column);
      values.push(value);
    }
    offsets.push(values.length);
  }
  return { rows, columns, offsets, indices, values };
}

function decompose(matrix: SparseMatrix, options: SvdOptions): Svd {
  checkOptions(ACTION, options, { rank: integerIn(1), tolerance: numberIn(0, 1), seed: integerIn(0) });
  checkValue(ACTION, '"rank"', options.rank, integerIn(1));
  checkShape(matrix);
  const { rows, columns } = matrix;
  const { tolerance = 0.01, seed = 1 } = options;
  const short = Math.min(rows, columns);
  const rank = Math.min(options.rank, short);
  const mostPanels = panelsWithinLimit(matrix, rank);
  // All work is on entries divided by the largest, whose squares can neither overflow nor vanish.
  const largest = checkEntries(matrix);
  if (largest === 0) {
    return toSvd(matrix, { u: new Float64Array(0), s: new Float64Array(0), v: new Float64Array(0) }, 0, 0);
  }
  const energy = energyOf(matrix.values, largest);
  const factors = rows * columns * short <= SMALL
    ? fullSvd(matrix, largest, rank)
    : lanczos(matrix, largest, { rank, tolerance, energy, mostPanels, random: seededRandom(seed) });
  fixSigns(factors);
  return toSvd(matrix, factors, largest, energy);
}

function energyOf(values: ArrayLike<number>, divisor: number): number {
  let energy = 0;
  for (let entry = 0; entry < values.length; entry++) {
    const value = values[entry] / divisor;
    energy += value * value;
  }
  return energy;
}

/** The result for a matrix, from the factors and the sum of squares of matrix / divisor. */
function toSvd({ rows, columns }: SparseMatrix, factors: Factors, divisor: number, energy: number): Svd {
  const rank = factors.s.length;
  const kept = Math.min(energy, factors.s.reduce((sum, value) => sum + value * value, 0));
  const svd = {
    rank,
    u: factors.u,
    s: factors.s.map((value) => value * divisor),
    v: factors.v,
    energy: energy > 0 ? kept / energy : 1,
    error: divisor * Math.sqrt(energy - kept),
    storageSaved: 1 - rank * (rows + columns + 1) / Math.max(1, rows * columns),
  };
  // Not enumerable, so that two results compare equal.
  return Object.defineProperty({ ...svd }, "approximation", { value: () => multiplyOut(svd, rows, columns) }) as Svd;
}

/** Refuses a problem that would not fit, and returns how many panels of basis there is room for. */
function panelsWithinLimit({ rows, columns, values }: SparseMatrix, rank: number): number {
  const short = Math.min(rows, columns);
  const likelyVectors = Math.min(short, 3 * rank + 8 * WIDTH);
  const matrixBytes = 16 * values.length;
  const factorBytes = 4 * (rows + columns) * (rank + 2 * WIDTH);
  const eigenBytes = 24 * likelyVectors ** 2;
  const fixedBytes = matrixBytes + factorBytes + eigenBytes;
  const bytes = fixedBytes + 4 * short * likelyVectors;
  if (bytes > LIMITS.svdMemory) {
    throw overLimit(ACTION, `the memory for rank ${rank}, in bytes,`, bytes, LIMITS.svdMemory);
  }
  return Math.ceil((LIMITS.svdMemory - fixedBytes) / (4 * WIDTH * short));
}
