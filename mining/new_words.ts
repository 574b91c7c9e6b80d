import { checkOptions, integerIn, LIMIT, numberIn } from "../core/options.ts";
import { Corpus } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { fold } from "../text/fold.ts";
import { unitsToString } from "../text/term.ts";
import { Contexts, neighbourEntropy } from "./new_words/edges.ts";
import { chineseOf, type ChineseText, FrequentStrings, type Level } from "./new_words/strings.ts";
import { textCleaner } from "./narrow.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";

/** A string of Chinese characters that behaves as a word, and that the dictionary lacks. */
export interface NewWord {
  /** The word, as it was first written. */
  word: string;
  /** Its occurrences. */
  count: number;
  /** How firmly it holds together at its weakest joint: normalised pointwise mutual information, at most 1. */
  cohesion: number;
  /** How freely it combines: the entropy of its neighbours, on the side where that is lower. */
  entropy: number;
}

/** Options of {@linkcode discoverWords}. */
export interface DiscoveryOptions extends Pick<MiningOptions, "filter" | "ignore" | "stopWords" | "minLength"> {
  /** The most words to give. Default: 200. */
  readonly limit?: number;
  /** Default: 5. */
  readonly minCount?: number;
  /** Default: 0.4. */
  readonly minCohesion?: number;
  /** Default: 1.2. */
  readonly minEntropy?: number;
  /** The most characters in a word. Default: 5. */
  readonly maxLength?: number;
}

type Candidate = Omit<NewWord, "entropy"> & { readonly id: number };

const RULES = {
  filter: MINING_RULES.filter,
  ignore: MINING_RULES.ignore,
  stopWords: MINING_RULES.stopWords,
  minLength: MINING_RULES.minLength,
  limit: LIMIT,
  minCount: integerIn(2),
  minCohesion: numberIn(0, 1),
  minEntropy: numberIn(0),
  maxLength: integerIn(2, 12),
};

/** A string that looks like a phrase must hold together this firmly, as 碳中和 does and 物流很快 does not. */
const FIRM = 0.75;
/** A string is a fragment if at least this share of its occurrences are torn from other words. */
const MOSTLY_TORN = 0.5;
const COUNTING_OR_STAMMERING = /^[第一二两三四五十几半每各]|(.)\1\1/;

/**
 * Finds the words of a pipeline's stored text that its segmenter's dictionary lacks, best first.
 *
 * ```ts
 * import { createPipeline, discoverWords } from "@wenmai/wenmai";
 *
 * const texts = ["花洒坏了", "浴室的花洒很大", "换个花洒", "花洒漏水", "没有花洒", "早餐不错，房间干净"];
 * discoverWords(createPipeline().add(texts.map((text, id) => ({ id, text })))); // [{ word: "花洒", count: 5, … }]
 * ```
 */
export function discoverWords(pipeline: Pipeline, options: DiscoveryOptions = {}): NewWord[] {
  checkOptions("discover words", options, RULES);
  const { limit = 200, minCount = 5, minCohesion = 0.4, minEntropy = 1.2, maxLength = 5 } = options;
  const { minLength = 2 } = options;
  const unwanted = new Set(options.stopWords?.map((word) => fold(word.trim())));
  const text = readChinese(pipeline, options);
  const strings = new FrequentStrings(text.units, minCount);
  const contexts = new Contexts(text, pipeline.segmenter, (word) => isKnown(pipeline, word));

  function cohesiveStrings({ table, counts, places }: Level, length: number): Candidate[] {
    const candidates: Candidate[] = [];
    for (let id = 0; id < table.size; id++) {
      const count = counts[id];
      if (count < minCount) continue;
      const cohesion = strings.cohesion(places[id], places[id] + length, count);
      if (!(cohesion >= minCohesion)) continue;
      candidates.push({ id, word: unitsToString(text.written, places[id], places[id] + length), count, cohesion });
    }
    return candidates;
  }

  function mayBeNew({ word, cohesion }: Candidate): boolean {
    if (word.length < minLength || unwanted.has(fold(word)) || isKnown(pipeline, word)) return false;
    return cohesion >= FIRM || !looksLikePhrase(pipeline, word);
  }

  const found: NewWord[] = [];
  strings.countLonger();
  for (let length = 2; length <= maxLength; length++) {
    const candidates = cohesiveStrings(strings.countLonger(), length).filter(mayBeNew);
    const places = strings.placesOf(candidates.map(({ id }) => id));
    candidates.forEach(({ word, count, cohesion }, i) => {
      const entropy = neighbourEntropy(text, places[i], length);
      if (entropy < minEntropy || contexts.tornShare(places[i], length) >= MOSTLY_TORN) return;
      found.push({ word, count, cohesion, entropy });
    });
  }
  return found.sort((a, b) => worth(b) - worth(a)).slice(0, limit);
}

/** Repeated texts count once. */
function readChinese(pipeline: Pipeline, { filter, ignore }: DiscoveryOptions): ChineseText {
  const corpus = Corpus.of(pipeline);
  if (!corpus.fields.some(({ stored }) => stored)) throw new TypeError("Cannot discover words: the text is not stored");
  const clean = textCleaner(pipeline, { ignore });
  const texts = corpus.documents(filter).flatMap((document) => corpus.textsOf(document));
  return chineseOf(new Set(texts.map((text) => clean(text))));
}

function worth({ count, cohesion, entropy }: NewWord): number {
  return cohesion ** 2 * Math.min(entropy, 3) * Math.log(count);
}

function isKnown({ segmenter }: Pipeline, word: string): boolean {
  const { dictionary } = segmenter as { dictionary?: { has(word: string): boolean } };
  return dictionary?.has(word) ?? false;
}

/** Whether it has a function word or a numeral, or has a known word and is more than that word with an affix. */
function looksLikePhrase(pipeline: Pipeline, word: string): boolean {
  const { analyzer } = Corpus.of(pipeline);
  const pieces: string[] = [];
  pipeline.segmenter.segment(word, (start, end) => pieces.push(word.slice(start, end)));
  if (COUNTING_OR_STAMMERING.test(word) || pieces.some((piece) => analyzer.isStopWord(piece))) return true;
  return word.length > 3 && pieces.some((piece) => piece.length > 1 && isKnown(pipeline, piece));
}
