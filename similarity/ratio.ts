/** A quotient, or 0 where the denominator is 0. */
export function ratio(numerator: number, denominator: number): number {
  return denominator === 0 ? 0 : numerator / denominator;
}

/** A bound on `ratio` when the denominator is at least `leastDenominator`. */
export function ratioBound(maxNumerator: number, leastDenominator: number): number {
  return maxNumerator <= 0 && leastDenominator === 0 ? 0 : maxNumerator / leastDenominator;
}
