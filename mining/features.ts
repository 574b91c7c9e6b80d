import { spellInLowerCase } from "./spellings.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { WORD } from "../text/term.ts";
import { type PackedMatrix, transpose } from "../internal/sparse.ts";
import { Corpus, wordModelOf } from "../engine/corpus.ts";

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

/** The document-by-word matrix under the pipeline's model. Stop words and sub-words are left out. */
export function features(pipeline: Pipeline): Features {
  const corpus = Corpus.of(pipeline);
  const living = corpus.documents();
  const words = Array.from(corpus.terms(WORD), (term) => ({ term, count: corpus.holders(term).size }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const bySlot = transpose(corpus.matrix(words.map(({ term }) => term), wordModelOf(pipeline)));
  // The rows of dead documents are empty, so dropping their offsets drops them.
  const offsets = Int32Array.from([...living, corpus.slots], (document) => bySlot.offsets[document]);
  return {
    ids: living.map((document) => corpus.idOf(document)),
    words: words.map(({ term }) => spellInLowerCase(corpus, term.key)),
    documentCounts: words.map(({ count }) => count),
    matrix: { ...bySlot, rows: living.length, offsets },
  };
}
