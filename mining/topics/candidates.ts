// The first stage of a fit: more topics than are wanted, by least squares, started from the SVD.
import type { PackedMatrix } from "../../internal/sparse.ts";
import { type Svd, truncatedSvd } from "../../lsa/svd/truncated_svd.ts";
import { Factors } from "./factors.ts";

/** A start needs only the rough directions. */
const SVD_TOLERANCE = 0.5;
const STEPS = 15;
/** Each step goes on by this share of the last one, which about halves the steps that are needed. */
const MOMENTUM = 0.5;
/** The first steps are too wild to go on with. */
const PLAIN_STEPS = 2;

/** Up to `count` non-negative factors of a matrix that has some entry. */
export function findCandidates(matrix: PackedMatrix, count: number, seed: number): Factors {
  const svd = truncatedSvd(matrix, { rank: count, tolerance: SVD_TOLERANCE, seed });
  const factors = new Factors(matrix, svd.rank);
  for (let k = 0; k < svd.rank; k++) startFromSvd(factors, svd, k);
  const previous = factors.w.slice();
  for (let step = 0; step < STEPS; step++) {
    extrapolate(factors.w, previous, step > PLAIN_STEPS ? MOMENTUM : 0);
    factors.lowerSquares();
  }
  return factors;
}

/** NNDSVD (Boutsidis and Gallopoulos): a pair of singular vectors gives its positive or its negative parts. */
function startFromSvd({ w, h, stride }: Factors, { u, s, v, rank }: Svd, k: number): void {
  const lengthOfPart = (vectors: ArrayLike<number>, sign: number): number => {
    let squares = 0;
    for (let at = k; at < vectors.length; at += rank) squares += Math.max(0, sign * vectors[at]) ** 2;
    return Math.sqrt(squares);
  };
  const [positive, negative] = [1, -1].map((sign) => lengthOfPart(u, sign) * lengthOfPart(v, sign));
  const sign = positive >= negative ? 1 : -1;
  const length = Math.sqrt(s[k] * Math.max(positive, negative));
  for (const [vectors, factor] of [[u, w], [v, h]]) {
    const scale = sign * length / lengthOfPart(vectors, sign);
    for (let row = 0; row < vectors.length / rank; row++) {
      factor[row * stride + k] = Math.max(0, scale * vectors[row * rank + k]);
    }
  }
}

function extrapolate(current: Float32Array, previous: Float32Array, momentum: number): void {
  for (let at = 0; at < current.length; at++) {
    const value = current[at];
    const moved = value + momentum * (value - previous[at]);
    // This is max(0, moved), without a branch that could not be foreseen.
    current[at] = 0.5 * (moved + Math.abs(moved));
    previous[at] = value;
  }
}
