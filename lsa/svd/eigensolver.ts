import { createKernels, growTo } from "../../internal/kernels/instance.ts";
import { Layout, WIDTH } from "./layout.ts";

/** Two rows of the tridiagonal matrix are apart once their coupling is under this share of its largest entry. */
const NEGLIGIBLE = 1e-10;
/** Stands for 0 in a new vector. From true zeros, rotations make subnormal numbers, which are slow on some processors. */
const ALMOST_ZERO = 1e-15;

/** A sweep of the QL method: its rows, and the address of its rotations. */
interface Sweep {
  readonly first: number;
  readonly last: number;
  readonly rotations: number;
}

/** The eigenvalues and eigenvectors of a symmetric matrix. */
export interface Eigen {
  /** Descending. */
  readonly values: number[];
  /** A panel of the vectors for the values from `first` on, in single precision. Valid until the solver's next use. */
  vectors(first: number): Float32Array;
}

/** Where the parts of a problem lie in the kernels' memory. The rotations come last, since their number is not known. */
function layOut(size: number): Record<"matrix" | "diagonal" | "couplings" | "v" | "w" | "panel" | "rotations", number> {
  const layout = new Layout();
  return {
    matrix: layout.take(8 * size * size),
    diagonal: layout.take(8 * size),
    couplings: layout.take(8 * size),
    v: layout.take(8 * size),
    w: layout.take(8 * size),
    panel: layout.take(4 * WIDTH * size),
    // The sweeps nearly always fit in this, and to grow the memory for each would be slow.
    rotations: layout.take(8 * size * size),
  };
}

/**
 * Solves symmetric eigenproblems. Reflections make the matrix tridiagonal, and rotations make that diagonal. Both are
 * recorded, and played backwards for only those vectors that are asked for.
 */
export class Eigensolver {
  readonly #kernels = createKernels(0);
  #size = 0;
  #at = layOut(0);

  /** `rows[i]` ends with the diagonal entry of row `i`, and leaves out any zeros at its start. They fill whole blocks. */
  solve(rows: readonly Float32Array[]): Eigen {
    this.#load(rows);
    this.#makeTridiagonal();
    const sweeps = this.#makeDiagonal();
    const diagonal = this.#doubles(this.#at.diagonal);
    const order = Array.from(diagonal.keys()).sort((a, b) => diagonal[b] - diagonal[a]);
    return {
      values: order.map((row) => diagonal[row]),
      vectors: (first) => this.#vectors(order.slice(first, first + WIDTH), sweeps),
    };
  }

  #load(rows: readonly Float32Array[]): void {
    const size = rows.length;
    this.#size = size;
    this.#at = layOut(size);
    growTo(this.#kernels, this.#at.rotations + 8 * size * size);
    const matrix = this.#doubles(this.#at.matrix, size * size).fill(0);
    rows.forEach((row, i) => matrix.set(row, size * i + i + 1 - row.length));
    for (let i = 0; i < size; i += 2) matrix[size * i + i + 1] = matrix[size * (i + 1) + i];
  }

  #makeTridiagonal(): void {
    const size = this.#size;
    const at = this.#at;
    const matrix = this.#doubles(at.matrix, size * size);
    const diagonal = this.#doubles(at.diagonal);
    const couplings = this.#doubles(at.couplings).fill(0);
    for (let row = size - 1; row > 0; row--) {
      couplings[row - 1] = this.#kernels.reduceRow(at.matrix, 8 * size, row, at.v, at.w);
    }
    for (let row = 0; row < size; row++) diagonal[row] = matrix[size * row + row];
  }

  #makeDiagonal(): Sweep[] {
    const at = this.#at;
    const largest = Math.max(largestOf(this.#doubles(at.diagonal)), largestOf(this.#doubles(at.couplings)));
    const sweeps: Sweep[] = [];
    let rotations = at.rotations;
    let first = 0;
    while (first < this.#size) {
      const last = lastCoupled(this.#doubles(at.couplings), first, NEGLIGIBLE * largest);
      if (last === first) {
        first++;
        continue;
      }
      const end = rotations + 8 * (last - first);
      growTo(this.#kernels, end);
      this.#kernels.sweepTridiagonal(at.diagonal, at.couplings, first, last, rotations);
      sweeps.push({ first, last, rotations });
      rotations = end;
    }
    return sweeps;
  }

  /** The eigenvectors for the values that ended in these rows of the diagonal. */
  #vectors(rows: readonly number[], sweeps: readonly Sweep[]): Float32Array {
    const size = this.#size;
    const at = this.#at;
    const panel = new Float32Array(this.#kernels.memory.buffer, at.panel, WIDTH * size).fill(ALMOST_ZERO);
    for (const [column, row] of rows.entries()) panel[WIDTH * row + column] = 1;
    for (let i = sweeps.length - 1; i >= 0; i--) {
      const { first, last, rotations } = sweeps[i];
      this.#kernels.rotateRows(at.panel + 4 * WIDTH * first, last - first, rotations);
    }
    for (let row = 1; row < size; row++) this.#kernels.reflectRows(at.panel, row, at.matrix + 8 * size * row);
    normalizeColumns(panel);
    return panel;
  }

  #doubles(address: number, length: number = this.#size): Float64Array {
    return new Float64Array(this.#kernels.memory.buffer, address, length);
  }
}

/** Thousands of rotations in single precision leave each length a little off 1. */
function normalizeColumns(panel: Float32Array): void {
  for (let column = 0; column < WIDTH; column++) {
    let squares = 0;
    for (let at = column; at < panel.length; at += WIDTH) squares += panel[at] * panel[at];
    const scale = 1 / Math.sqrt(squares);
    for (let at = column; at < panel.length; at += WIDTH) panel[at] *= scale;
  }
}

function largestOf(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}

/** The last row of the run from `first` in which each is coupled to the next. */
function lastCoupled(couplings: Float64Array, first: number, negligible: number): number {
  let last = first;
  while (Math.abs(couplings[last]) > negligible) last++;
  return last;
}
