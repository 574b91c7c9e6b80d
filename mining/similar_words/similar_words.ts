import { checkOptions, checkValue, integerIn, LIMIT, numberIn, STRING } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { largest } from "../../internal/best.ts";
import { normalize } from "../../internal/kernels/vector_table.ts";
import { MINING_RULES, type MiningOptions } from "../options.ts";
import { countCommon, type UsageSpace, usageSpaceOf, usualMinDocuments } from "./usage_space.ts";

/** A word that stands where another does. */
export interface SimilarWord {
  /** The word, as the documents write it. */
  word: string;
  /** How alike the two words' neighbours are: a cosine, above 0 and at most 1. */
  similarity: number;
  /** The number of documents that hold it. */
  documents: number;
}

/** Options of {@linkcode similarWords}. */
export interface SimilarWordOptions extends MiningOptions {
  /** The most words to give. Default: 10. */
  readonly limit?: number;
  /** Leave out words in fewer documents. Default: from 1 in a small corpus to 5 in one of 800 or more. */
  readonly minDocuments?: number;
  /** Leave out words that are less similar. Default: anything above 0. */
  readonly minSimilarity?: number;
}

const ACTION = "find similar words";
const RULES = { ...MINING_RULES, limit: LIMIT, minDocuments: integerIn(1), minSimilarity: numberIn(0, 1) };
const MIN_DOCUMENTS = { least: 1, most: 5 };
/** A cosine below this is rounding error. */
const NEGLIGIBLE = 1e-4;

/**
 * The words that have the same neighbours as a word, most similar first: its synonyms, but also its opposites and other
 * things of its kind. A phrase stands for its words together. An unknown word has none. It needs the stored text.
 *
 * ```ts
 * import { createPipeline, similarWords } from "@wenmai/wenmai";
 *
 * const texts = ["卫生间很干净", "洗手间很干净", "早餐的品种多", "早餐的种类多"];
 * const pipeline = createPipeline().add(texts.map((text, id) => ({ id: `${id}`, text })));
 * similarWords(pipeline, "卫生间")[0].word; // 洗手间
 * ```
 */
export function similarWords(pipeline: Pipeline, word: string, options: SimilarWordOptions = {}): SimilarWord[] {
  checkValue(ACTION, "the word", word, STRING);
  checkOptions(ACTION, options, RULES);
  const space = usageSpaceOf(pipeline, options, ACTION);
  const { study, vectors } = space;
  const { limit = 10, minDocuments = usualMinDocuments(space, MIN_DOCUMENTS), minSimilarity = 0 } = options;
  const own = wordsOf(space, word);
  const target = normalize(vectors.combine(own, own.map(() => 1)).slice());
  const least = Math.max(minSimilarity, NEGLIGIBLE);
  const similarities = vectors.dots(target, countCommon(space, minDocuments));
  const best = largest(similarities, limit, (similarity, other) => {
    return similarity >= least && !own.includes(other) && study.isLabel(other);
  });
  return best.map(({ item: other, merit }) => ({
    word: study.spell(other),
    similarity: Math.min(1, merit),
    documents: study.documentCounts[other],
  }));
}

/** The word that was typed, or else the words of a phrase. If one of those is unknown, the others do not stand for it. */
function wordsOf({ study, vectors }: UsageSpace, typed: string): number[] {
  const whole = study.find(typed);
  const words = whole === undefined ? study.reading.mentionsIn(typed).map(({ term }) => study.wordOf(term)) : [whole];
  return words.every((word) => word !== undefined && word < vectors.size) ? words as number[] : [];
}
