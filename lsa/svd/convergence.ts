import { createKernels, growTo } from "../../internal/kernels/instance.ts";
import { WIDTH } from "./layout.ts";

/** In single precision, an eigenvalue of AᵀA below this share of the largest cannot be told from 0. */
export const NOISE = 4e-7;
const STEPS_JUDGED = 5;

/** What is asked of the Lanczos method. */
export interface Goal {
  readonly rank: number;
  readonly tolerance: number;
  /** The sum of the squares of all entries. */
  readonly energy: number;
}

/** Follows the least wanted singular value as the basis grows, and tells when it has settled. */
export class Convergence {
  readonly #kernels = createKernels(0);
  readonly #goal: Goal;
  readonly #seeds: number;
  /** The least wanted eigenvalue after each step. */
  readonly #estimates: number[] = [];

  /** A step adds `seeds` panels to the basis. */
  constructor(goal: Goal, seeds: number) {
    this.#goal = goal;
    this.#seeds = seeds;
  }

  /** To be called after each step, with the rows of the projected matrix as the eigensolver takes them. */
  isReached(rows: readonly Float32Array[]): boolean {
    const { rank, tolerance, energy } = this.#goal;
    if (rows.length < 2 * rank) return false;
    const diagonal = rows.map((row) => row[row.length - 1]);
    const floor = NOISE * diagonal.reduce((largest, entry) => Math.max(largest, entry));
    const estimate = this.#estimate(rows, floor);
    this.#estimates.push(estimate);
    const isSpent = diagonal.reduce((sum, entry) => sum + entry) > energy * (1 - 1e-5);
    if (this.#estimates.length < STEPS_JUDGED || (estimate <= floor && !isSpent)) return false;
    return this.#remainingChange(rows.length / WIDTH / this.#seeds) <= tolerance;
  }

  /** How much more, as a share, the singular value is likely to rise. It can stall for a step, so steps go in pairs. */
  #remainingChange(steps: number): number {
    const [first, , middle, , last] = this.#estimates.slice(-STEPS_JUDGED).map(Math.sqrt);
    const earlierRise = middle - first;
    const rise = last - middle;
    // Where the rises shrink fast, what remains is about a geometric series. It is doubled to be safe.
    const series = rise < earlierRise / 2 ? 2 * rise / (earlierRise - rise) : 2;
    // Over a long run on text they shrink slowly, and about a seventh as many steps at this pace would bring the rest.
    const steady = 0.14 * steps / 2;
    return Math.max(series, steady) * rise / last;
  }

  /** The least wanted eigenvalue, by bisection, at a small part of the cost of finding them all. */
  #estimate(rows: readonly Float32Array[], floor: number): number {
    const { rank, tolerance, energy } = this.#goal;
    const countAbove = this.#counter(rows);
    const precision = Math.min(1e-3, Math.max(1e-5, tolerance / 40));
    // A larger basis never lowers the value, and no value is above the mean of the k largest.
    let least = Math.max(floor / 2, this.#estimates.at(-1) ?? 0);
    let most = 1.01 * energy / rank;
    // The first try is a little over what the last step added, which leaves few halvings.
    const lastRise = least / (this.#estimates.at(-2) ?? least) - 1;
    let shift = Math.min(most, least * (1 + 1.2 * lastRise + precision));
    while (most > least * (1 + precision)) {
      if (countAbove(shift) >= rank) least = shift;
      else most = shift;
      shift = Math.sqrt(least * most);
    }
    return least;
  }

  /** A function that counts the matrix's eigenvalues above a number. */
  #counter(rows: readonly Float32Array[]): (shift: number) => number {
    // Rows overlap in memory where they hold only zeros, so the matrix takes no more room than its band.
    const stride = Math.min(rows.length, WIDTH * (this.#seeds + 1));
    const band = new Float64Array((stride + 1) * rows.length + 1);
    rows.forEach((row, i) => band.set(row, stride * i + i + 1 - row.length));
    growTo(this.#kernels, band.byteLength);
    return (shift) => {
      new Float64Array(this.#kernels.memory.buffer).set(band);
      return this.#kernels.countAbove(0, 8 * stride, rows.length, this.#seeds, shift);
    };
  }
}
