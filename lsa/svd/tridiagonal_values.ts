/** A symmetric tridiagonal matrix with no entry over 1 in magnitude. */
export interface Tridiagonal {
  readonly diagonal: Float64Array;
  /** `couplings[i]` joins rows i and i + 1. The last is 0. */
  readonly couplings: Float64Array;
}

/** Two rows are apart once the square of their coupling is under this. */
const NEGLIGIBLE = 1e-28;

/** The eigenvalues, descending, by the QL method in the form of Pal, Walker and Kahan, which needs no square roots. */
export function tridiagonalValues({ diagonal, couplings }: Tridiagonal): Float64Array {
  const values = diagonal.slice();
  const squares = couplings.map((coupling) => coupling * coupling);
  for (let first = 0; first < values.length; first++) {
    while (squares[first] > NEGLIGIBLE) sweep(values, squares, first, lastCoupled(squares, first));
  }
  return values.sort().reverse();
}

/** The last row of the run from `first` in which each is coupled to the next. */
function lastCoupled(squares: Float64Array, first: number): number {
  let last = first;
  while (squares[last] > NEGLIGIBLE) last++;
  return last;
}

/** Rotates each pair of rows from `last` up to `first`, which weakens the coupling of `first`. */
function sweep(diagonal: Float64Array, squares: Float64Array, first: number, last: number): void {
  const shift = wilkinsonShift(diagonal[first], diagonal[first + 1], squares[first]);
  let cosineSquare = 1;
  let sineSquare = 0;
  let shifted = diagonal[last] - shift;
  let pivotSquare = shifted * shifted;
  for (let row = last - 1; row >= first; row--) {
    const lengthSquare = pivotSquare + squares[row];
    const shiftedBelow = shifted;
    const cosineSquareBelow = cosineSquare;
    squares[row + 1] = sineSquare * lengthSquare;
    cosineSquare = pivotSquare / lengthSquare;
    sineSquare = squares[row] / lengthSquare;
    shifted = cosineSquare * (diagonal[row] - shift) - sineSquare * shiftedBelow;
    diagonal[row + 1] = shiftedBelow + (diagonal[row] - shifted);
    pivotSquare = cosineSquare === 0 ? cosineSquareBelow * squares[row] : shifted * shifted / cosineSquare;
  }
  squares[first] = sineSquare * pivotSquare;
  diagonal[first] = shift + shifted;
}

/** The eigenvalue of a 2 × 2 block that is nearer to its upper entry. */
function wilkinsonShift(upper: number, lower: number, couplingSquare: number): number {
  const halfGap = (lower - upper) / 2;
  const radius = Math.sqrt(halfGap * halfGap + couplingSquare);
  return upper - couplingSquare / (halfGap < 0 ? halfGap - radius : halfGap + radius);
}
