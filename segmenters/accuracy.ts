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
const LIST = rule("a list", (x) => typeof x === "object" && Symbol.iterator in Object(x));
const WORDS = listOf(STRING);

export function scoreWith(
  segmenter: Segmenter,
  gold: Iterable<readonly string[]>,
  options: AccuracyOptions,
): SegmentationScores {
  checkOptions(ACTION, options, { known: LIST });
  checkValue(ACTION, "the gold sentences", gold, LIST);
  const listed = options.known && new Set(options.known);
  const { dictionary } = segmenter as Partial<DictionarySegmenter>;
  // A dictionary lists no numbers or punctuation, and no one would call those unknown.
  const isUnknown = (word: string) =>
    listed ? !listed.has(word) : /\p{Ideographic}/u.test(word) && !dictionary?.has(word);
  let given = 0;
  let words = 0;
  let right = 0;
  let unknownWords = 0;
  let unknownRight = 0;
  let number = 0;
  for (const sentence of gold) {
    checkValue(ACTION, `sentence ${++number}`, sentence, WORDS);
    const spans = new Set<string>();
    segmentChecked(segmenter, sentence.join(""), (start, end) => spans.add(`${start} ${end}`));
    given += spans.size;
    let start = 0;
    for (const word of sentence.filter((word) => word !== "")) {
      const isRight = Number(spans.has(`${start} ${start += word.length}`));
      words++;
      right += isRight;
      if (isUnknown(word)) {
        unknownWords++;
        unknownRight += isRight;
      }
    }
  }
  if (words === 0) throw new RangeError(`Cannot ${ACTION}: there are no gold words`);
  const [precision, recall, f1] = [right / (given || 1), right / words, 2 * right / (given + words)];
  return { precision, recall, f1, unknownRecall: unknownRight / (unknownWords || 1), words, unknownWords };
}
