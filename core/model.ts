import type { Plugin, Reference } from "./plugin.ts";
import type { Similarity } from "./similarity.ts";

/** The corpus as a model sees it. */
export interface CorpusStatistics {
  /** N, the number of documents: at least 1. */
  readonly documents: number;
  /** The mean of the documents' lengths: above 0. */
  readonly averageLength: number;
}

/**
 * Chinese and other text without spaces is read three times over: by words, by characters and by pairs of characters.
 * A stop character is one that is a stop word when it stands alone.
 */
export type TermKind = "word" | "character" | "stop-character" | "pair";

/** One term, over the whole corpus. */
export interface TermStatistics {
  /** n, the number of documents that contain the term: from 1 to N. */
  readonly documents: number;
  /** Its count in all of them together. */
  readonly count: number;
  /** −Σ p ln p, where p is each document's share of that count. */
  readonly entropy: number;
  /** Given for text without spaces, where two texts are compared: in `compare` and `similar`, and not in a search. */
  readonly kind?: TermKind;
}

/** One document or query. The engine reuses this object, so read it and do not keep it. */
export interface DocumentStatistics {
  /** The sum of its terms' counts. */
  readonly length: number;
  /** The largest of its terms' counts. */
  readonly maxCount: number;
}

/** What is known of relevant documents. Both numbers are 0 without relevance feedback. */
export interface Feedback {
  /** R, the number of documents known to be relevant. */
  readonly relevant: number;
  /** r, how many of those contain the term. */
  readonly containing: number;
}

/** A term's weight in a text that holds it `count` times. Field weights can make a count fractional. */
export type Weigh = (count: number, text: DocumentStatistics) => number;

/** The weights of a model that has seen a corpus. */
export interface Space {
  /** How documents weigh `term`. */
  document(term: TermStatistics): Weigh;
  /** How queries weigh `term`. Without it they weigh it as documents do. */
  query?(term: TermStatistics, feedback: Feedback): Weigh;
  /**
   * What a count is divided by in a text that is `relativeLength` times as long as the average, if the model works so, as
   * BM25 does. Search then measures each field against its own kind, and favours titles and documents with every word.
   */
  lengthFactor?(relativeLength: number): number;
}

/** A sparse matrix in compressed rows (CSR). */
export interface SparseMatrix {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** Row `r` is the entries from `offsets[r]` to before `offsets[r + 1]`. */
  readonly offsets: ArrayLike<number>;
  /** Each entry's column. */
  readonly indices: ArrayLike<number>;
  /** Each entry's value. */
  readonly values: ArrayLike<number>;
}

/** A model of terms whose ranking is mixed with that of a latent or a dense model. */
export interface Blend {
  /** The model of terms. */
  readonly model: Reference<Model>;
  /** The share of the score that the other model keeps, from 0 to 1. */
  share(corpus: CorpusStatistics): number;
}

/** Says what the vectors are in two steps: words are weighed, and the weights are projected onto a few dimensions. */
export interface LatentModel extends Plugin {
  /** The model that weighs the words. */
  readonly weighting: Reference<Model>;
  /** Whether each text's weights are scaled to length 1 before the projection. */
  readonly normalize: boolean;
  /** The least number of documents that a word must be in, and the most words, for a corpus of this size. */
  vocabulary(documents: number): { readonly minDocuments: number; readonly maxWords: number };
  /** From the word-by-document matrix: a row of `s.length` numbers in `u` for each word, and each dimension's strength. */
  project(matrix: SparseMatrix): { readonly u: ArrayLike<number>; readonly s: ArrayLike<number> };
  /** A model whose ranking is mixed in. */
  readonly blend?: Blend;
  /** The similarity to use when the pipeline names none. Default: `inner-product`. */
  readonly similarity?: Reference<Similarity>;
}

/**
 * Says what the vectors are: one dimension for each term.
 *
 * Laws: weights are finite, and may be zero or negative; they depend on the arguments alone. `fit` runs again after
 * every edit, so it must be cheap.
 */
export interface Model extends Plugin {
  /** The weights for a corpus. */
  fit(corpus: CorpusStatistics): Space;
  /** The similarity to use when the pipeline names none. Default: `inner-product`. */
  readonly similarity?: Reference<Similarity>;
}
