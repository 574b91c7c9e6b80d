import { Corpus } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { WordSpace } from "./word_space.ts";

/**
 * A copy of a pipeline's latent space, which later edits and fits leave as it is. Its matrices are in rows: entry
 * (i, k) is at `i * rank + k`.
 */
export interface LatentSpace {
  /** The number of dimensions, which is lower than was asked for if the corpus has no more. */
  readonly rank: number;
  /** The words of the rows of `u`, as the documents write them, commonest first. */
  readonly words: string[];
  /** The ids of the documents of the rows of `v`. */
  readonly ids: string[];
  /** U: a row for each word. */
  readonly u: Float32Array;
  /** Σ: the singular values, descending. */
  readonly s: Float64Array;
  /** V: a row for each document. One that was added after the fit is folded in. */
  readonly v: Float32Array;
  /** A document's vector, which is its row of V Σ. */
  documentVector(id: string | number): Float32Array | undefined;
  /** A word's vector, which is its row of U Σ. */
  wordVector(word: string): Float32Array | undefined;
  /** Folds a text in, by Uᵀ. */
  foldIn(text: string): Float32Array;
}

/** U, Σ and V, with their words and documents. This and the other LSA functions fit a default `lsa` if need be. */
export function latentSpace(pipeline: Pipeline): LatentSpace {
  const space = new WordSpace(pipeline);
  const { u, s, words } = space.fit;
  const { table, projection } = space.vectors;
  const corpus = Corpus.of(pipeline);
  const living = corpus.documents();
  const ids = living.map((document) => corpus.idOf(document));
  const rank = s.length;
  const v = new Float32Array(living.length * rank);
  living.forEach((document, i) => v.set(table.at(document).map((value, k) => value / s[k]), i * rank));
  const numbers = new Map(ids.map((id, i) => [id, living[i]]));
  return {
    rank,
    words: words.map((_, row) => space.word(row)),
    ids,
    u: u.toArray(),
    s: s.slice(),
    v,
    documentVector: (id) => numbers.has(String(id)) ? table.at(numbers.get(String(id))!).slice() : undefined,
    wordVector(word) {
      const row = projection.rows.get(corpus.analyzer.keyOfWord(word));
      return row === undefined ? undefined : u.at(row).map((value, k) => value * s[k]);
    },
    foldIn: (text) => projection.foldText(corpus.wordsOf(text)).vector,
  };
}
