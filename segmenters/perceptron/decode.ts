import { CAPACITY } from "../word_graph.ts";
import * as features from "./features.ts";

// Local copies: V8 folds these into the loops, but reads an import afresh each time.
const { BEGIN, CUT, END, FEATURES, JOINED, MIDDLE, SINGLE, TAGS } = features;
const scores = new Int32Array(TAGS * CAPACITY);
const previous = new Uint8Array(TAGS * CAPACITY);
/** Atoms are scored this many at a time, so that the rows read ahead for them are still at hand. */
const BLOCK = 64;
const FORBIDDEN = -1 << 27;

/** The place in `weights` of a feature's four weights. The number of rows is a power of two. */
export function rowOf(feature: number, weights: Int16Array): number {
  return feature << 2 & weights.length - 1;
}

/** The feature whose row holds the weight of each tag following `tag`. */
export function transitionFeature(tag: number): number {
  return 0x5bd1e995 + tag;
}

/** The atoms of a text, as `decode` needs them. */
export interface Sequence {
  readonly size: number;
  readonly features: Int32Array;
  readonly joints: Uint8Array;
}

/**
 * Writes the best tagging into `tags`. In training, the tags in `gold` lose `margin`, so that a narrow win still counts
 * as a mistake.
 */
export function decode(weights: Int16Array, sequence: Sequence, tags: Uint8Array, gold?: Uint8Array, margin = 0): void {
  for (let from = 0; from < sequence.size; from += BLOCK) {
    score(weights, sequence, from, Math.min(sequence.size, from + BLOCK));
  }
  for (let i = 0; gold !== undefined && i < sequence.size; i++) scores[TAGS * i + gold[i]] -= margin;
  viterbi(weights, sequence.size, tags);
}

function score(weights: Int16Array, { features, joints }: Sequence, from: number, to: number): void {
  const mask = weights.length - 1;
  // Rows outside the processor's cache arrive several times faster when a loop does nothing but ask for them. These are
  // the features that have not been met at an earlier atom.
  let seen = 0;
  for (let end = FEATURES * (from + 1); end <= FEATURES * to; end += FEATURES) {
    seen ^= weights[features[end - 1] << 2 & mask] ^ weights[features[end - 2] << 2 & mask] ^
      weights[features[end - 3] << 2 & mask] ^ weights[features[end - 4] << 2 & mask] ^
      weights[features[end - 8] << 2 & mask];
  }
  scores[TAGS * from] = seen;
  for (let i = from, at = FEATURES * from; i < to; i++) {
    let begin = 0;
    let middle = 0;
    let end = 0;
    let single = 0;
    for (const stop = at + FEATURES; at < stop; at++) {
      const row = features[at] << 2 & mask;
      begin = begin + weights[row | BEGIN] | 0;
      middle = middle + weights[row | MIDDLE] | 0;
      end = end + weights[row | END] | 0;
      single = single + weights[row | SINGLE] | 0;
    }
    const opens = joints[i] === JOINED ? FORBIDDEN : 0;
    const goesOn = joints[i] === CUT ? FORBIDDEN : 0;
    scores[TAGS * i + BEGIN] = begin + opens;
    scores[TAGS * i + SINGLE] = single + opens;
    scores[TAGS * i + MIDDLE] = middle + goesOn;
    scores[TAGS * i + END] = end + goesOn;
  }
}

function viterbi(weights: Int16Array, size: number, tags: Uint8Array): void {
  const follow = (before: number, tag: number) => weights[rowOf(transitionFeature(before), weights) + tag];
  const endBegin = follow(END, BEGIN);
  const singleBegin = follow(SINGLE, BEGIN);
  const endSingle = follow(END, SINGLE);
  const singleSingle = follow(SINGLE, SINGLE);
  const beginMiddle = follow(BEGIN, MIDDLE);
  const middleMiddle = follow(MIDDLE, MIDDLE);
  const beginEnd = follow(BEGIN, END);
  const middleEnd = follow(MIDDLE, END);
  // Invariant: these are the scores of the best taggings that end in each tag. A word opens only after one has closed.
  let begin = FORBIDDEN;
  let middle = FORBIDDEN;
  let end = FORBIDDEN;
  let single = 0;
  for (let at = 0; at < TAGS * size; at += TAGS) {
    const nextBegin = better(at + BEGIN, END, end + endBegin, single + singleBegin);
    const nextSingle = better(at + SINGLE, END, end + endSingle, single + singleSingle);
    const nextMiddle = better(at + MIDDLE, BEGIN, begin + beginMiddle, middle + middleMiddle);
    const nextEnd = better(at + END, BEGIN, begin + beginEnd, middle + middleEnd);
    // Only differences matter, and this keeps the sums within 32 bits.
    const top = larger(larger(nextBegin, nextSingle), larger(nextMiddle, nextEnd));
    begin = nextBegin - top;
    middle = nextMiddle - top;
    end = nextEnd - top;
    single = nextSingle - top;
  }
  for (let i = size - 1, tag = end > single ? END : SINGLE; i >= 0; tag = previous[TAGS * i-- + tag]) tags[i] = tag;
}

/** The score at `at` by the better of two ways: from `tag`, or from the tag numbered after it. */
function better(at: number, tag: number, first: number, second: number): number {
  previous[at] = tag + (first - second >>> 31);
  return larger(first, second) + scores[at] | 0;
}

/** `Math.max` without its branches. */
function larger(a: number, b: number): number {
  return a - (a - b & a - b >> 31) | 0;
}
