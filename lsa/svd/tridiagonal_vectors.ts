import { seededRandom } from "../../internal/random.ts";
import type { Tridiagonal } from "./tridiagonal_values.ts";

/** The shift misses its eigenvalue by this, so that it favours all copies of a value alike. */
const MISS = 1e-12;
/** Iteration alone does not tell apart the vectors of eigenvalues this close. */
const CLOSE = 1e-8;
const ITERATIONS = 2;
/** Stands in for a smaller pivot, of which only rounding errors are known. */
const LEAST_PIVOT = 1e-17;

/** Orthonormal eigenvectors for the leading eigenvalues, which are given in descending order, by inverse iteration. */
export function tridiagonalVectors(matrix: Tridiagonal, values: Float64Array): Float64Array[] {
  const size = matrix.diagonal.length;
  // Each vector starts from a different stretch of this.
  const random = seededRandom(1);
  const noise = new Float64Array(size + values.length).map(() => random() - 0.5);
  const work = new Float64Array(3 * size);
  const vectors: Float64Array[] = [];
  let firstClose = 0;
  for (const [index, value] of values.entries()) {
    while (values[firstClose] > value + CLOSE) firstClose++;
    const close = vectors.slice(firstClose);
    const vector = noise.slice(index, index + size);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      eliminate(matrix, value + MISS, vector, work);
      substituteBack(work, vector);
      for (const other of close) removePart(vector, other);
    }
    normalize(vector);
    vectors.push(vector);
  }
  return vectors;
}

/**
 * Gaussian elimination on (matrix − shift) x = vector, with exchanges of rows. `triangle` gets three numbers a row: one
 * over its pivot, and the two entries after that.
 */
function eliminate(
  { diagonal, couplings }: Tridiagonal,
  shift: number,
  vector: Float64Array,
  triangle: Float64Array,
): void {
  const last = diagonal.length - 1;
  let pivot = diagonal[0] - shift;
  let beside = couplings[0];
  for (let row = 0; row < last; row++) {
    const below = couplings[row];
    const nextDiagonal = diagonal[row + 1] - shift;
    const nextCoupling = couplings[row + 1];
    const entry = vector[row];
    if (Math.abs(below) > Math.max(Math.abs(pivot), LEAST_PIVOT)) {
      const factor = pivot / below;
      setRow(triangle, row, below, nextDiagonal, nextCoupling);
      pivot = beside - factor * nextDiagonal;
      beside = -factor * nextCoupling;
      vector[row] = vector[row + 1];
      vector[row + 1] = entry - factor * vector[row];
    } else {
      const factor = below / usable(pivot);
      setRow(triangle, row, usable(pivot), beside, 0);
      pivot = nextDiagonal - factor * beside;
      beside = nextCoupling;
      vector[row + 1] -= factor * entry;
    }
  }
  setRow(triangle, last, usable(pivot), 0, 0);
}

function usable(pivot: number): number {
  return Math.abs(pivot) < LEAST_PIVOT ? LEAST_PIVOT : pivot;
}

function setRow(triangle: Float64Array, row: number, pivot: number, second: number, third: number): void {
  triangle[3 * row] = 1 / pivot;
  triangle[3 * row + 1] = second;
  triangle[3 * row + 2] = third;
}

function substituteBack(triangle: Float64Array, vector: Float64Array): void {
  let next = 0;
  let afterNext = 0;
  for (let row = vector.length - 1; row >= 0; row--) {
    const entry = (vector[row] - triangle[3 * row + 2] * afterNext - triangle[3 * row + 1] * next) * triangle[3 * row];
    vector[row] = entry;
    afterNext = next;
    next = entry;
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function removePart(vector: Float64Array, unit: Float64Array): void {
  const part = dot(vector, unit);
  for (let i = 0; i < vector.length; i++) vector[i] -= part * unit[i];
}

function normalize(vector: Float64Array): void {
  const scale = 1 / Math.sqrt(dot(vector, vector));
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
}
