import { LIMITS, overLimit } from "../core/limits.ts";
import { show } from "../core/options.ts";
import { revisionOf } from "../core/segmenter.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { SPELLING, type TermKey } from "../text/term.ts";
import { type Bag, bagOfFields } from "./bag.ts";
import {
  checkDocument,
  type CheckedDocument,
  type Document,
  type Field,
  fieldText,
  type FieldValue,
  givesSomeField,
  type Metadata,
  noFieldGiven,
} from "./document.ts";
import { IdOrder } from "./id_order.ts";
import { InvertedIndex } from "./inverted_index.ts";
import { JsonColumn } from "./json_column.ts";
import { indexOf } from "./sorted.ts";

/** Dead documents are cleared out when they outnumber both this and the living. */
const TOLERATED_DEAD = 1000;

/** The documents of a pipeline: their ids, stored text and metadata, and the index of their terms. */
export class Collection {
  readonly analyzer: Analyzer;
  readonly fields: readonly Field[];
  /** Whether every searched field is stored. */
  readonly storesText: boolean;
  index: InvertedIndex;
  ids: string[] = [];
  texts: JsonColumn<readonly FieldValue[] | null> = new JsonColumn();
  metadata: JsonColumn<Metadata | null> = new JsonColumn();
  /** Grows with every change, so that whatever was derived from the collection knows when it is stale. */
  version = 0;
  #numbers?: Map<string, number>;
  #idOrder?: IdOrder;
  #segmenterRevision: number;
  #adding = false;

  constructor(analyzer: Analyzer, fields: readonly Field[]) {
    this.analyzer = analyzer;
    this.fields = fields;
    this.storesText = fields.every(({ stored }) => stored);
    this.index = new InvertedIndex(fields);
    this.#segmenterRevision = revisionOf(analyzer.segmenter);
  }

  /** The number of each living document, by id. A loaded index that is only searched never needs it. */
  get numbers(): Map<string, number> {
    return this.#numbers ??= new Map(this.livingDocuments().map((document) => [this.ids[document], document]));
  }

  /** The number of a document that must exist. `action` completes "Cannot …". */
  numberOf(id: string, action: string): number {
    const document = this.numbers.get(id);
    if (document === undefined) throw new RangeError(`Cannot ${action}: no document has the id ${show(id)}`);
    return document;
  }

  livingDocuments(): number[] {
    const living = [];
    for (let document = 0; document < this.index.slots; document++) {
      if (this.index.alive[document]) living.push(document);
    }
    return living;
  }

  get idOrder(): IdOrder {
    return this.#idOrder ??= new IdOrder(this.ids);
  }

  /** Adds all of `documents`, or none of them. */
  add(documents: Iterable<unknown>): void {
    this.#beginEdit();
    const { index, numbers } = this;
    const first = index.slots;
    this.#adding = true;
    try {
      let last: Document | undefined;
      let isAnyGiven = false;
      for (const input of documents) {
        this.#append(checkDocument(input, index.slots - first + 1, this.fields));
        last = input as Document;
        isAnyGiven ||= givesSomeField(last, this.fields);
      }
      if (last !== undefined && !isAnyGiven) throw noFieldGiven(last, this.fields);
    } finally {
      this.#adding = false;
      this.version++;
    }
    for (let document = first; document < index.slots; document++) {
      const replaced = numbers.get(this.ids[document]);
      if (replaced !== undefined) index.setAlive(replaced, false);
      numbers.set(this.ids[document], document);
      index.setAlive(document, true);
    }
  }

  remove(id: string): boolean {
    this.#beginEdit();
    const document = this.numbers.get(id);
    if (document === undefined) return false;
    this.numbers.delete(id);
    this.index.setAlive(document, false);
    this.version++;
    return true;
  }

  /** The stored form of a document. */
  document(document: number): CheckedDocument {
    return { id: this.ids[document], values: this.texts.get(document) ?? [], metadata: this.metadata.get(document) };
  }

  /** The text of each field; empty where it is missing or not stored. */
  textsOf(document: number): string[] {
    const values = this.texts.get(document);
    return this.fields.map((_, f) => fieldText(values?.[f] ?? null));
  }

  /** The text of each field as mining reads it: also empty where only search reads the field. */
  contentOf(document: number): string[] {
    return this.textsOf(document).map((text, f) => this.fields[f].searchOnly ? "" : text);
  }

  /** A document's terms: from its text if that is stored, and otherwise from a pass over the index. */
  bagOf(document: number): Bag {
    const { index } = this;
    if (this.storesText) return bagOfFields(this.analyzer, this.contentOf(document), this.fields);
    const counts = new Map<TermKey, number>();
    for (let term = 0; term < index.terms.size; term++) {
      if (index.terms.kinds[term] === SPELLING || !index.reaches(term, document)) continue;
      const size = index.read(term);
      const at = indexOf(index.documents, size, document);
      if (at >= 0) counts.set(index.terms.key(term), index.counts[at]);
    }
    return { counts, length: index.sizes[2 * document], maxCount: index.sizes[2 * document + 1] };
  }

  /** Cuts the documents again if the segmenter has changed, as it does when a word joins its dictionary. */
  followSegmenter(): void {
    const revision = revisionOf(this.analyzer.segmenter);
    if (revision === this.#segmenterRevision || this.#adding) return;
    if (this.index.living > 0 && !this.storesText) {
      throw new TypeError(
        "Cannot use the pipeline: its dictionary has changed, and its text is not stored for cutting again; " +
          "add words before documents, or store the text",
      );
    }
    const living = this.livingDocuments(), index = new InvertedIndex(this.fields);
    for (const old of living) {
      const document = index.open();
      index.write(this.textsOf(old), this.analyzer);
      index.setAlive(document, true);
    }
    this.#replaceIndex(index, living);
    this.#segmenterRevision = revision;
  }

  /** Clears out every trace of removed and replaced documents. */
  compact(): void {
    this.#refuseInBatch();
    if (this.index.living < this.index.slots) this.#replaceIndex(this.index.compacted(), this.livingDocuments());
  }

  #replaceIndex(index: InvertedIndex, kept: readonly number[]): void {
    this.index = index;
    this.ids = kept.map((document) => this.ids[document]);
    this.texts = this.texts.select(kept);
    this.metadata = this.metadata.select(kept);
    this.#numbers = undefined;
    this.#idOrder = undefined;
    this.version++;
  }

  #refuseInBatch(): void {
    if (this.#adding) throw new TypeError("Cannot change or save the pipeline while it is reading a batch");
  }

  #beginEdit(): void {
    this.#refuseInBatch();
    this.followSegmenter();
    const { slots, living } = this.index;
    if (slots - living > Math.max(TOLERATED_DEAD, living) || slots >= LIMITS.documents) this.compact();
  }

  #append({ id, values, metadata }: CheckedDocument): void {
    const count = this.index.slots + 1;
    if (count > LIMITS.documents) throw overLimit("add documents", "their number", count, LIMITS.documents);
    this.index.open();
    this.ids.push(id);
    this.metadata.push(metadata);
    const stored = this.storesText ? values : values.map((value, f) => this.fields[f].stored ? value : null);
    this.texts.push(stored.some((value) => value !== null) ? stored : null);
    try {
      this.index.write(values.map(fieldText), this.analyzer);
    } catch (error) {
      (error as Error).message += ` (in document ${show(id)})`;
      throw error;
    }
  }
}
