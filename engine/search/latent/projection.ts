import { type IndexReader, OWN_WORDS, Postings } from "../../index/reader.ts";
import type { CorpusStatistics, LatentModel, Model, TermStatistics } from "../../../core/model.ts";
import { blame, PluginError } from "../../../core/plugin.ts";
import { dot, VectorTable } from "../../../internal/kernels/vector_table.ts";
import { columnSquares } from "../../../internal/sparse.ts";
import { keyOf, kindOf, type TermKey, WORD } from "../../../text/term.ts";
import type { Bag } from "../bag.ts";
import { termMatrix } from "../term_matrix.ts";
import { statisticsOfCorpus, statisticsOfTerm, UNSEEN_TERM, Weighting } from "../weighting.ts";

/** What a fit learns. It stays as it is through later edits, so that old and new vectors can be compared. */
export interface Fit {
  readonly corpus: CorpusStatistics;
  /** The words of the basis, commonest first. */
  readonly words: readonly TermKey[];
  /** Three numbers for each word: its documents, its count and its entropy. */
  readonly statistics: Float64Array;
  /** A row for each word. */
  readonly u: VectorTable;
  readonly s: Float64Array;
}

/** A text in the latent space. */
export interface Folded {
  readonly vector: Float32Array;
  /** The weights of all its words, scaled. */
  readonly weights: ReadonlyMap<TermKey, number>;
  /** Its dot product with itself, words outside the basis included. */
  readonly squares: number;
}

/** The dimensions of words outside the basis count this much in a dot product. Rare words are mostly noise. */
export const OUTSIDE_SHARE = 0.25;

/**
 * Takes weighted words into a latent space. A word outside the basis, because it was rare or came later, keeps a
 * dimension of its own and weighs as the rarest word does. So it can still be found, and no old vector ever changes.
 */
export class Projection {
  readonly fit: Fit;
  readonly weighting: Weighting;
  /** Each basis word's row. */
  readonly rows: ReadonlyMap<TermKey, number>;
  readonly #normalize: boolean;

  constructor(fit: Fit, model: LatentModel, weighting: Model) {
    this.fit = fit;
    this.weighting = new Weighting(weighting, fit.corpus);
    this.rows = new Map(fit.words.map((key, row) => [key, row]));
    this.#normalize = model.normalize;
  }

  /** The statistics of the word in a row, or of a word outside the basis. */
  statistics(row: number | undefined): TermStatistics {
    return row === undefined ? UNSEEN_TERM : statisticsAt(this.fit.statistics, row);
  }

  /** What a text's weights are multiplied by, given the sum of their squares. */
  scale(squares: number): number {
    return this.#normalize && squares > 0 ? 1 / Math.sqrt(squares) : 1;
  }

  /** Folds a text in as a document. It reads nothing but the fit. */
  foldText(bag: Bag): Folded {
    const weights = new Map<TermKey, number>();
    for (const [key, count] of bag.counts) {
      if (kindOf(key) === WORD) weights.set(key, this.weighting.weigh(this.statistics(this.rows.get(key)), count, bag));
    }
    return this.fold(weights);
  }

  /** Folds weighted words in. It scales `weights` in place. */
  fold(weights: Map<TermKey, number>): Folded {
    let squares = 0;
    for (const weight of weights.values()) squares += weight * weight;
    const scale = this.scale(squares);
    const rows: number[] = [];
    const values: number[] = [];
    let outside = 0;
    for (const [key, unscaled] of weights) {
      const weight = scale * unscaled;
      weights.set(key, weight);
      const row = this.rows.get(key);
      if (row === undefined) {
        outside += weight * weight;
      } else {
        rows.push(row);
        values.push(weight);
      }
    }
    const vector = this.fit.u.combine(rows, values).slice();
    return { vector, weights, squares: dot(vector, vector) + OUTSIDE_SHARE * outside };
  }
}

function statisticsAt(all: Float64Array, row: number): TermStatistics {
  return { documents: all[3 * row], count: all[3 * row + 1], entropy: all[3 * row + 2] };
}

/** Fits a latent model to the living documents of an index. */
export function fitModel(index: IndexReader, model: LatentModel, weightingModel: Model): Fit {
  const corpus = index.living > 0 ? statisticsOfCorpus(index) : { documents: 3, averageLength: 1 };
  const { minDocuments, maxWords } = blame("model", model, () => model.vocabulary(index.living));
  const postings = new Postings();
  const words = Array.from(index.terms(keyOf(WORD, "")), (term) => {
    return { term, ...statisticsOfTerm(index.postings(term, OWN_WORDS, postings)) };
  });
  // The sort is stable, so words that are as common stay in the order of their keys.
  words.sort((a, b) => b.documents - a.documents);
  const chosen = words.filter(({ documents }) => documents >= Math.max(1, minDocuments)).slice(0, maxWords);
  const statistics = Float64Array.from(chosen.flatMap(({ documents, count, entropy }) => [documents, count, entropy]));

  const weighting = new Weighting(weightingModel, corpus);
  const matrix = termMatrix(
    index,
    chosen.map(({ term }) => term),
    weighting,
    0,
    (row) => statisticsAt(statistics, row),
  );
  if (model.normalize) {
    const outside = words.slice(chosen.length).map(({ term }) => term);
    const others = columnSquares(termMatrix(index, outside, weighting, 0, () => UNSEEN_TERM));
    const scales = columnSquares(matrix).map((squares, document) => 1 / Math.sqrt(squares + others[document] || 1));
    for (let p = 0; p < matrix.values.length; p++) matrix.values[p] *= scales[matrix.indices[p]];
  }
  const { u, s } = blame("model", model, () => model.project(matrix));
  if (u?.length !== chosen.length * s?.length || !Array.prototype.every.call(u, Number.isFinite)) {
    throw new PluginError("model", model, `"u" must hold s.length finite numbers for each word`);
  }
  return {
    corpus,
    words: chosen.map(({ term }) => term.key),
    statistics,
    u: VectorTable.from(u, chosen.length, s.length),
    s: Float64Array.from(s),
  };
}
