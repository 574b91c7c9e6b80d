import type { SparseMatrix } from "../../core/model.ts";
import { Basis } from "./basis.ts";
import { ACTION } from "./check_matrix.ts";
import { Convergence, type Goal, NOISE } from "./convergence.ts";
import { type Eigen, Eigensolver } from "./eigensolver.ts";
import type { Factors } from "./factors.ts";
import { BLOCK, WIDTH } from "./layout.ts";
import { Panels, SPARE, WORK } from "./panels.ts";

export interface LanczosOptions extends Goal {
  readonly random: () => number;
  /** The most panels that memory allows. */
  readonly mostPanels: number;
}

/** Eigenvalues this close count as copies of one. */
const SAME = 1e-3;
/** An entry this small in a vector of length 1 is no more than its rounding error. */
const NEGLIGIBLE = 5e-7;
/** A singular value that measures less than this share of the largest is 0 but for rounding. */
const ZERO = 5e-5;

/** The leading singular triplets of A = matrix / divisor, by block Lanczos on AᵀA or AAᵀ, whichever is smaller. */
export function lanczos(matrix: SparseMatrix, divisor: number, options: LanczosOptions): Factors {
  const { rank, random } = options;
  const most = Math.min(options.mostPanels, Math.ceil(Math.min(matrix.rows, matrix.columns) / WIDTH));
  const panels = new Panels(matrix, divisor, most);
  const solver = new Eigensolver();
  for (let seeds = 1;; seeds *= 2) {
    const basis = new Basis(panels, solver, random);
    while (basis.size < Math.min(seeds, most)) basis.appendRandom();
    const projected = project(panels, basis, most, options);
    const eigen = solver.solve(projected, rank);
    const kept = eigen.values.filter((value) => value > NOISE * eigen.values[0]);
    const canGrow = projected.length < panels.height && seeds < most;
    if (canGrow && mayHideCopies(kept, rank, WIDTH * seeds)) continue;
    const { u, s, v } = expandNonzero(panels, eigen, kept.length);
    return matrix.rows < matrix.columns ? { u: v, s, v: u } : { u, s, v };
  }
}

/** From b starting vectors, the method sees at most b copies of a value. So b copies may hide more. */
function mayHideCopies(values: readonly number[], rank: number, startingVectors: number): boolean {
  const last = values.length < rank ? 0 : values.at(-1)!;
  return values.some((value, i) => {
    const leastCopy = value * (1 - SAME);
    return leastCopy > last && values[i + startingVectors - 1] > leastCopy;
  });
}

/** Grows a Krylov basis Q from its first panels, and returns the rows of Qᵀ AᵀA Q as the eigensolver takes them. */
function project(panels: Panels, basis: Basis, most: number, goal: Goal): Float32Array[] {
  const seeds = basis.size;
  const convergence = new Convergence(goal, seeds);
  const rows: Float32Array[] = [];
  for (let panel = 0; panel < most; panel++) {
    panels.applyGram(panel, WORK);
    // In exact arithmetic the product has no part along earlier panels than these; `append` removes what rounding leaves.
    const first = Math.max(0, panel - seeds);
    const parts = basis.subtract(first);
    for (let column = 0; column < WIDTH; column++) {
      rows.push(columnOf(parts, column, WIDTH * (panel - first) + column + 1));
    }
    const endsStep = (panel + 1) % seeds === 0;
    if (rows.length === panels.height || (endsStep && convergence.isReached(rows))) return rows;
    if (basis.size < most) basis.append();
  }
  throw new RangeError(`Cannot ${ACTION}: it does not converge within the limit on memory; lower the rank`);
}

function columnOf(panel: Float32Array, column: number, length: number): Float32Array {
  const entries = new Float32Array(length);
  for (let row = 0; row < length; row++) entries[row] = panel[WIDTH * row + column];
  return entries;
}

/** Rounding errors that all lean one way can lift an eigenvalue of 0 over `NOISE`. Its singular value gives it away. */
function expandNonzero(panels: Panels, eigen: Eigen, rank: number): Factors {
  const factors = expand(panels, eigen, rank);
  const firstZero = factors.s.findIndex((value) => value < ZERO * factors.s[0]);
  return firstZero < 0 ? factors : expand(panels, eigen, firstZero);
}

/** V is the basis times the small problem's eigenvectors; then A V gives both Σ and U. */
function expand(panels: Panels, eigen: Eigen, rank: number): Factors {
  const u = new Float32Array(panels.long * rank);
  const s = new Float64Array(rank);
  const v = new Float32Array(panels.short * rank);
  for (let first = 0; first < rank; first += WIDTH) {
    panels.view(SPARE).fill(0);
    panels.combine(0, withoutEmptyEnd(eigen.panels[first / WIDTH]), SPARE);
    const product = panels.apply(SPARE);
    const lengths = panels.productLengths().subarray(0, rank - first);
    s.set(lengths, first);
    copyColumns(product, lengths.map((length) => 1 / length), u, rank, first);
    copyColumns(panels.view(SPARE), lengths.map(() => 1), v, rank, first);
  }
  // Equal values can come out a rounding error apart, in either order.
  for (let i = 1; i < rank; i++) s[i] = Math.min(s[i], s[i - 1]);
  return { u, s, v };
}

/** The strongest vectors were found early, and have no part in the later panels of the basis. */
function withoutEmptyEnd(blocks: Float32Array): Float32Array {
  const last = blocks.findLastIndex((entry) => Math.abs(entry) > NEGLIGIBLE);
  return blocks.subarray(0, BLOCK * Math.ceil((last + 1) / BLOCK));
}

/** Copies a column of the panel for each of `scales`, times that scale, to the target's columns from `first` on. */
function copyColumns(
  panel: Float32Array,
  scales: Float64Array,
  target: Float32Array,
  rank: number,
  first: number,
): void {
  for (let from = 0, to = first; to < target.length; from += WIDTH, to += rank) {
    for (let column = 0; column < scales.length; column++) target[to + column] = panel[from + column] * scales[column];
  }
}
