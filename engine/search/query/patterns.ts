import { keyOf, kindOf, type TermKey } from "../../../text/term.ts";
import type { IndexReader } from "../../index/reader.ts";
import type { Pattern } from "./conditions.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** The terms of an index that a pattern matches, each with the number of edits that it took. */
export function expandInIndex(pattern: Pattern, index: IndexReader): Map<TermKey, number> {
  const { type, text, isGuess } = pattern;
  const beginningWith = (start: string) => heldAmong(pattern, index, (kind) => index.keys(keyOf(kind, start)));
  if (type === "prefix") return beginningWith(text);
  if (!isGuess) return beginningWith("");
  // People seldom miss the first letter, and trying others means look-ups all over the dictionary.
  const likely = beginningWith(text[0]);
  if (likely.size > 0) return likely;
  const rest = text.slice(1);
  const others = [
    rest,
    rest[0] + text[0] + rest.slice(1),
    ...ALPHABET.flatMap((letter) => [letter + rest, letter + text]),
  ];
  return heldAmong(pattern, index, (kind) => others.map((word) => keyOf(kind, word)));
}

function heldAmong(
  pattern: Pattern,
  index: IndexReader,
  keysOf: (kind: number) => readonly TermKey[],
): Map<TermKey, number> {
  const matched = pattern.kinds.flatMap((kind) => [...expandPattern(pattern, keysOf(kind))]);
  return new Map(matched.filter(([key]) => index.has(key)));
}

/** Those of `keys` that a pattern matches, each with the number of edits that it took. */
export function expandPattern({ type, text, distance, kinds }: Pattern, keys: Iterable<TermKey>): Map<TermKey, number> {
  const rows = [0, 1, 2].map(() => new Int32Array(text.length + 1));
  const found = new Map<TermKey, number>();
  for (const key of keys) {
    const canMatch = type === "prefix" ? key.startsWith(text, 1) : Math.abs(key.length - 1 - text.length) <= distance;
    if (!canMatch || !kinds.includes(kindOf(key))) continue;
    const edits = type === "prefix" ? 0 : editDistance(text, key, distance, rows);
    if (edits <= distance) found.set(key, edits);
  }
  return found;
}

/** Insertions, deletions, substitutions and swaps of neighbours. It gives up once the count must exceed `most`. */
function editDistance(text: string, key: TermKey, most: number, rows: readonly Int32Array[]): number {
  for (let j = 0; j <= text.length; j++) rows[0][j] = j;
  // The key's text begins at 1, after its kind.
  for (let i = 1; i < key.length; i++) {
    const current = rows[i % 3];
    const previous = rows[(i + 2) % 3];
    const before = rows[(i + 1) % 3];
    const unit = key.charCodeAt(i);
    current[0] = i;
    let least = i;
    for (let j = 1; j <= text.length; j++) {
      const own = text.charCodeAt(j - 1);
      let edits = Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + Number(unit !== own));
      const isSwap = i > 1 && j > 1 && unit === text.charCodeAt(j - 2) && key.charCodeAt(i - 1) === own;
      if (isSwap) edits = Math.min(edits, before[j - 2] + 1);
      current[j] = edits;
      least = Math.min(least, edits);
    }
    if (least > most) return least;
  }
  return rows[(key.length - 1) % 3][text.length];
}
