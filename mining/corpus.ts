import type { CorpusStatistics, DocumentStatistics, TermStatistics } from "../core/model.ts";
import { type Bag, bagOfWords } from "../engine/bag.ts";
import type { Collection } from "../engine/collection.ts";
import { type Scalar, valuesOf } from "../engine/filter.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { spellerOf } from "../engine/spellings.ts";
import { corpusOf, IndexedTerm, UNSEEN_TERM } from "../engine/weighting.ts";
import { keyOfUnits, KIND_MASK, type TermKey, WORD } from "../text/term.ts";
import { ABSENT } from "../text/term_table.ts";

/** The documents that hold a term, in order, and how often each does. The arrays hold until the corpus is next read. */
export interface Holders {
  readonly size: number;
  readonly documents: Int32Array;
  readonly counts: Float64Array;
}

const views = new WeakMap<Collection, Corpus>();

/** A pipeline's documents and terms, by number, to read until its next edit. It keeps what is derived from them. */
export class Corpus {
  readonly #collection: Collection;
  readonly #version: number;
  readonly #derived = new Map<unknown, unknown>();
  readonly #statistics = new Map<TermKey, TermStatistics>();
  #spell?: (key: TermKey) => string;

  private constructor(collection: Collection) {
    this.#collection = collection;
    this.#version = collection.version;
  }

  static of({ collection }: Pipeline): Corpus {
    const known = views.get(collection);
    if (known !== undefined && known.#version === collection.version) return known;
    const corpus = new Corpus(collection);
    views.set(collection, corpus);
    return corpus;
  }

  /** What `derive` makes of this corpus. It is called once. */
  derived<T>(derive: (corpus: Corpus) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  /** Every document's number is below this. */
  get slots(): number {
    return this.#collection.index.slots;
  }

  get statistics(): CorpusStatistics {
    return corpusOf(this.#collection.index);
  }

  /** Whether the text of every field is stored. */
  get storesText(): boolean {
    return this.#collection.storesText;
  }

  /** The fields that mining reads. */
  get fields(): { field: number; weight: number }[] {
    return this.#collection.fields.flatMap(({ weight, searchOnly }, field) => searchOnly ? [] : [{ field, weight }]);
  }

  documents(): number[] {
    return this.#collection.livingDocuments();
  }

  idOf(document: number): string {
    return this.#collection.ids[document];
  }

  /** The number of a document that must exist. `action` completes "Cannot …". */
  numberOf(id: string, action: string): number {
    return this.#collection.numberOf(id, action);
  }

  valuesOf(document: number, property: string): Scalar[] {
    return valuesOf(this.idOf(document), this.#collection.metadata.get(document), property);
  }

  /** The text of each field; empty where it is not stored. */
  textsOf(document: number): string[] {
    return this.#collection.contentOf(document);
  }

  sizeOf(document: number): DocumentStatistics {
    const { sizes } = this.#collection.index;
    return { length: sizes[2 * document], maxCount: sizes[2 * document + 1] };
  }

  /** The terms of one kind, or only those of at least `leastLength` units. */
  terms(kind: number, leastLength = 0): number[] {
    const { size, kinds, offsets } = this.#collection.index.terms;
    const found = [];
    for (let term = 0; term < size; term++) {
      if (kinds[term] === kind && offsets[term + 1] - offsets[term] >= leastLength) found.push(term);
    }
    return found;
  }

  keyOf(term: number): TermKey {
    return this.#collection.index.terms.key(term);
  }

  /** `ABSENT` if there is none. */
  termOf(key: TermKey): number {
    return this.#collection.index.terms.findKey(key);
  }

  /** A term's documents, in one field or in all that mining reads. Counts are times the weights of their fields. */
  holders(term: number, field?: number): Holders {
    const { index } = this.#collection;
    const size = term === ABSENT ? 0 : index.read(term, field);
    return { size, documents: index.documents, counts: index.counts };
  }

  /** Working them out reads all of a term's documents, so they are kept. */
  statisticsOf(key: TermKey): TermStatistics {
    const known = this.#statistics.get(key);
    if (known !== undefined) return known;
    const term = this.termOf(key);
    const { size } = this.holders(term);
    if (size === 0) return UNSEEN_TERM;
    const statistics = new IndexedTerm(this.#collection.index, term, size);
    this.#statistics.set(key, statistics);
    return statistics;
  }

  /** A word as the documents most often write it. */
  spell(key: TermKey): string {
    this.#spell ??= spellerOf(this.#collection);
    return this.#spell(key);
  }

  /** The words of any text, cut as the documents are. */
  wordsOf(text: string): Bag {
    return bagOfWords(this.#collection.analyzer, text);
  }

  /** How a text first writes each of its words. */
  spellingsIn(text: string): Map<TermKey, string> {
    const written = new Map<TermKey, string>();
    this.#collection.analyzer.analyze(text, (units, from, to, role, start, end) => {
      if ((role & KIND_MASK) !== WORD) return;
      const key = keyOfUnits(WORD, units, from, to);
      if (!written.has(key)) written.set(key, text.slice(start, end));
    });
    return written;
  }
}
