// All that mining sees of the engine.
import { checkText } from "./document.ts";
import type { Tagger } from "../core/segmenter.ts";
import { isDense } from "../core/dense_model.ts";
import type { CorpusStatistics, DocumentStatistics, LatentModel, Model, TermStatistics } from "../core/model.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { keyOf, keyOfUnits, KIND_MASK, type TermKey, type TermSink, VARIANT, WORD } from "../text/term.ts";
import type { Collection } from "./collection.ts";
import {
  type IndexReader,
  livingDocuments,
  OWN_WORDS,
  Postings,
  type StoredVectors,
  type Term,
} from "./index/reader.ts";
import { checkProperty, type Scalar } from "./metadata.ts";
import { partsOf } from "./parts.ts";
import type { Pipeline } from "./pipeline.ts";
import { type Bag, bagOfWords, contentOf } from "./search/bag.ts";
import { compileFilter } from "./search/compile_filter.ts";
import type { Filter } from "./search/filter.ts";
import type { DocumentVectors } from "./search/latent/document_vectors.ts";
import {
  IndexedTerm,
  statisticsOfCorpus,
  statisticsOfTerm,
  TextInIndex,
  UNSEEN_TERM,
  Weighting,
} from "./search/weighting.ts";

export type { Bag, DocumentVectors, Filter, Term };
export type { Fit } from "./search/latent/projection.ts";

/** The documents that hold a term, in order, and how often each does. */
export type Holders = Readonly<Pick<Postings, "size" | "documents" | "counts">>;

/** A model that is fitted to a corpus. */
export interface Weigher {
  weigh(term: TermStatistics, count: number, text: DocumentStatistics): number;
  /** Fills `weights` for a term's documents. */
  weighAll(term: TermStatistics, holders: Holders, weights: Float64Array): void;
}

/** The statistics of a term, from its counts in the documents that hold it. */
export function statisticsOfHolders(holders: Holders): TermStatistics {
  return holders.size === 0 ? UNSEEN_TERM : statisticsOfTerm(holders as Postings);
}

const views = new WeakMap<IndexReader, Corpus>();

/** The vectors of a pipeline's documents, if its model is latent. */
export function vectorsOf(pipeline: Pipeline): DocumentVectors | undefined {
  return partsOf(pipeline).latent?.vectors;
}

/** A pipeline's model, if it is latent. */
export function latentModelOf({ model }: Pipeline): LatentModel | undefined {
  return "project" in model ? model : undefined;
}

/** The vectors that a pipeline's documents were given, if it ranks by them. */
export function embeddingsOf(pipeline: Pipeline): StoredVectors | undefined {
  const vectors = isDense(pipeline.model) ? partsOf(pipeline).collection.vectors : undefined;
  return vectors?.dimensions ? vectors : undefined;
}

/** The model that weighs a pipeline's words: its own, or the one inside its latent or dense model. */
export function wordModelOf(pipeline: Pipeline): Model {
  return partsOf(pipeline).wordModel;
}

/** A pipeline's documents and terms, by number, to read until its next edit. It keeps what is derived from them. */
export class Corpus {
  readonly #collection: Collection;
  readonly #index: IndexReader;
  readonly #holders = new Postings();
  readonly #derived = new Map<unknown, unknown>();
  readonly #statistics = new Map<TermKey, TermStatistics>();

  readonly #tagger?: Tagger;

  private constructor(collection: Collection, tagger: Tagger | undefined) {
    this.#tagger = tagger;
    this.#collection = collection;
    this.#index = collection.index;
  }

  static of(pipeline: Pipeline): Corpus {
    const { collection } = partsOf(pipeline);
    if (!views.has(collection.index)) {
      views.set(collection.index, new Corpus(collection, pipeline.configuration.tagger));
    }
    return views.get(collection.index)!;
  }

  /** What `derive` makes of this corpus. It is called once. */
  derived<T>(derive: (corpus: Corpus) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  /** Every document's number is below this. */
  get slots(): number {
    return this.#index.slots;
  }

  get statistics(): CorpusStatistics {
    return statisticsOfCorpus(this.#index);
  }

  get analyzer(): Analyzer {
    return this.#collection.analyzer;
  }

  /** Whether the text of every field is stored. */
  get storesText(): boolean {
    return this.#collection.storesText;
  }

  /** The fields that mining reads. */
  get fields(): { field: number; weight: number; stored: boolean }[] {
    return this.#index.fields.flatMap(({ weight, stored, searchOnly }, field) => {
      return searchOnly ? [] : [{ field, weight, stored }];
    });
  }

