import type {
  CorpusStatistics,
  DocumentStatistics,
  Feedback,
  Model,
  Space,
  TermKind,
  TermStatistics,
  Weigh,
} from "../../core/model.ts";
import { blame, PluginError } from "../../core/plugin.ts";
import type { TermKey } from "../../text/term.ts";
import { type IndexReader, Postings, type Scope, type Term } from "../index/reader.ts";
import { ExactSums } from "./exact_sums.ts";

/** A term that the corpus lacks is weighed as the rarest one could be. */
export const UNSEEN_TERM: TermStatistics = { documents: 1, count: 1, entropy: 0 };

const measured = new Postings();

/** The statistics of a term, from its postings. */
export function statisticsOfTerm({ size, counts }: Postings): TermStatistics {
  const sums = new ExactSums(2);
  for (let i = 0; i < size; i++) {
    sums.add(0, counts[i]);
    if (counts[i] !== 1) sums.add(1, counts[i] * Math.log(counts[i]));
  }
  const count = sums.get(0);
  return { documents: size, count, entropy: size > 1 ? Math.max(0, Math.log(count) - sums.get(1) / count) : 0 };
}

/** A term's statistics. Few models ask for its count or entropy, so those are worked out when one does. */
export class IndexedTerm implements TermStatistics {
  readonly documents: number;
  readonly kind?: TermKind;
  readonly #index: IndexReader;
  readonly #term: Term | TermKey;
  readonly #scope: Scope;
  #all?: TermStatistics;

  constructor(index: IndexReader, term: Term | TermKey, scope: Scope, documents: number, kind?: TermKind) {
    this.documents = documents;
    this.kind = kind;
    this.#index = index;
    this.#term = term;
    this.#scope = scope;
  }

  get count(): number {
    return this.#measure().count;
  }

  get entropy(): number {
    return this.#measure().entropy;
  }

  #measure(): TermStatistics {
    this.#all ??= statisticsOfTerm(this.#index.postings(this.#term, this.#scope, measured));
    return this.#all;
  }
}

/** The statistics of an index's living documents. */
export function statisticsOfCorpus(index: IndexReader): CorpusStatistics {
  return { documents: index.living, averageLength: index.averageLength || 1 };
}

/** The statistics of one document after another, in one object. */
export class TextInIndex implements DocumentStatistics {
  readonly #index: IndexReader;
  readonly #lengths: ArrayLike<number>;
  #document = 0;

  constructor(index: IndexReader, lengths: ArrayLike<number> = index.lengths) {
    this.#index = index;
    this.#lengths = lengths;
  }

  of(document: number): this {
    this.#document = document;
    return this;
  }

  get length(): number {
    return this.#lengths[this.#document];
  }

  get maxCount(): number {
    return this.#index.maxCounts()[this.#document];
  }
}

/** A model fitted to a corpus. Every call into the model passes through here, and is checked. */
export class Weighting {
  readonly #model: Model;
  readonly #space: Space;

  constructor(model: Model, corpus: CorpusStatistics) {
    this.#model = model;
    this.#space = blame("model", model, () => model.fit(corpus));
  }

  /** Nothing for a model that has none. */
  get lengthFactor(): ((relativeLength: number) => number) | undefined {
    return this.#space.lengthFactor?.bind(this.#space);
  }

  /** A term's weight in one text: as a query if `feedback` is given, and as a document otherwise. */
  weigh(term: TermStatistics, count: number, text: DocumentStatistics, feedback?: Feedback): number {
    const space = this.#space;
    return this.#checked(blame("model", this.#model, () => {
      const weigh = feedback && space.query ? space.query(term, feedback) : space.document(term);
      return weigh(count, text);
    }));
  }

  /** Fills `weights` for some postings. The function that it returns gives the same again, without a check. */
  weighAll(
    term: TermStatistics,
    { size, documents, counts }: Postings,
    text: TextInIndex,
    weights: Float64Array,
  ): Weigh {
    return blame("model", this.#model, () => {
      const weigh = this.#space.document(term);
      let sum = 0;
      for (let i = 0; i < size; i++) {
        weights[i] = weigh(counts[i], text.of(documents[i]));
        sum += weights[i];
      }
      this.#checked(sum);
      return weigh;
    });
  }

  #checked(weight: number): number {
    if (!Number.isFinite(weight)) throw new PluginError("model", this.#model, `it gave the weight ${weight}`);
    return weight;
  }
}
