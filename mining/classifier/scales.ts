// How much a term counts before any weight is learnt: its idf, raised by its naive-Bayes ratio for the label that it
// favours most (after Wang and Manning, 2012). One scale serves all labels, so that they can be learnt together.

/** Added to both sides of a ratio, so that a term in a few examples does not look decisive. */
const SMOOTHING = 1;
/** What a term that favours no label still counts for. */
const FLOOR = 0.75;

/**
 * Turns a table of how many examples of each label hold each term into one of zero weights and squared scales.
 * `totals` has the number of entries that each label's examples have.
 */
export function countsToScales(table: Float32Array, totals: Float64Array, rows: number): void {
  const labels = totals.length;
  const all = totals.reduce((sum, total) => sum + total, 0);
  const shares = totals.map((total) => total / (all + 1));
  for (let at = 0; at < table.length; at += labels + 1) {
    let holders = 0;
    for (let label = 0; label < labels; label++) holders += table[at + label];
    if (holders === 0) continue;
    let bestRatio = 1;
    for (let label = 0; label < labels; label++) {
      const count = table[at + label];
      if (count === 0) continue;
      const inside = count / shares[label] + SMOOTHING;
      const outside = (holders - count) / (1 - shares[label]) + SMOOTHING;
      bestRatio = Math.max(bestRatio, inside / outside);
      table[at + label] = 0;
    }
    const scale = (1 + Math.log(rows / holders)) * (FLOOR + Math.log(bestRatio));
    table[at + labels] = scale * scale;
  }
}
