/** Dunning's log-likelihood ratio G² for two things that occur `first` and `second` times in `total`, `both` together. */
export function evidence(both: number, first: number, second: number, total: number): number {
  const cells = xLogX(both) + xLogX(first - both) + xLogX(second - both) + xLogX(total - first - second + both);
  const margins = xLogX(first) + xLogX(total - first) + xLogX(second) + xLogX(total - second);
  return Math.max(0, 2 * (cells - margins + xLogX(total)));
}

function xLogX(x: number): number {
  return x > 0 ? x * Math.log(x) : 0;
}
