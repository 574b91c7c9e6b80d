/** A word that carries meaning. */
export const WORD = 0;
export const STOP_WORD = 1;
/** A character or a pair of characters, or a compound or an address taken whole. */
export const SUB_WORD = 2;
/** A word as it was written, where its term differs: `running` beside `run`. It serves prefixes, typos and labels. */
export const SPELLING = 3;
/** A title as a whole. Like a spelling, it has no weight, and is no part of a text's length. */
export const HEADING = 4;
export const KIND_MASK = 7;
/** Added to a kind: the term is a link in the chain that phrases are matched against. */
export const IN_SEQUENCE = 8;
/** Added to a kind: the term is another way to find a word that has a term of its own. Mining does not see it. */
export const VARIANT = 16;
/** Added to a variant: it says less than its word, as 3.12 does of 3.12.4, so a query for the word does not settle for it. */
export const BROADER = 32;

/** The text of the sub-word that every negation has. */
export const NEGATION = "¬";

/** Whether terms of a kind are dimensions of a text's vector. */
export function hasWeight(kind: number): boolean {
  return kind < SPELLING;
}

/**
 * Receives one term: `units[from..to)`, which came from `start..end` of the text. `role` is its kind, perhaps with
 * the flags above. The units are valid only during the call. An analyzer never gives two terms the same `serial`, so
 * where there is one, a sink can know a term again without reading it.
 */
export type TermSink = (
  units: Uint16Array,
  from: number,
  to: number,
  role: number,
  start: number,
  end: number,
  serial?: number,
) => void;

/** A term as one string: a letter for its kind, and then its text. */
export type TermKey = string;

const KIND_LETTERS = "wsgft";

/** The kinds in the order of their keys. */
export const KINDS_IN_ORDER: readonly number[] = [SPELLING, SUB_WORD, STOP_WORD, HEADING, WORD];

export function keyOf(kind: number, text: string): TermKey {
  return KIND_LETTERS[kind] + text;
}

// The keys of short terms seen lately. A string that has been a map's key already has its hash, which is slow to make.
const RECENT_BITS = 13;
const recentKeys: TermKey[] = new Array(1 << RECENT_BITS).fill("");

/** The key of `units[from..to)`. */
export function keyOfUnits(kind: number, units: Uint16Array, from: number, to: number): TermKey {
  if (to - from > 2) return keyOf(kind, unitsToString(units, from, to));
  const letter = KIND_LETTERS.charCodeAt(kind);
  const first = units[from];
  const last = units[to - 1];
  const length = to - from;
  const mixed = Math.imul((first << 16) ^ last ^ ((kind + length) << 13), 0x9e3779b1);
  const bucket = mixed >>> (32 - RECENT_BITS);
  const key = recentKeys[bucket];
  const isSame = key.length === 1 + length && key.charCodeAt(0) === letter && key.charCodeAt(1) === first &&
    key.charCodeAt(length) === last;
  if (isSame) return key;
  recentKeys[bucket] = length === 1 ? String.fromCharCode(letter, first) : String.fromCharCode(letter, first, last);
  return recentKeys[bucket];
}

/** Whether `units[from..to)` can be `packed`. Terms of one and two units come at random, so no branch tells them apart. */
export function isShort(units: Uint16Array, from: number, to: number): boolean {
  const hasOneOrTwo = ((to - from - 1) >>> 1) === 0;
  return hasOneOrTwo && units[to - 1] !== 0;
}

/** A short term as one number: its first unit, and below that its second or 0. */
export function packed(units: Uint16Array, from: number, to: number): number {
  const allOnesIfTwo = from + 1 - to;
  return (units[from] << 16) | (units[to - 1] & allOnesIfTwo);
}

/** The key of a term of two units, or of one if `second` is 0. */
export function keyOfPair(kind: number, first: number, second: number): TermKey {
  const letter = KIND_LETTERS.charCodeAt(kind);
  return second === 0 ? String.fromCharCode(letter, first) : String.fromCharCode(letter, first, second);
}

export function kindOf(key: TermKey): number {
  let kind = 0;
  while (kind < HEADING && KIND_LETTERS.charCodeAt(kind) !== key.charCodeAt(0)) kind++;
  return kind;
}

export function textOf(key: TermKey): string {
  return key.slice(1);
}

export function unitsToString(units: Uint16Array, from: number, to: number): string {
  let text = "";
  for (let i = from; i < to; i++) text += String.fromCharCode(units[i]);
  return text;
}
