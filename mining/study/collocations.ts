// The runs of two or three words that a corpus uses as one.
import { evidence } from "../evidence.ts";
import { PairTable } from "./pair_table.ts";
import type { RunningText } from "./running_text.ts";
import { MEANINGFUL, ONE_CHARACTER, type Vocabulary } from "./vocabulary.ts";

export const NONE = -1;

/** Normalised pointwise mutual information: 0 for words that meet by chance, and 1 for those never seen apart. */
const LEAST_NPMI = 0.25;
/** A pair has at least this share of the occurrences of its rarer word. */
const LEAST_SHARE = 0.04;
/** The log-likelihood ratio G². Among a million pairs of random words, hardly one reaches it. */
const LEAST_EVIDENCE = 30;
/** Two pairs make a run of three if it has this share of the rarer one. */
const TRIPLE_SHARE = 0.5;
/** A pair that is within one run of three this often is a fragment of it. */
const FRAGMENT_SHARE = 0.8;

interface Pair {
  readonly first: number;
  readonly second: number;
  readonly count: number;
  /** Whether its second word is hardly seen outside it. */
  readonly bindsSecond: boolean;
  isFragment?: boolean;
}

export class Collocations {
  /** The place of each pair in `#pairTerms`, plus 1. */
  readonly #pairs = new PairTable();
  /** Each pair's term, or `NONE` for a fragment. */
  readonly #pairTerms: number[];
  /** The term of each run of three, plus 1, by its two pairs. */
  readonly #triples = new PairTable();
  readonly #beginsPair: Uint8Array;
  readonly #bindsSecond: boolean[];

  constructor(text: RunningText, vocabulary: Vocabulary) {
    const leastCount = Math.max(3, Math.round(Math.log10(text.size + 1)), Math.round(text.size / 400_000));
    const pairs = findPairs(text, vocabulary, leastCount);
    this.#beginsPair = new Uint8Array(vocabulary.size);
    this.#bindsSecond = pairs.map(({ bindsSecond }) => bindsSecond);
    pairs.forEach(({ first, second }, pair) => {
      this.#pairs.add(first, second, pair + 1);
      this.#beginsPair[first] = 1;
    });
    this.#countTriples(text).forEach((left, right, count) => {
      if (count < Math.max(leastCount, TRIPLE_SHARE * Math.min(pairs[left].count, pairs[right].count))) return;
      const parts = [pairs[left].first, pairs[left].second, pairs[right].second];
      this.#triples.add(left, right, 1 + vocabulary.numberOfPhrase({ parts }));
      markFragments(pairs[left], pairs[right], count, vocabulary);
    });
    this.#pairTerms = pairs.map(({ first, second, isFragment }) => {
      return isFragment ? NONE : vocabulary.numberOfPhrase({ parts: [first, second] });
    });
  }

  /** The number of the pair that two terms make, or `NONE`. */
  pairOf(first: number, second: number): number {
    const mayBegin = first >= 0 && first < this.#beginsPair.length && this.#beginsPair[first] === 1;
    return mayBegin && second >= 0 ? this.#pairs.get(first, second) - 1 : NONE;
  }

  /** Whether a pair's second word is hardly seen outside it. */
  bindsSecond(pair: number): boolean {
    return this.#bindsSecond[pair];
  }

  termOfPair(pair: number): number {
    return this.#pairTerms[pair];
  }

  /** The term of the run that two overlapping pairs make, or `NONE`. */
  termOfTriple(left: number, right: number): number {
    return this.#triples.get(left, right) - 1;
  }

  #countTriples({ terms, size }: RunningText): PairTable {
    const counts = new PairTable();
    let left = NONE;
    for (let at = 1; at < size; at++) {
      const right = this.pairOf(terms[at - 1], terms[at]);
      if (left !== NONE && right !== NONE) counts.add(left, right, 1);
      left = right;
    }
    return counts;
  }
}

/** 床房 is a fragment of 大床房. Of two pairs of longer words that are only seen together, either may be the true phrase. */
function markFragments(left: Pair, right: Pair, count: number, vocabulary: Vocabulary): void {
  const isBound = (pair: Pair) => count >= FRAGMENT_SHARE * pair.count;
  if (isBound(left) && (!isBound(right) || vocabulary.has(left.second, ONE_CHARACTER))) left.isFragment = true;
  if (isBound(right) && (!isBound(left) || vocabulary.has(right.first, ONE_CHARACTER))) right.isFragment = true;
}

function findPairs({ terms, size }: RunningText, vocabulary: Vocabulary, leastCount: number): Pair[] {
  const counts = new Int32Array(vocabulary.size);
  let total = 0;
  for (let at = 0; at < size; at++) {
    if (terms[at] < 0) continue;
    counts[terms[at]]++;
    total++;
  }
  const canPair = Uint8Array.from(
    counts,
    (count, term) => Number(count >= leastCount && vocabulary.has(term, MEANINGFUL)),
  );
  const together = new PairTable();
  for (let at = 1; at < size; at++) {
    const first = terms[at - 1];
    const second = terms[at];
    if (first < 0 || second < 0 || first === second) continue;
    if ((canPair[first] & canPair[second]) === 1) together.add(first, second, 1);
  }
  const pairs: Pair[] = [];
  together.forEach((first, second, count) => {
    if (count >= leastCount && belongTogether(count, counts[first], counts[second], total)) {
      pairs.push({ first, second, count, bindsSecond: count >= FRAGMENT_SHARE * counts[second] });
    }
  });
  return pairs;
}

function belongTogether(both: number, first: number, second: number, total: number): boolean {
  if (both < LEAST_SHARE * Math.min(first, second)) return false;
  const npmi = Math.log(both * total / (first * second)) / Math.log(total / both);
  return npmi >= LEAST_NPMI && evidence(both, first, second, total) >= LEAST_EVIDENCE;
}
