import type { PackedMatrix } from "../../internal/sparse.ts";
import { Basis, eigen } from "./basis.ts";
import { kthEigenvalue } from "./kth_eigenvalue.ts";
import { BLOCK, Panels, SPARE, WIDTH, WORK } from "./panels.ts";

/** A ≈ U Σ Vᵀ, with U and V in rows of `s.length` numbers. */
export interface Factors {
  u: Float32Array | Float64Array;
  s: Float64Array;
  v: Float32Array | Float64Array;
}

export interface LanczosOptions {
  readonly rank: number;
  readonly tolerance: number;
  readonly random: () => number;
  /** The sum of the squares of all entries. */
  readonly energy: number;
  /** The most panels that memory allows. */
  readonly mostPanels: number;
}

/** In single precision, an eigenvalue of AᵀA below this share of the largest cannot be told from 0. */
const NOISE = 4e-7;
/** Eigenvalues this close count as copies of one. */
const SAME = 1e-3;

/** The leading singular triplets of a matrix, by block Lanczos on AᵀA or AAᵀ, whichever is smaller. */
export function lanczos(matrix: PackedMatrix, options: LanczosOptions): Factors {
  const most = Math.min(options.mostPanels, Math.ceil(Math.min(matrix.rows, matrix.columns) / WIDTH));
  const panels = new Panels(matrix, most);
  for (let seeds = 1;; seeds *= 2) {
    const projected = project(panels, Math.min(seeds, most), most, options);
    const size = projected.length;
    const { values, vectors } = eigen(size, (i, j) => projected[i][j]);
    const kept = values.toReversed().slice(0, options.rank).filter((value) => value > NOISE * values[size - 1]);
    // From b starting vectors, the method sees at most b copies of a value. So b copies may hide more.
    const copies = WIDTH * seeds;
    const last = kept.length < options.rank ? 0 : kept.at(-1)!;
    const mayHideCopies = kept.some((value, i) =>
      kept[i + copies - 1] > value * (1 - SAME) && value * (1 - SAME) > last
    );
    if (mayHideCopies && size < panels.height && seeds < most) continue;
    const { u, s, v } = expand(panels, size, kept.length, (row, column) => vectors.get(row, size - 1 - column));
    return matrix.rows < matrix.columns ? { u: v, s, v: u } : { u, s, v };
  }
}

/** Grows a Krylov basis Q from `seeds` random panels, and returns the rows of Qᵀ AᵀA Q up to the diagonal. */
function project(
  panels: Panels,
  seeds: number,
  most: number,
  { rank, tolerance, random, energy }: LanczosOptions,
): Float64Array[] {
  const basis = new Basis(panels, random);
  const rows: Float64Array[] = [];
  const estimates: number[] = [];
  while (basis.size < seeds) basis.appendRandom();
  let trace = 0;
  let largest = 0;
  for (let panel = 0;; panel++) {
    panels.applyGram(panel, WORK);
    // In exact arithmetic the product has no part along earlier panels than these; `append` removes what rounding leaves.
    const first = Math.max(0, panel - seeds);
    const parts = basis.subtract(first);
    for (let column = 0; column < WIDTH; column++) {
      const row = new Float64Array(WIDTH * panel + column + 1);
      for (let i = WIDTH * first; i < row.length; i++) row[i] = parts[WIDTH * (i - WIDTH * first) + column];
      rows.push(row);
      trace += row.at(-1)!;
      largest = Math.max(largest, row.at(-1)!);
    }
    if (panel + 1 === most) {
      if (rows.length === panels.height) return rows;
      throw new RangeError("Cannot compute the SVD: it does not converge within the limit on memory; lower the rank");
    }
    if ((panel + 1) % seeds === 0 && rows.length >= 2 * rank + 2 * WIDTH) {
      // A larger basis never lowers the value, and no value is above the mean of the k largest.
      const floor = NOISE * largest;
      const least = Math.max(floor / 2, (estimates.at(-1) ?? 0) ** 2);
      const value = kthEigenvalue(rows, WIDTH * (seeds + 1), rank, least, Math.max(least, 1.01 * energy / rank));
      estimates.push(Math.sqrt(value));
      const isSpent = trace > energy * (1 - 1e-5);
      if (
        estimates.length > 2 && (value > floor || isSpent) &&
        remainingChange(estimates, (panel + 1) / seeds) <= tolerance
      ) return rows;
    }
    if (basis.size < most) basis.append();
  }
}

/**
 * How much more, as a share, the estimates are likely to rise. On text they close in almost steadily, and what remains
 * near the end is about what a further tenth of the steps would bring at the present pace.
 */
function remainingChange(estimates: readonly number[], steps: number): number {
  const pace = (estimates.at(-1)! - estimates.at(-3)!) / 2;
  return pace * Math.max(3, 0.09 * steps) / estimates.at(-1)!;
}

/** V is the basis times the small problem's eigenvectors; then A V gives both Σ and U. */
function expand(
  panels: Panels,
  size: number,
  rank: number,
  entry: (row: number, column: number) => number,
): Factors {
  const u = new Float32Array(panels.long * rank);
  const s = new Float64Array(rank);
  const v = new Float32Array(panels.short * rank);
  for (let first = 0; first < rank; first += WIDTH) {
    const width = Math.min(WIDTH, rank - first);
    const blocks = new Float32Array(BLOCK * size / WIDTH).map((_, at) =>
      at % WIDTH < width ? entry(at / WIDTH | 0, first + at % WIDTH) : 0
    );
    panels.view(SPARE).fill(0);
    panels.combine(0, blocks, SPARE);
    copyColumns(panels.view(SPARE), v, rank, first, new Float64Array(width).fill(1));
    const product = panels.apply(SPARE);
    const squares = new Float64Array(WIDTH);
    for (let at = 0; at < product.length; at++) squares[at & 15] += product[at] * product[at];
    s.set(squares.subarray(0, width).map(Math.sqrt), first);
    copyColumns(product, u, rank, first, s.subarray(first, first + width).map((value) => 1 / value));
  }
  // Equal values can come out a rounding error apart, in either order.
  for (let i = 1; i < rank; i++) s[i] = Math.min(s[i], s[i - 1]);
  return { u, s, v };
}

function copyColumns(
  panel: Float32Array,
  target: Float32Array,
  rank: number,
  first: number,
  scales: Float64Array,
): void {
  for (let from = 0, at = first; at < target.length; from += WIDTH, at += rank) {
    for (let column = 0; column < scales.length; column++) target[at + column] = panel[from + column] * scales[column];
  }
}
