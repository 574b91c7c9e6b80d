// How much a term counts before any weight is learnt.

const K = (globalThis as { K?: Record<string, number> }).K ?? {};

/**
 * Turns a table of how many examples of each label hold each term into one of zero weights and squared scales.
 * `totals` has the number of entries that each label's examples have.
 */
export function countsToScales(table: Float32Array, totals: Float64Array, rows: number): void {
  const labels = totals.length;
  const all = totals.reduce((sum, total) => sum + total, 0);
  const { idf = 1, nb = 1, floor = 0.5, smooth = 1 } = K;
  for (let at = 0; at < table.length; at += labels + 1) {
    let holders = 0;
    for (let label = 0; label < labels; label++) holders += table[at + label];
    let most = 1;
    for (let label = 0; label < labels; label++) {
      const count = table[at + label];
      if (count === 0) continue;
      const share = totals[label] / all;
      const ratio = (count / share + 2 * smooth) / ((holders - count) / (1 - share + 1e-9) + 2 * smooth);
      most = Math.max(most, ratio);
      table[at + label] = 0;
    }
    const scale = (1 + Math.log(rows / holders)) ** idf * (floor + Math.log(most)) ** nb;
    table[at + labels] = holders === 0 ? 0 : scale * scale;
  }
}