  /** The numbers of the documents, or of those that pass a filter. */
  documents(filter?: Filter): number[] {
    const passes = compileFilter(filter, this.#index);
    const living = livingDocuments(this.#index);
    return passes === undefined ? living : living.filter(passes);
  }

  isLiving(document: number): boolean {
    return this.#index.alive[document] === 1;
  }

  idOf(document: number): string {
    return this.#index.id(document);
  }

  /** The number of a document that must exist. `action` completes "Cannot …". */
  numberOf(id: string, action: string): number {
    return this.#collection.numberOf(id, action);
  }

  /** Gives each document's plain values for a metadata property. */
  property(name: string): (document: number) => readonly Scalar[] {
    checkProperty("group by", name, this.#index.fields.map(({ name }) => name));
    return this.#index.property(name);
  }

  /** The text of each field; empty where it is not stored. */
  textsOf(document: number): string[] {
    return contentOf(this.#index, document);
  }

  sizeOf(document: number): DocumentStatistics {
    return new TextInIndex(this.#index).of(document);
  }

  /** The terms of one kind, in order: all, or those that begin so. Some may have no holder. */
  terms(kind: number, prefix = ""): Iterable<Term> {
    return this.#index.terms(keyOf(kind, prefix));
  }

  /** A term's documents, in one field or in all that mining reads. The arrays hold until the next call. */
  holders(term: Term | TermKey, field?: number): Holders {
    return this.#index.postings(
      term,
      field === undefined ? OWN_WORDS : { fields: field, variants: false },
      this.#holders,
    );
  }

  /** Working them out reads all of a term's documents, so they are kept. */
  statisticsOf(key: TermKey): TermStatistics {
    const known = this.#statistics.get(key);
    if (known !== undefined) return known;
    const { size } = this.holders(key);
    if (size === 0) return UNSEEN_TERM;
    const statistics = new IndexedTerm(this.#index, key, OWN_WORDS, size);
    this.#statistics.set(key, statistics);
    return statistics;
  }

  /** How a model weighs words among `documents` of the documents. None stand in as three texts of `length`. */
  weigher(model: Model, documents: number, length = 1): Weigher {
    const corpus = documents > 0 ? { ...this.statistics, documents } : { documents: 3, averageLength: length || 1 };
    const weighting = new Weighting(model, corpus);
    const text = new TextInIndex(this.#index);
    return {
      weigh: (term, count, size) => weighting.weigh(term, count, size),
      weighAll: (term, holders, weights) => {
        weighting.weighAll(term, holders as Postings, text, weights);
      },
    };
  }

  /** The words of any text, cut as the documents are. Token filters may treat each `field` differently. */
  wordsOf(text: string, field?: number): Bag {
    return bagOfWords(this.analyzer, checkText(text), field === undefined ? undefined : this.#index.fields[field]);
  }

  /** Gives `sink` the terms of a text's tokens, in order. It may give others after them. */
  readWords(text: string, sink: TermSink, field?: number): void {
    this.analyzer.analyze(text, sink, field === undefined ? undefined : this.#index.fields[field], null);
  }

  get canTag(): boolean {
    return this.#tagger !== undefined;
  }

  /** The parts of speech in a text. */
  tag(text: string): ReturnType<Tagger> {
    if (this.#tagger !== undefined) return this.#tagger(text, this.analyzer.segmenter);
    throw new TypeError("Cannot find parts of speech: only Chinese has them, in a pipeline from the main export");
  }

  /** How a text first writes each of its words. */
  spellingsIn(text: string): Map<TermKey, string> {
    const written = new Map<TermKey, string>();
    this.analyzer.analyze(text, (units, from, to, role, start, end) => {
      if ((role & (KIND_MASK | VARIANT)) !== WORD) return;
      const key = keyOfUnits(WORD, units, from, to);
      if (!written.has(key)) written.set(key, text.slice(start, end));
    });
    return written;
  }
}
