// Comparisons as arithmetic, for the loops that run once for each character. Their outcomes are too irregular for the
// processor to predict, and a wrong guess costs as much as a whole turn of such a loop.
//
// In the same loops, `| 0` after a sum spares V8 a check for overflow.

/** 1 if `a < b`, else 0. Their difference must fit in 32 bits. */
export function oneIfLess(a: number, b: number): number {
  return (a - b) >>> 31;
}

/** 1 if `a > 0`, else 0. */
export function oneIfPositive(a: number): number {
  return (0 - a) >>> 31;
}

/** 1 if two numbers, neither negative, are equal, else 0. */
export function oneIfEqual(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}

/** `ifOne` or `ifZero`, as `bit` is 1 or 0. */
export function select(bit: number, ifOne: number, ifZero: number): number {
  return ifZero ^ ((ifOne ^ ifZero) & (0 - bit));
}

/** The larger of two numbers whose difference fits in 32 bits. */
export function larger(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (a - (difference & (difference >> 31))) | 0;
}
