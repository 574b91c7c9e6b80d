import type { SparseMatrix } from "../../core/model.ts";
import { WIDTH } from "./layout.ts";

/** The rows of a panel that one strip touches: 2 MB, which stay in the processor's caches. Narrower strips are slower. */
const STRIP_WIDTH = 32_768;
/** A row of a strip should average this many entries, or going through the rows costs more than the cache saves. */
const LEAST_ENTRIES = 6;

/** The bytes of an entry: where its column's row lies in a panel, and its value. */
export const ENTRY_BYTES = 8;

/**
 * A matrix, or its transpose if that is the taller, cut into upright strips. Their rows are laid one after another,
 * strip by strip, as one sparse matrix.
 */
export class Strips {
  readonly count: number;
  /** The rows and the columns of the taller form. */
  readonly long: number;
  readonly short: number;
  readonly #matrix: SparseMatrix;
  /** An entry's row among those of all strips is the sum of a part for its row and a part for its column. */
  readonly #rowParts: Int32Array;
  readonly #columnParts: Int32Array;

  constructor(matrix: SparseMatrix) {
    const { rows, columns, values } = matrix;
    const long = Math.max(rows, columns);
    const short = Math.min(rows, columns);
    const count = Math.ceil(Math.min(short / STRIP_WIDTH, values.length / long / LEAST_ENTRIES));
    const stripStarts = new Int32Array(short).map((_, index) => long * Math.floor(index * count / short));
    const withinStrip = new Int32Array(long).map((_, index) => index);
    this.count = count;
    this.long = long;
    this.short = short;
    this.#matrix = matrix;
    this.#rowParts = rows < columns ? stripStarts : withinStrip;
    this.#columnParts = rows < columns ? withinStrip : stripStarts;
  }

  /** Writes the strips as the kernels take them, at two addresses in `memory`. Each value is divided by `divisor`. */
  write(memory: ArrayBuffer, offsetsAt: number, entriesAt: number, divisor: number): void {
    const starts = this.#starts(entriesAt);
    new Int32Array(memory, offsetsAt).set(starts);
    this.#writeEntries(memory, starts, divisor);
  }

  /** The address of each row's first entry, and then the end of the last row. */
  #starts(entriesAt: number): Int32Array {
    const { rows, offsets, indices } = this.#matrix;
    const columnParts = this.#columnParts;
    const starts = new Int32Array(this.count * this.long + 1);
    for (let row = 0; row < rows; row++) {
      const next = this.#rowParts[row] + 1;
      const end = offsets[row + 1];
      for (let entry = offsets[row]; entry < end; entry++) starts[next + columnParts[indices[entry]]] += ENTRY_BYTES;
    }
    starts[0] = entriesAt;
    for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
    return starts;
  }

  #writeEntries(memory: ArrayBuffer, cursors: Int32Array, divisor: number): void {
    const { rows, columns, offsets, indices, values } = this.#matrix;
    const columnParts = this.#columnParts;
    const isWide = rows < columns;
    const integers = new Int32Array(memory);
    const floats = new Float32Array(memory);
    for (let row = 0; row < rows; row++) {
      const rowPart = this.#rowParts[row];
      const end = offsets[row + 1];
      for (let entry = offsets[row]; entry < end; entry++) {
        const column = indices[entry];
        const stripRow = rowPart + columnParts[column];
        const word = cursors[stripRow] >>> 2;
        cursors[stripRow] += ENTRY_BYTES;
        integers[word] = 4 * WIDTH * (isWide ? row : column);
        floats[word + 1] = values[entry] / divisor;
      }
    }
  }
}
