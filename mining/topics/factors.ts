import { createKernels, type Kernels, type SparseAt } from "../../internal/kernels/instance.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";

/** The kernels take four numbers at a time. */
const LANES = 4;
/** Keeps an entry above 0, from where multiplying could never bring it back. */
const FLOOR = 1e-12;
/** Solving a row costs little beside the product that sets it up, so it is gone over this many times. */
const SWEEPS = 2;
/** Room for the columns' totals, or for the rows that are being solved. */
const SMALL_WORK_ROWS = 2 * LANES;

function padded(size: number): number {
  return LANES * Math.ceil(size / LANES);
}

/** X ≈ W Hᵀ, held in the kernels' memory, with the steps that improve W and H. */
export class Factors {
  readonly rank: number;
  /** Numbers from one row of a factor to the next. Those past the rank are padding. */
  readonly stride: number;
  /** A row for each row of X. */
  readonly w: Float32Array;
  /** A row for each column of X. */
  readonly h: Float32Array;
  readonly #kernels: Kernels;
  readonly #matrix: SparseAt;
  readonly #wWork: Float32Array;
  readonly #hWork: Float32Array;
  readonly #gram: Float32Array;
  readonly #smallWork: Float32Array;
  #used = 0;

  /** The memory that factors of this rank take, with the matrix. */
  static bytes({ rows, columns, values }: PackedMatrix, rank: number): number {
    const sparse = padded(rows + 1) + 2 * padded(values.length + (LANES - 1) * rows);
    const dense = padded(rank) * (2 * rows + 2 * columns + padded(rank) + SMALL_WORK_ROWS);
    return 4 * (sparse + dense);
  }

  /** W and H begin as zeros. */
  constructor(matrix: PackedMatrix, rank: number) {
    this.rank = rank;
    this.stride = padded(rank);
    this.#kernels = createKernels(Factors.bytes(matrix, rank));
    this.#matrix = this.#store(matrix);
    this.w = this.#take(this.stride * matrix.rows);
    this.h = this.#take(this.stride * matrix.columns);
    this.#wWork = this.#take(this.w.length);
    this.#hWork = this.#take(this.h.length);
    this.#gram = this.#take(this.stride * this.stride);
    this.#smallWork = this.#take(SMALL_WORK_ROWS * this.stride);
  }

  /** Lowers the squared error by hierarchical alternating least squares (HALS): first H, then W. */
  lowerSquares(): void {
    const width = 4 * this.stride;
    this.#hWork.fill(0);
    this.#kernels.transposeTimesFactor(...this.#matrix, width, this.w.byteOffset, this.#hWork.byteOffset);
    this.#descend(this.h, this.w, this.#hWork);
    this.#wWork.fill(0);
    this.#kernels.sparseTimesFactor(...this.#matrix, width, this.h.byteOffset, this.#wWork.byteOffset);
    this.#descend(this.w, this.h, this.#wWork);
  }

  /**
   * Lowers the Kullback-Leibler divergence by a step of EM. No entry of W or H may be 0. Afterwards each column of H
   * sums to 1, and each row of W to the sum of that row of X.
   */
  lowerDivergence(): void {
    const { w, h } = this;
    const wGains = this.#wWork.fill(0);
    const hGains = this.#hWork.fill(0);
    const tables = [w.byteOffset, h.byteOffset, wGains.byteOffset, hGains.byteOffset] as const;
    this.#kernels.ratiosTimesFactors(...this.#matrix, 4 * this.stride, ...tables);
    this.#multiply(w, wGains);
    const totals = this.#multiply(h, hGains);
    for (let k = 0; k < this.stride; k++) totals[k] = k < this.rank ? 1 / totals[k] : 0;
    this.#kernels.scaleColumns(h.byteOffset, this.#rowsOf(h), 4 * this.stride, totals.byteOffset);
  }

  /** Two steps with H held, whose columns must each sum to 1. They share one gradient, which changes slowly. */
  lowerDivergenceOfW(): void {
    const { w, h } = this;
    const gains = this.#wWork.fill(0);
    this.#kernels.ratiosTimesFactors(...this.#matrix, 4 * this.stride, w.byteOffset, h.byteOffset, gains.byteOffset, 0);
    this.#multiply(w, gains);
    this.#multiply(w, gains);
  }

  #descend(factor: Float32Array, other: Float32Array, targets: Float32Array): void {
    const width = 4 * this.stride;
    const gram = this.#gram.fill(0).byteOffset;
    this.#kernels.factorGram(other.byteOffset, this.#rowsOf(other), width, gram);
    const work = this.#smallWork.fill(0).byteOffset;
    this.#kernels.descendRows(factor.byteOffset, this.#rowsOf(factor), width, gram, targets.byteOffset, SWEEPS, work);
  }

  /** Returns the totals of the new columns. */
  #multiply(factor: Float32Array, gains: Float32Array): Float32Array {
    const sums = this.#smallWork.fill(0);
    const rows = this.#rowsOf(factor);
    this.#kernels.multiplyFactor(factor.byteOffset, rows, 4 * this.stride, gains.byteOffset, FLOOR, sums.byteOffset);
    return sums;
  }

  #rowsOf(factor: Float32Array): number {
    return factor.length / this.stride;
  }

  /** Copies the matrix in, with each row padded as the kernels need. */
  #store({ rows, offsets, indices, values }: PackedMatrix): SparseAt {
    const newOffsets = this.#takeIntegers(rows + 1);
    for (let row = 0; row < rows; row++) {
      newOffsets[row + 1] = newOffsets[row] + padded(offsets[row + 1] - offsets[row]);
    }
    const newIndices = this.#takeIntegers(newOffsets[rows]);
    const newValues = this.#take(newOffsets[rows]);
    for (let row = 0; row < rows; row++) {
      newIndices.set(indices.subarray(offsets[row], offsets[row + 1]), newOffsets[row]);
      newValues.set(values.subarray(offsets[row], offsets[row + 1]), newOffsets[row]);
    }
    return [newOffsets.byteOffset, newIndices.byteOffset, newValues.byteOffset, rows];
  }

  #take(size: number): Float32Array {
    const floats = new Float32Array(this.#kernels.memory.buffer, this.#used, size);
    this.#used += 4 * padded(size);
    return floats;
  }

  #takeIntegers(size: number): Int32Array {
    const { buffer, byteOffset } = this.#take(size);
    return new Int32Array(buffer, byteOffset, size);
  }
}
