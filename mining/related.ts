import { checkOptions, checkValue, integerIn, LIMIT, numberIn, STRING } from "../core/options.ts";
import { checkText } from "../engine/document.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { largest } from "../internal/best.ts";
import { normalize } from "../internal/kernels/vector_table.ts";
import { spaceOf } from "./latent/space_of.ts";
import { countCommon, directionsOf, usualMinimum, type WordSpace } from "./latent/word_space.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";

/** A word on the same subject as another. */
export interface RelatedWord {
  /** The word, as the documents write it. */
  word: string;
  /** The cosine of the two words' rows of U Σ. */
  similarity: number;
  /** How far to trust that, from 0 to 1: n / (n + 5), where n is the number of documents with the rarer word. */
  support: number;
  /** The number of documents that hold this word. */
  documents: number;
  /** The number that hold both. */
  together: number;
}

/** Options of {@linkcode relatedWords} and {@linkcode expansionOf}. */
export interface RelatedOptions extends MiningOptions {
  /** The most words to give. Default: 10, or 3 for each word of a query. */
  readonly limit?: number;
  /** Leave out words in fewer documents. Default: from 1 in a small corpus to 5 in one of 800 or more. */
  readonly minDocuments?: number;
  /** Leave out words that share fewer documents with the given one. Default: from 0 in a small corpus to 3. */
  readonly minTogether?: number;
  /** Leave out words that are less similar. Default: anything above 0, or 0.6 for a query. */
  readonly minSimilarity?: number;
}

const RULES = {
  ...MINING_RULES,
  limit: LIMIT,
  minDocuments: integerIn(1),
  minTogether: integerIn(0),
  minSimilarity: numberIn(0, 1),
};
const HALF_TRUSTED = 5;
/** What a related word of similarity and support 1 would count for in a query. */
const EXPANSION_WEIGHT = 0.4;

/**
 * The words on the same subject as a word, or as the words of a short text together. An unknown word has none. For words
 * that could stand in its place, see {@linkcode similarWords}.
 *
 * ```ts
 * import { createPipeline, relatedWords } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add(["绿茶，清香", "红茶，清香", "地铁，车站"].map((text, id) => ({ id, text })));
 * relatedWords(pipeline, "地铁")[0].word; // 车站
 * ```
 */
export function relatedWords(pipeline: Pipeline, word: string, options: RelatedOptions = {}): RelatedWord[] {
  checkValue("find related words", "the word", word, STRING);
  checkOptions("find related words", options, RULES);
  const space = spaceOf(pipeline, options);
  const whole = space.find(word);
  // In a large corpus, a likeness that rests on a document or two is an accident.
  const minTogether = options.minTogether ?? Math.min(3, usualMinimum(space) - 1);
  return nearest(space, whole === undefined ? space.wordsIn(word) : [whole], { ...options, minTogether });
}

/**
 * Words related to those of a query, with their weights, for `search(query, { expand })`.
 *
 * ```ts
 * import { createPipeline, expansionOf } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add(["绿茶，清香", "红茶，清香", "地铁，车站"].map((text, id) => ({ id, text })));
 * pipeline.search("地铁", { expand: expansionOf(pipeline, "地铁") });
 * ```
 */
export function expansionOf(pipeline: Pipeline, query: string, options: RelatedOptions = {}): Record<string, number> {
  checkOptions("expand a query", options, RULES);
  const space = spaceOf(pipeline, { ...options, phrases: options.phrases ?? false });
  const demands = { ...options, limit: options.limit ?? 3, minSimilarity: options.minSimilarity ?? 0.6 };
  const weights = new Map<string, number>();
  for (const own of space.wordsIn(checkText(query))) {
    for (const { word, similarity, support } of nearest(space, [own], demands)) {
      weights.set(word, Math.max(weights.get(word) ?? 0, EXPANSION_WEIGHT * similarity * support));
    }
  }
  return Object.fromEntries(weights);
}

function nearest(space: WordSpace, given: readonly number[], options: RelatedOptions): RelatedWord[] {
  if (given.length === 0) return [];
  const { limit = 10, minTogether = 0 } = options;
  const rarest = Math.max(...given);
  const holding = new Set(Array.from(space.holders(rarest)));
  const found: RelatedWord[] = [];
  for (const { word, similarity } of candidates(space, given, options)) {
    if (found.length >= limit) break;
    if (given.some((own) => space.overlaps(own, word)) || !space.isLabel(word)) continue;
    const holders = Array.from(space.holders(word));
    const together = holders.filter((document) => holding.has(document)).length;
    if (together < minTogether) continue;
    const rarer = space.documentCounts[Math.max(word, rarest)];
    const support = rarer / (rarer + HALF_TRUSTED);
    found.push({ word: space.spell(word), similarity, support, documents: holders.length, together });
  }
  return found;
}

/** The words that are common and similar enough, nearest first. They are sorted only as far as they are read. */
function* candidates(
  space: WordSpace,
  given: readonly number[],
  { minDocuments, minSimilarity }: RelatedOptions,
): Generator<{ word: number; similarity: number }> {
  const directions = directionsOf(space);
  const target = normalize(directions.combine(given, given.map(() => 1)).slice());
  const cosines = directions.dots(target, countCommon(space, minDocuments)).slice();
  const least = minSimilarity || 1e-4;
  for (let read = 0, batch = 64; read < cosines.length; read = batch, batch *= 8) {
    const sorted = largest(cosines, batch, (cosine) => cosine >= least);
    yield* sorted.slice(read).map(({ item: word, merit }) => ({ word, similarity: Math.min(1, merit) }));
    if (sorted.length < batch) return;
  }
}
