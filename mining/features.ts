import type { Model } from "../core/model.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { termMatrix, termsOfKind } from "../engine/term_matrix.ts";
import { corpusOf, Weighting } from "../engine/weighting.ts";
import { WORD } from "../text/term.ts";
import { type PackedMatrix, transpose } from "../util/sparse.ts";
import { Corpus } from "./corpus.ts";

/** The weighted words of every document, for other tools to learn from. */
export interface Features {
  /** The id of each row. */
  readonly ids: string[];
  /** The word of each column, as the documents write it, commonest first. */
  readonly words: string[];
  /** For each word, the number of documents that hold it. */
  readonly documentCounts: number[];
  /** Documents by words, in compressed rows. */
  readonly matrix: PackedMatrix;
}

/** The model that weighs a pipeline's words: its own, or the one inside its latent model. */
export function wordModelOf(pipeline: Pipeline): Model {
  return pipeline.latent?.weighting ?? pipeline.model as Model;
}

/** The document-by-word matrix under the pipeline's model. Stop words and sub-words are left out. */
export function features(pipeline: Pipeline): Features {
  const { collection } = pipeline;
  const { index } = collection;
  const living = collection.livingDocuments();
  const corpus = Corpus.of(pipeline);
  const words = termsOfKind(index, WORD).map((term) => ({ term, key: index.terms.key(term), count: index.read(term) }))
    .filter(({ count }) => count > 0).sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1));
  const weighting = new Weighting(wordModelOf(pipeline), corpusOf(index));
  const bySlot = transpose(termMatrix(index, words.map(({ term }) => term), weighting));
  // The rows of dead documents are empty, so dropping their offsets drops them.
  const offsets = Int32Array.from([...living, index.slots], (document) => bySlot.offsets[document]);
  return {
    ids: living.map((document) => collection.ids[document]),
    words: words.map(({ key }) => corpus.spell(key)),
    documentCounts: words.map(({ count }) => count),
    matrix: { ...bySlot, rows: living.length, offsets },
  };
}
