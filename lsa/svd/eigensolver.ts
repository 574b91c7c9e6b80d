import { createKernels, growTo } from "../../internal/kernels/instance.ts";
import { Layout, WIDTH } from "./layout.ts";
import { type Tridiagonal, tridiagonalValues } from "./tridiagonal_values.ts";
import { tridiagonalVectors } from "./tridiagonal_vectors.ts";

/** The largest eigenvalues of a symmetric matrix, with their eigenvectors. */
export interface Eigen {
  /** Descending. */
  readonly values: number[];
  /** The vectors in the same order, as the columns of panels. */
  readonly panels: Float32Array[];
}

/** Where the parts of a problem lie in the kernels' memory. */
type Places = Record<"matrix" | "v" | "w" | "panel", number>;

/**
 * Solves symmetric eigenproblems. Reflections make the matrix tridiagonal. Only the wanted vectors of that are found,
 * and reflected back.
 */
export class Eigensolver {
  readonly #kernels = createKernels(0);

  /**
   * The `count` largest. `rows[i]` ends with the diagonal entry of row `i`, and may leave out zeros at its start. There
   * is an even number of rows.
   */
  solve(rows: readonly Float32Array[], count: number): Eigen {
    const size = rows.length;
    const at = this.#makeRoom(size);
    const matrix = this.#reduce(rows, at);
    const scale = scaleToOne(matrix);
    const values = tridiagonalValues(matrix).subarray(0, count);
    const vectors = tridiagonalVectors(matrix, values);
    const panels = [];
    for (let first = 0; first < vectors.length; first += WIDTH) {
      panels.push(this.#reflectBack(vectors.slice(first, first + WIDTH), size, at));
    }
    return { values: Array.from(values, (value) => value * scale), panels };
  }

  #makeRoom(size: number): Places {
    const layout = new Layout();
    const at = {
      matrix: layout.take(8 * size * size),
      v: layout.take(8 * size),
      w: layout.take(8 * size),
      panel: layout.take(4 * WIDTH * size),
    };
    growTo(this.#kernels, layout.end);
    return at;
  }

  /** The tridiagonal form. Its reflections stay in the kernels' memory. */
  #reduce(rows: readonly Float32Array[], at: Places): Tridiagonal {
    const size = rows.length;
    const matrix = new Float64Array(this.#kernels.memory.buffer, at.matrix, size * size).fill(0);
    rows.forEach((row, i) => matrix.set(row, size * i + i + 1 - row.length));
    for (let i = 0; i < size; i += 2) matrix[size * i + i + 1] = matrix[size * (i + 1) + i];
    const couplings = new Float64Array(size);
    for (let row = size - 1; row > 0; row--) {
      couplings[row - 1] = this.#kernels.reduceRow(at.matrix, 8 * size, row, at.v, at.w);
    }
    return { diagonal: new Float64Array(size).map((_, row) => matrix[size * row + row]), couplings };
  }

  /** A panel of the matrix's own eigenvectors, from those of its tridiagonal form. */
  #reflectBack(vectors: readonly Float64Array[], size: number, at: Places): Float32Array {
    const panel = new Float32Array(this.#kernels.memory.buffer, at.panel, WIDTH * size).fill(0);
    for (const [column, vector] of vectors.entries()) {
      for (let row = 0; row < size; row++) panel[WIDTH * row + column] = vector[row];
    }
    for (let row = 1; row < size; row++) this.#kernels.reflectRows(at.panel, row, at.matrix + 8 * size * row);
    return panel.slice();
  }
}

/** Divides a matrix by the magnitude of its largest entry, and returns that. */
function scaleToOne({ diagonal, couplings }: Tridiagonal): number {
  const largest = Math.max(largestOf(diagonal), largestOf(couplings));
  if (largest === 0) return 1;
  for (let row = 0; row < diagonal.length; row++) {
    diagonal[row] /= largest;
    couplings[row] /= largest;
  }
  return largest;
}

function largestOf(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}
