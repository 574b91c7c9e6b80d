import type { PackedMatrix } from "../../internal/sparse.ts";

/** The rows of a panel that one strip touches. So many fit in the processor's second cache, with room to spare. */
const STRIP_WIDTH = 5000;
/** A row of a strip should average this many entries, or going through the rows costs more than the cache saves. */
const LEAST_ENTRIES = 6;

/** A matrix cut into upright strips. Their rows are laid one after another, strip by strip, as one CSR matrix. */
export interface Strips {
  readonly strips: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** The strips of a matrix, or of its transpose if that is the taller. */
export function inStrips({ rows, columns, offsets, indices, values }: PackedMatrix): Strips {
  const isWide = rows < columns;
  const long = Math.max(rows, columns);
  const short = Math.min(rows, columns);
  const strips = Math.ceil(Math.min(short / STRIP_WIDTH, values.length / long / LEAST_ENTRIES));
  const firstRows = new Int32Array(short).map((_, index) => long * Math.floor(index * strips / short));
  const ends = new Int32Array(strips * long + 2);
  for (let row = 0; row < rows; row++) {
    for (let p = offsets[row]; p < offsets[row + 1]; p++) {
      ends[2 + (isWide ? firstRows[row] + indices[p] : firstRows[indices[p]] + row)]++;
    }
  }
  for (let i = 2; i < ends.length; i++) ends[i] += ends[i - 1];
  const newIndices = new Int32Array(values.length);
  const newValues = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let p = offsets[row]; p < offsets[row + 1]; p++) {
      const at = ends[1 + (isWide ? firstRows[row] + indices[p] : firstRows[indices[p]] + row)]++;
      newIndices[at] = isWide ? row : indices[p];
      newValues[at] = values[p];
    }
  }
  return { strips, offsets: ends.subarray(0, -1), indices: newIndices, values: newValues };
}
