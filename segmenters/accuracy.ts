import { checkOptions, checkValue, listOf, rule, STRING } from "../core/options.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { segmentChecked } from "../text/segment_checked.ts";
import type { DictionarySegmenter } from "./graph_segmenter.ts";

/** How well a segmenter agrees with segmented text. A word is right if its start and its end both match. */
export interface SegmentationScores {
  /** The share of the segmenter's words that are right. */
  precision: number;
  /** The share of the gold words that it found. */
  recall: number;
  /** Their harmonic mean. */
  f1: number;
  /** Recall over the unknown gold words alone; 0 if there are none. */
  unknownRecall: number;
  /** The number of gold words. */
  words: number;
  /** The number of those that are unknown. */
  unknownWords: number;
}

/** Options of `evaluateSegmenter`. */
export interface AccuracyOptions {
  /** The words that count as known, such as those of a training set. Default: the segmenter's dictionary. */
  readonly known?: Iterable<string>;
}

const ACTION = "evaluate a segmenter";
const LIST = rule("a list", (value) => typeof value === "object" && Symbol.iterator in Object(value));
const WORDS = listOf(STRING);

/** The words counted so far. */
interface Tally {
  /** The segmenter's words. */
  given: number;
  /** The gold words, and those of them that it found. */
  words: number;
  right: number;
  unknownWords: number;
  unknownRight: number;
}

/** Scores a segmenter against sentences that are given as lists of words. */
export function scoreWith(
  segmenter: Segmenter,
  gold: Iterable<readonly string[]>,
  options: AccuracyOptions,
): SegmentationScores {
  checkOptions(ACTION, options, { known: LIST });
  checkValue(ACTION, "the gold sentences", gold, LIST);
  const isUnknown = unknownTest(segmenter, options.known);
  const tally: Tally = { given: 0, words: 0, right: 0, unknownWords: 0, unknownRight: 0 };
  let number = 0;
  for (const sentence of gold) {
    number++;
    checkValue(ACTION, `sentence ${number}`, sentence, WORDS);
    countSentence(tally, segmenter, sentence, isUnknown);
  }
  if (tally.words === 0) throw new RangeError(`Cannot ${ACTION}: there are no gold words`);
  return scoresOf(tally);
}

function unknownTest(segmenter: Segmenter, known: Iterable<string> | undefined): (word: string) => boolean {
  if (known !== undefined) {
    const listed = new Set(known);
    return (word) => !listed.has(word);
  }
  const { dictionary } = segmenter as Partial<DictionarySegmenter>;
  // A dictionary lists no numbers or punctuation, and no one would call those unknown.
  return (word) => /\p{Ideographic}/u.test(word) && !dictionary?.has(word);
}

function countSentence(
  tally: Tally,
  segmenter: Segmenter,
  sentence: readonly string[],
  isUnknown: (word: string) => boolean,
): void {
  const spans = new Set<string>();
  segmentChecked(segmenter, sentence.join(""), (start, end) => spans.add(`${start} ${end}`));
  tally.given += spans.size;
  let start = 0;
  for (const word of sentence) {
    if (word === "") continue;
    const end = start + word.length;
    const isRight = spans.has(`${start} ${end}`);
    tally.words++;
    if (isRight) tally.right++;
    if (isUnknown(word)) {
      tally.unknownWords++;
      if (isRight) tally.unknownRight++;
    }
    start = end;
  }
}

function scoresOf({ given, words, right, unknownWords, unknownRight }: Tally): SegmentationScores {
  return {
    precision: given === 0 ? 0 : right / given,
    recall: right / words,
    f1: 2 * right / (given + words),
    unknownRecall: unknownWords === 0 ? 0 : unknownRight / unknownWords,
    words,
    unknownWords,
  };
}
