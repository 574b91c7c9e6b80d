import { Corpus } from "../engine/corpus.ts";
import { checkOptions, checkValue, integerIn, LIMIT, numberIn, STRING } from "../core/options.ts";
import { Best } from "../internal/best.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { normalize } from "../internal/kernels/vector_table.ts";
import type { TermKey } from "../text/term.ts";
import { isReadable } from "./labels.ts";
import { WordSpace } from "./word_space.ts";

/** A word that is used as another is. */
export interface RelatedWord {
  /** The word, as the documents write it. */
  word: string;
  /** The cosine of the two words' rows of U Σ. */
  similarity: number;
  /** How far to trust that, from 0 to 1: n / (n + 5), where n is the number of documents with the rarer word. */
  support: number;
  /** The number of documents that hold this word. */
  documents: number;
  /** The number that hold both. Synonyms can be close with none. */
  together: number;
}

/** Options of {@linkcode relatedWords} and {@linkcode expansionOf}. */
export interface RelatedOptions {
  /** The most words to give. Default: 10, or 3 for each word of a query. */
  readonly limit?: number;
  /** Leave out words in fewer documents. Default: from 1 in a small corpus to 5 in one of 800 or more. */
  readonly minDocuments?: number;
  /** Leave out words that are less similar. Default: anything above 0, or 0.6 for a query. */
  readonly minSimilarity?: number;
}

const RULES = { limit: LIMIT, minDocuments: integerIn(1), minSimilarity: numberIn(0, 1) };
const HALF_TRUSTED = 5;
/** What a related word of similarity and support 1 would count for in a query. */
const EXPANSION_WEIGHT = 0.4;

function wordsOf(pipeline: Pipeline, text: string): TermKey[] {
  return [...Corpus.of(pipeline).wordsOf(text).counts.keys()];
}

/** The words nearest to a word, or to the words of a short phrase together. An unknown word has none. */
export function relatedWords(pipeline: Pipeline, word: string, options: RelatedOptions = {}): RelatedWord[] {
  checkValue("find related words", "the word", word, STRING);
  checkOptions("find related words", options, RULES);
  const space = new WordSpace(pipeline);
  const whole = Corpus.of(pipeline).analyzer.keyOfWord(word);
  return nearest(
    pipeline,
    space,
    space.vectors.projection.rows.has(whole) ? [whole] : wordsOf(pipeline, word),
    options,
  );
}

/** Words related to those of a query, with their weights, for `search(query, { expand })`. */
export function expansionOf(pipeline: Pipeline, query: string, options: RelatedOptions = {}): Record<string, number> {
  checkOptions("expand a query", options, RULES);
  const space = new WordSpace(pipeline), weights = new Map<string, number>();
  const { limit = 3, minSimilarity = 0.6, minDocuments } = options;
  for (const key of wordsOf(pipeline, query)) {
    for (
      const { word, similarity, support } of nearest(pipeline, space, [key], { limit, minSimilarity, minDocuments })
    ) {
      weights.set(word, Math.max(weights.get(word) ?? 0, EXPANSION_WEIGHT * similarity * support));
    }
  }
  return Object.fromEntries(weights);
}

function nearest(
  pipeline: Pipeline,
  space: WordSpace,
  keys: readonly TermKey[],
  options: RelatedOptions,
): RelatedWord[] {
  const rows = keys.flatMap((key) => space.vectors.projection.rows.get(key) ?? []), { words } = space.fit;
  if (rows.length === 0) return [];
  const { directions } = space, target = normalize(directions.combine(rows, rows.map(() => 1)).slice());
  const best = new Best(options.limit ?? 10), least = options.minSimilarity || 1e-4;
  directions.dots(target, space.countCommon(options.minDocuments)).forEach((similarity, row) => {
    if (similarity >= least && best.admits(row, similarity) && !rows.includes(row) && isReadable(words[row])) {
      best.add(row, similarity);
    }
  });
  const corpus = Corpus.of(pipeline);
  const documentsOf = (row: number) => {
    const { size, documents } = corpus.holders(words[row]);
    return documents.subarray(0, size);
  };
  const holding = new Set(documentsOf(Math.max(...rows)));
  return best.sorted().map(({ document: row, merit }) => {
    const rarer = space.documents(Math.max(row, ...rows)), own = documentsOf(row);
    const together = own.reduce((sum, document) => sum + Number(holding.has(document)), 0);
    return {
      word: space.word(row),
      similarity: Math.min(1, merit),
      support: rarer / (rarer + HALF_TRUSTED),
      documents: own.length,
      together,
    };
  });
}

/** Options of {@linkcode synonymGroups}. */
export interface SynonymGroupOptions {
  /** Every two words of a group are at least this similar. Default: 0.8. */
  readonly minSimilarity?: number;
  /** Leave out words in fewer documents. The default is that of `relatedWords`. */
  readonly minDocuments?: number;
  /** How many of the commonest words to look at. Default: 5,000. */
  readonly words?: number;
}

const LARGEST_GROUP = 8;

/** Groups of words that lie close together, commonest first, in the form that a pipeline's `synonyms` takes. */
export function synonymGroups(pipeline: Pipeline, options: SynonymGroupOptions = {}): string[][] {
  checkOptions("group synonyms", options, {
    minSimilarity: numberIn(0, 1),
    minDocuments: integerIn(1),
    words: LIMIT,
  });
  const space = new WordSpace(pipeline), { directions } = space, { minSimilarity = 0.8, words = 5000 } = options;
  const count = Math.min(words, space.countCommon(options.minDocuments));
  const isFree = space.fit.words.slice(0, count).map(isReadable), groups: string[][] = [];
  for (let head = 0; head < count; head++) {
    if (!isFree[head]) continue;
    // Invariant: closeness[row] is the least similarity of that word to any member so far.
    const members = [], closeness = new Float32Array(count).fill(Infinity);
    for (let next = head; next >= 0 && members.length < LARGEST_GROUP;) {
      members.push(next), isFree[next] = false;
      const similarities = directions.dots(directions.at(next), count);
      next = -1;
      for (let row = head + 1, highest = minSimilarity; row < count; row++) {
        closeness[row] = Math.min(closeness[row], similarities[row]);
        if (closeness[row] >= highest && isFree[row]) next = row, highest = closeness[row] + 1e-6;
      }
    }
    if (members.length > 1) groups.push(members.map((row) => space.word(row)));
  }
  return groups;
}
