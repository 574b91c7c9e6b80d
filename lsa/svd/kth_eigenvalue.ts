const PRECISION = 1e-5;

/**
 * The k-th largest eigenvalue of a symmetric band matrix, to about five digits, at a small part of the cost of finding
 * them all. `rows[i]` holds row `i` up to the diagonal, and it lies between `least` and `most`.
 */
export function kthEigenvalue(
  rows: readonly Float64Array[],
  band: number,
  k: number,
  least: number,
  most: number,
): number {
  const factors = rows.map(() => new Float64Array(band));
  const pivots = new Float64Array(rows.length);
  const scaled = new Float64Array(band);
  // By Sylvester's law, as many eigenvalues lie above `shift` as there are positive pivots in LDLᵀ of the shifted matrix.
  function countAbove(shift: number): number {
    let count = 0;
    rows.forEach((row, i) => {
      const own = factors[i];
      const first = Math.max(0, i - band);
      let pivot = row[i] - shift;
      for (let j = first; j < i; j++) {
        const other = factors[j];
        let entry = row[j];
        for (let m = first; m < j; m++) entry -= scaled[m - first] * other[m - j + band];
        scaled[j - first] = entry;
        pivot -= entry * (own[j - i + band] = entry / pivots[j]);
      }
      pivots[i] = pivot || least * 1e-9;
      if (pivot > 0) count++;
    });
    return count;
  }
  while (most > least * (1 + PRECISION)) {
    const middle = Math.sqrt(least * most);
    if (countAbove(middle) >= k) least = middle;
    else most = middle;
  }
  return least;
}
