import { LIMITS, overLimit } from "../../core/limits.ts";

/** A ≈ U Σ Vᵀ, with U and V in rows of `s.length` numbers. */
export interface Factors {
  u: Float32Array | Float64Array;
  s: Float64Array;
  v: Float32Array | Float64Array;
}

/** Of entries that are equal but for rounding, the first counts as the largest. A later one must pass it by this. */
const CLEARLY_LARGER = 1.0001;

/** Turns pairs of vectors round, so that the entry of the largest magnitude in each column of U is positive. */
export function fixSigns({ u, s, v }: Factors): void {
  const negative = negativeColumns(u, s.length);
  negateColumns(u, s.length, negative);
  negateColumns(v, s.length, negative);
}

function negativeColumns(vectors: Factors["u"], rank: number): number[] {
  const peaks = new Float64Array(rank);
  const toBeat = new Float64Array(rank);
  for (let start = 0; start < vectors.length; start += rank) {
    for (let column = 0; column < rank; column++) {
      const entry = vectors[start + column];
      if (Math.abs(entry) <= toBeat[column]) continue;
      peaks[column] = entry;
      toBeat[column] = CLEARLY_LARGER * Math.abs(entry);
    }
  }
  return [...peaks.keys()].filter((column) => peaks[column] < 0);
}

function negateColumns(vectors: Factors["u"], rank: number, columns: readonly number[]): void {
  for (let start = 0; start < vectors.length; start += rank) {
    for (let i = 0; i < columns.length; i++) vectors[start + columns[i]] *= -1;
  }
}

/** U Σ Vᵀ, in rows. */
export function multiplyOut({ u, s, v }: Factors, rows: number, columns: number): Float64Array {
  const bytes = 8 * rows * columns;
  if (bytes > LIMITS.svdMemory) throw overLimit("multiply the SVD out", "its size in bytes", bytes, LIMITS.svdMemory);
  const product = new Float64Array(rows * columns);
  const rank = s.length;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let sum = 0;
      for (let k = 0; k < rank; k++) sum += u[row * rank + k] * s[k] * v[column * rank + k];
      product[row * columns + column] = sum;
    }
  }
  return product;
}
