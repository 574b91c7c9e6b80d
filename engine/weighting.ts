import type { CorpusStatistics, DocumentStatistics, Feedback, Model, Space, TermStatistics } from "../core/model.ts";
import { blame, PluginError } from "../core/plugin.ts";
import { ExactSums } from "./exact_sums.ts";
import type { InvertedIndex } from "./inverted_index.ts";

/** A term that the corpus lacks is weighed as the rarest one could be. */
export const UNSEEN_TERM: TermStatistics = { documents: 1, count: 1, entropy: 0 };

/** A term's statistics. Few models ask for its count or entropy, so those are worked out when one does. */
export class IndexedTerm implements TermStatistics {
  readonly documents: number;
  readonly #index: InvertedIndex;
  readonly #term: number;
  readonly #field: number | undefined;
  #sums?: ExactSums;

  constructor(index: InvertedIndex, term: number, documents: number, field?: number) {
    this.#field = field;
    this.documents = documents;
    this.#index = index;
    this.#term = term;
  }

  get count(): number {
    return this.#measure().get(0);
  }

  get entropy(): number {
    return this.documents > 1 ? Math.max(0, Math.log(this.count) - this.#measure().get(1) / this.count) : 0;
  }

  #measure(): ExactSums {
    if (this.#sums) return this.#sums;
    const sums = this.#sums = new ExactSums(2),
      size = this.#index.read(this.#term, this.#field),
      { counts } = this.#index;
    for (let i = 0; i < size; i++) {
      sums.add(0, counts[i]), sums.add(1, counts[i] === 1 ? 0 : counts[i] * Math.log(counts[i]));
    }
    return sums;
  }
}

/** The statistics of an index's living documents. */
export function corpusOf(index: InvertedIndex): CorpusStatistics {
  return { documents: index.living, averageLength: index.averageLength || 1 };
}

/** A model fitted to a corpus. Every call into the model passes through here, and is checked. */
export class Weighting {
  readonly #model: Model;
  readonly #space: Space;
  readonly #text = { length: 0.5, maxCount: 0.5 };

  constructor(model: Model, corpus: CorpusStatistics) {
    this.#model = model;
    this.#space = blame("model", model, () => model.fit(corpus));
  }

  /** A term's weight in one text: as a query if `feedback` is given, and as a document otherwise. */
  weigh(term: TermStatistics, count: number, text: DocumentStatistics, feedback?: Feedback): number {
    const space = this.#space;
    return this.#checked(blame("model", this.#model, () => {
      const weigh = feedback && space.query ? space.query(term, feedback) : space.document(term);
      this.#text.length = text.length, this.#text.maxCount = text.maxCount;
      return weigh(count, this.#text);
    }));
  }

  /** Weighs the first `size` counts that `index.read` has just found, into `weights`. */
  weighFound(
    term: TermStatistics,
    { documents, counts, sizes }: InvertedIndex,
    size: number,
    weights: Float64Array,
  ): void {
    blame("model", this.#model, () => {
      const weigh = this.#space.document(term), text = this.#text;
      let sum = 0;
      for (let i = 0; i < size; i++) {
        text.length = sizes[2 * documents[i]], text.maxCount = sizes[2 * documents[i] + 1];
        sum += weights[i] = weigh(counts[i], text);
      }
      this.#checked(sum);
    });
  }

  #checked(weight: number): number {
    if (!Number.isFinite(weight)) throw new PluginError("model", this.#model, `it gave the weight ${weight}`);
    return weight;
  }
}
