import type { TermTable } from "../../text/term_table.ts";
import type { Pattern } from "./plan.ts";

/** The words and spellings that a pattern matches, each with the number of edits that it took. */
export function expandPattern(
  { type, text, distance, kinds: wantedKinds }: Pattern,
  terms: TermTable,
): Map<number, number> {
  const { units, offsets, kinds, size } = terms;
  const wanted = Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0));
  const rows = [0, 1, 2].map(() => new Int32Array(wanted.length + 1));
  const mask = wantedKinds.reduce((bits, kind) => bits | 1 << kind, 0);
  const found = new Map<number, number>();
  for (let term = 0; term < size; term++) {
    if ((mask >> kinds[term] & 1) === 0) continue;
    const from = offsets[term], length = offsets[term + 1] - from;
    if (length < wanted.length - distance || (type === "fuzzy" && length > wanted.length + distance)) continue;
    if (type === "prefix") {
      let same = 0;
      while (same < wanted.length && units[from + same] === wanted[same]) same++;
      if (same === wanted.length) found.set(term, 0);
    } else {
      const edits = editDistance(wanted, units, from, length, distance, rows);
      if (edits <= distance) found.set(term, edits);
    }
  }
  return found;
}

/** Insertions, deletions, substitutions and swaps of neighbours. It gives up once the count must exceed `most`. */
function editDistance(
  a: Uint16Array,
  b: Uint16Array,
  from: number,
  length: number,
  most: number,
  rows: Int32Array[],
): number {
  let before = rows[0], previous = rows[1], current = rows[2];
  for (let j = 0; j <= a.length; j++) previous[j] = j;
  for (let i = 1; i <= length; i++) {
    const unit = b[from + i - 1];
    let least = current[0] = i;
    for (let j = 1; j <= a.length; j++) {
      let edits = Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + Number(unit !== a[j - 1]));
      if (i > 1 && j > 1 && unit === a[j - 2] && b[from + i - 2] === a[j - 1]) {
        edits = Math.min(edits, before[j - 2] + 1);
      }
      current[j] = edits;
      if (edits < least) least = edits;
    }
    if (least > most) return least;
    const spare = before;
    before = previous, previous = current, current = spare;
  }
  return previous[a.length];
}
