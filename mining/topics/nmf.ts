// Non-negative matrix factorisation, in three stages: candidates, their merger, and steps of EM on every document.
import { LIMITS, overLimit } from "../../core/limits.ts";
import { seededRandom } from "../../internal/random.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import { findCandidates } from "./candidates.ts";
import { mergedCentres } from "./centres.ts";
import { Factors } from "./factors.ts";

const CANDIDATES_PER_TOPIC = 1.6;
/** The first two stages read a sample of the documents, with about this many entries for each topic. */
const ENTRIES_PER_TOPIC = 50_000;
const LEAST_ENTRIES = 1_000_000;
/** More steps than these place the documents worse: the words come to fit their mistakes. */
const EM_STEPS = 3;
/** Then the mixes settle, with the words held. They start even, so they take as many steps as the matrix's size allows. */
const MIX_STEPS = { least: 6, most: 25, entriesInAll: 10_000_000 };
/** Before a step, each topic gets this many times a word's mean weight in all topics. */
const SOFTENING = 2;
/** With the mixes known, the words settle quickly. */
const WORD_STEPS = 4;
/** Keeps an entry above 0, as EM needs. */
const FLOOR = 1e-9;

/** A column of numbers for each topic, laid out in rows. */
export interface TopicTable {
  readonly topics: number;
  readonly values: Float32Array;
}

export interface Factorisation {
  /** Documents by topics. A row sums to 1, or to 0 if the document has no word. */
  readonly mixes: TopicTable;
  /** Words by topics. A column sums to 1. */
  readonly words: TopicTable;
}

/** Up to `count` topics of a matrix of documents by words. There are fewer if it holds fewer. */
export function factorise(matrix: PackedMatrix, count: number, seed: number): Factorisation {
  const nothing = { topics: 0, values: new Float32Array(0) };
  if (matrix.values.length === 0) return { mixes: nothing, words: nothing };
  const most = Math.min(count, matrix.rows, matrix.columns);
  const bytes = Factors.bytes(matrix, most);
  if (bytes > LIMITS.svdMemory) {
    throw overLimit("find topics", `the memory for ${most} topics, in bytes,`, bytes, LIMITS.svdMemory);
  }
  const sample = sampleRows(matrix, Math.max(LEAST_ENTRIES, ENTRIES_PER_TOPIC * most), seed);
  const candidates = findCandidates(sample, Math.ceil(CANDIDATES_PER_TOPIC * most), seed);
  const factors = refine(matrix, mergedCentres(sample, candidates, most));
  return { mixes: mixesOf(matrix, factors), words: unpadded(factors.h, factors) };
}

/** The words of topics whose mixes are known, by a matrix that may have other words than they were fitted to. */
export function wordsForMixes(matrix: PackedMatrix, { topics, values }: TopicTable): TopicTable {
  const factors = new Factors(matrix, topics);
  factors.h.fill(1);
  for (let step = 0; step < WORD_STEPS; step++) {
    for (let row = 0; row < matrix.rows; row++) {
      for (let k = 0; k < topics; k++) factors.w[row * factors.stride + k] = FLOOR + values[row * topics + k];
    }
    factors.lowerDivergence();
  }
  return unpadded(factors.h, factors);
}

/** Least squares heeds only a topic's heaviest words. The divergence heeds all, and that places short texts better. */
function refine(matrix: PackedMatrix, centres: readonly Float32Array[]): Factors {
  const factors = new Factors(matrix, centres.length);
  const { w, h, stride } = factors;
  centres.forEach((centre, k) => {
    const total = centre.reduce((sum, weight) => sum + weight, 0);
    for (let word = 0; word < centre.length; word++) h[word * stride + k] = FLOOR + centre[word] / total;
    for (let at = k; at < w.length; at += stride) w[at] = 1;
  });
  for (let step = 0; step < EM_STEPS; step++) {
    soften(factors);
    factors.lowerDivergence();
  }
  const { least, most, entriesInAll } = MIX_STEPS;
  const steps = Math.min(most, Math.max(least, entriesInAll / matrix.values.length));
  for (let step = 0; step < steps; step++) factors.lowerDivergenceOfW();
  factors.lowerDivergence();
  return factors;
}

/** Gives each topic some of every word. Otherwise a document's rare words would hold it in the topic where it began. */
function soften({ h, rank, stride }: Factors): void {
  for (let start = 0; start < h.length; start += stride) {
    let total = 0;
    for (let k = 0; k < rank; k++) total += h[start + k];
    const extra = SOFTENING * total / rank;
    for (let k = 0; k < rank; k++) h[start + k] += extra;
  }
}

function mixesOf({ rows, offsets }: PackedMatrix, factors: Factors): TopicTable {
  const mixes = unpadded(factors.w, factors);
  const { topics, values } = mixes;
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let k = 0; k < topics; k++) total += values[row * topics + k];
    const scale = offsets[row] < offsets[row + 1] ? 1 / total : 0;
    for (let k = 0; k < topics; k++) values[row * topics + k] *= scale;
  }
  return mixes;
}

function unpadded(factor: Float32Array, { rank, stride }: Factors): TopicTable {
  const rows = factor.length / stride;
  const values = new Float32Array(rows * rank);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < rank; k++) values[row * rank + k] = factor[row * stride + k];
  }
  return { topics: rank, values };
}

/** Rows at random, with about so many entries in all. */
function sampleRows(matrix: PackedMatrix, entries: number, seed: number): PackedMatrix {
  const { rows, columns, offsets } = matrix;
  if (matrix.values.length <= entries) return matrix;
  const random = seededRandom(seed);
  const chosen = [...Array(rows).keys()].filter(() => random() < entries / matrix.values.length);
  const newOffsets = new Int32Array(chosen.length + 1);
  chosen.forEach((row, at) => {
    newOffsets[at + 1] = newOffsets[at] + offsets[row + 1] - offsets[row];
  });
  const indices = new Int32Array(newOffsets[chosen.length]);
  const values = new Float32Array(indices.length);
  chosen.forEach((row, at) => {
    indices.set(matrix.indices.subarray(offsets[row], offsets[row + 1]), newOffsets[at]);
    values.set(matrix.values.subarray(offsets[row], offsets[row + 1]), newOffsets[at]);
  });
  return { rows: chosen.length, columns, offsets: newOffsets, indices, values };
}
