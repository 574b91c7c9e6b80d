// Finds the best tagging of a window's atoms, by Viterbi's algorithm.
import * as branchless from "../branchless.ts";
import { CAPACITY } from "../graph/word_graph.ts";
import * as featureSet from "./features.ts";
import * as tagging from "./tags.ts";

// Local copies, which V8 compiles into the loops.
const { larger, oneIfLess } = branchless;
const { FEATURES } = featureSet;
const { BEGIN, CUT, END, JOINED, MIDDLE, SINGLE, TAGS } = tagging;

// For each atom and tag: its score, and the tag before it in the best tagging that has it.
const scores = new Int32Array(TAGS * CAPACITY);
const previous = new Uint8Array(TAGS * CAPACITY);
/** Atoms are scored this many at a time, so that the rows read ahead for them are still at hand. */
const BLOCK = 64;
/** The score of a tag that a settled joint rules out. */
const FORBIDDEN = -(1 << 27);

/** The place in `weights` of a feature's four weights. The number of rows is a power of two. */
export function rowOf(feature: number, weights: Int16Array): number {
  return rowWithin(feature, weights.length - 1);
}

function rowWithin(feature: number, mask: number): number {
  return (feature << 2) & mask;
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
    const to = Math.min(sequence.size, from + BLOCK);
    readAhead(weights, sequence.features, from, to);
    score(weights, sequence, from, to);
  }
  if (gold !== undefined) {
    for (let i = 0; i < sequence.size; i++) scores[TAGS * i + gold[i]] -= margin;
  }
  const lastTag = viterbi(weights, sequence.size);
  followBack(lastTag, sequence.size, tags);
}

/**
 * Rows outside the processor's cache arrive several times faster when a loop does nothing but ask for them. This asks
 * for those of the features that have not been met at an earlier atom.
 */
function readAhead(weights: Int16Array, features: Int32Array, from: number, to: number): void {
  const mask = weights.length - 1;
  let seen = 0;
  for (let at = FEATURES * from; at < FEATURES * to; at += FEATURES) {
    seen ^= weights[rowWithin(features[at + 7], mask)];
    seen ^= weights[rowWithin(features[at + 11], mask)];
    seen ^= weights[rowWithin(features[at + 12], mask)];
    seen ^= weights[rowWithin(features[at + 13], mask)];
    seen ^= weights[rowWithin(features[at + 14], mask)];
  }
  // Stored only so that V8 does not drop the reads. `score` writes over it.
  scores[TAGS * from] = seen;
}

function score(weights: Int16Array, { features, joints }: Sequence, from: number, to: number): void {
  const mask = weights.length - 1;
  for (let i = from; i < to; i++) {
    let begin = 0;
    let middle = 0;
    let end = 0;
    let single = 0;
    const stop = FEATURES * (i + 1);
    for (let at = FEATURES * i; at < stop; at++) {
      const row = rowWithin(features[at], mask);
      begin = (begin + weights[row | BEGIN]) | 0;
      middle = (middle + weights[row | MIDDLE]) | 0;
      end = (end + weights[row | END]) | 0;
      single = (single + weights[row | SINGLE]) | 0;
    }
    const forOpening = joints[i] === JOINED ? FORBIDDEN : 0;
    const forGoingOn = joints[i] === CUT ? FORBIDDEN : 0;
    scores[TAGS * i + BEGIN] = begin + forOpening;
    scores[TAGS * i + SINGLE] = single + forOpening;
    scores[TAGS * i + MIDDLE] = middle + forGoingOn;
    scores[TAGS * i + END] = end + forGoingOn;
  }
}

function transitionWeight(weights: Int16Array, before: number, tag: number): number {
  return weights[rowOf(transitionFeature(before), weights) + tag];
}

/** Fills `previous`, and returns the last tag of the best tagging. */
function viterbi(weights: Int16Array, size: number): number {
  const endBegin = transitionWeight(weights, END, BEGIN);
  const singleBegin = transitionWeight(weights, SINGLE, BEGIN);
  const endSingle = transitionWeight(weights, END, SINGLE);
  const singleSingle = transitionWeight(weights, SINGLE, SINGLE);
  const beginMiddle = transitionWeight(weights, BEGIN, MIDDLE);
  const middleMiddle = transitionWeight(weights, MIDDLE, MIDDLE);
  const beginEnd = transitionWeight(weights, BEGIN, END);
  const middleEnd = transitionWeight(weights, MIDDLE, END);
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
  return end > single ? END : SINGLE;
}

function followBack(lastTag: number, size: number, tags: Uint8Array): void {
  let tag = lastTag;
  for (let i = size - 1; i >= 0; i--) {
    tags[i] = tag;
    tag = previous[TAGS * i + tag];
  }
}

/** The score at `at` by the better of two ways: from `tag`, or from the tag numbered after it. */
function better(at: number, tag: number, first: number, second: number): number {
  previous[at] = tag + oneIfLess(first, second);
  return (larger(first, second) + scores[at]) | 0;
}
