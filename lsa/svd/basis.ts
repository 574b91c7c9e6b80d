import { EigenvalueDecomposition, Matrix } from "../../internal/packages/ml_matrix.ts";
import { BLOCK, type Panels, SPARE, WIDTH, WORK } from "./panels.ts";

/** A direction whose square is under this share of the largest must be cleaned again. */
const SHRUNK = 1e-3;
/** One under this share has nothing of its own left. */
const VANISHED = 1e-11;
const MOST_ROUNDS = 6;
const EARLY_PANELS = 5;
const STEADY = 1e-6;

/** The eigenvalues of a symmetric matrix, ascending, and its eigenvectors as columns. */
export function eigen(
  size: number,
  entry: (row: number, column: number) => number,
): { values: number[]; vectors: Matrix } {
  const matrix = new Matrix(size, size);
  for (let i = 0; i < size; i++) for (let j = 0; j <= i; j++) matrix.set(i, j, entry(i, j)).set(j, i, entry(i, j));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return { values: realEigenvalues, vectors: eigenvectorMatrix };
}

/** An orthonormal basis that grows by a panel at a time. */
export class Basis {
  size = 0;
  /**
   * Not 0 if the last panel was found almost orthogonal already; then it is the square of its shortest direction.
   * Rounding errors grow fastest along the strongest directions, which lie in the early panels. So after such a panel,
   * one of like size is cleaned against the early ones alone.
   */
  #steadySize = 0;
  readonly #panels: Panels;
  readonly #random: () => number;

  constructor(panels: Panels, random: () => number) {
    this.#panels = panels;
    this.#random = random;
  }

  /** Removes from `WORK` its parts along the panels from `first` to before `end`, and returns those parts. */
  subtract(first: number, end: number = this.size): Float32Array {
    const parts = this.#panels.inner(first, end, WORK);
    this.#panels.combine(first, parts.map((part) => -part), WORK);
    return parts;
  }

  appendRandom(): void {
    for (let column = 0; column < WIDTH; column++) this.#randomize(column);
    this.append();
  }

  /** Appends the directions of `WORK` that are new. Where there are too few, random ones make up the panel. */
  append(): void {
    const panels = this.#panels;
    for (let round = 1;; round++) {
      const isBrief = round === 1 && this.#steadySize > 0 && this.size > 2 * EARLY_PANELS;
      const parts = this.subtract(0, isBrief ? EARLY_PANELS : this.size);
      const gram = panels.inner(WORK, WORK + 1, WORK);
      const { values, vectors } = eigen(WIDTH, (i, j) => gram[WIDTH * i + j]);
      const removed = parts.reduce((sum, part) => sum + part * part, 0);
      const before = values[WIDTH - 1] + removed;
      const scales = values.map((value) => value > VANISHED * before && value > 1e-30 ? 1 / Math.sqrt(value) : 0);
      const rotation = new Float32Array(BLOCK).map((_, at) =>
        vectors.get(at / WIDTH | 0, at % WIDTH) * scales[at % WIDTH]
      );
      // The basis's own rounding errors come in with whatever is removed, so that must be less than what remains.
      const isClean = values[0] > Math.max(removed, SHRUNK * before) && scales[0] > 0;
      if (isBrief && !(isClean && values[0] > this.#steadySize / 4)) continue;
      this.#steadySize = !isBrief && round === 1 && removed < STEADY * values[0] ? values[0] : 0;
      const target = isClean || round === MOST_ROUNDS ? this.size : SPARE;
      panels.view(target).fill(0);
      panels.combine(WORK, rotation, target);
      if (target !== SPARE) return void this.size++;
      panels.view(WORK).set(panels.view(SPARE));
      scales.forEach((scale, column) => scale === 0 && this.#randomize(column));
    }
  }

  #randomize(column: number): void {
    const work = this.#panels.view(WORK);
    const scale = Math.sqrt(12 / this.#panels.height);
    for (let at = column; at < work.length; at += WIDTH) work[at] = scale * (this.#random() - 0.5);
  }
}
