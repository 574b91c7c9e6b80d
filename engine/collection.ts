import { LIMITS, overLimit } from "../core/limits.ts";
import type { DenseModel } from "../core/dense_model.ts";
import { show } from "../core/options.ts";
import { revisionOf } from "../core/segmenter.ts";
import { Analyzer } from "../text/analyzer.ts";
import type { Configuration } from "./configuration.ts";
import { BatchChecker, type CheckedDocument, type Field } from "./document.ts";
import { VectorBatch } from "./embedder.ts";
import { MemoryBytes } from "./index/bytes.ts";
import type { IndexReader } from "./index/reader.ts";
import type { BuiltSegment, Directory } from "./index/segment_writer.ts";
import { VectorStore } from "./index/vector_store.ts";
import { IndexWriter } from "./index/writer.ts";
import { IdOrder } from "./search/id_order.ts";
import type { SavedIndex } from "./store/saved_index.ts";

/** The documents of a pipeline, by id. It edits the index a whole batch at a time. */
export class Collection {
  readonly analyzer: Analyzer;
  readonly fields: readonly Field[];
  /** Whether every searched field is stored. */
  readonly storesText: boolean;
  /** Grows with every edit. */
  version = 0;
  /** Whether it came from a file in an older form. */
  wasConverted = false;
  /** Lets go of the file that it reads from, if there is one. */
  close?: () => void;
  readonly #embedder?: DenseModel;
  #writer: IndexWriter;
  #vectors?: VectorStore;
  #readVectors: () => VectorStore = () => new VectorStore();
  #segmenterRevision: number;
  #notes?: Record<string, unknown>;
  #readNotes: () => Record<string, unknown> = () => ({});
  /** What is known by document number, for as long as the numbers hold. */
  #known?: { readonly numbering: object; numbers?: Map<string, number>; order?: IdOrder };

  constructor(configuration: Configuration) {
    const { segmenter, fields } = configuration;
    this.analyzer = new Analyzer(configuration);
    this.fields = fields;
    this.#embedder = configuration.embedder;
    this.storesText = fields.every(({ stored }) => stored);
    this.#writer = new IndexWriter(this.analyzer, fields);
    this.#segmenterRevision = revisionOf(segmenter);
  }

  get size(): number {
    return this.#writer.living;
  }

  /** The documents as they are now, cut as the segmenter now cuts. */
  get index(): IndexReader {
    this.followSegmenter();
    return this.#writer.reader();
  }

  /** Nothing without a dense model. Those of a file are read when they are first needed. */
  get vectors(): VectorStore | undefined {
    if (this.#embedder !== undefined) this.#vectors ??= this.#readVectors();
    return this.#vectors;
  }

  /** Saved notes can list every id, so they are not parsed until someone asks. */
  get notes(): Record<string, unknown> {
    this.#notes ??= this.#readNotes();
    return this.#notes;
  }

  set notes(notes: Record<string, unknown>) {
    this.#notes = notes;
  }

  /** The number of each living document, by id, in the order of the numbers. An index that is only searched has none. */
  get numbers(): ReadonlyMap<string, number> {
    return this.#numbers();
  }

  get idOrder(): IdOrder {
    const known = this.#current();
    known.order ??= new IdOrder(() => this.#writer.reader());
    return known.order;
  }

  /** The number of a document that must exist. `action` completes "Cannot …". */
  numberOf(id: string, action: string): number {
    const document = this.numbers.get(id);
    if (document === undefined) throw new RangeError(`Cannot ${action}: no document has the id ${show(id)}`);
    return document;
  }

  /** The stored form of a document. */
  document(document: number): CheckedDocument {
    return this.#writer.document(document);
  }

  /** What checks the documents of one batch, and holds their vectors until it is added. */
  createChecker(): BatchChecker {
    const vectors = this.#embedder && new VectorBatch(this.#embedder, this.fields, this.vectors!.dimensions);
    return new BatchChecker(this.fields, vectors);
  }

  /** Adds all of `documents`, or none of them. */
  add(documents: Iterable<unknown>): void {
    const batch = this.createChecker();
    this.#addBatch(batch, (writer) => {
      for (const document of documents) {
        checkCount(writer.slots + 1);
        writer.append(batch.check(document));
      }
      batch.finish();
    });
  }

  /** The same for documents that have passed `batch`. */
  addChecked(documents: readonly CheckedDocument[], batch: BatchChecker): void {
    this.#addBatch(batch, (writer) => {
      checkCount(writer.slots + documents.length);
      for (const document of documents) writer.append(document);
    });
  }

  /** The same for such documents in segments that were built elsewhere. */
  attach(segments: readonly BuiltSegment[], batch: BatchChecker): void {
    this.#addBatch(batch, (writer) => {
      for (const { chunks, directory } of segments) {
        checkCount(writer.slots + directory.documents);
        writer.attach(new MemoryBytes(chunks), directory);
      }
    });
  }

  /** Fills an empty collection. */
  restore({ source, directory, notes, vectors }: SavedIndex): void {
    this.#writer.attach(source, directory);
    this.#writer.revive(0);
    this.#readNotes = notes;
    if (vectors !== undefined) this.#readVectors = () => VectorStore.read(source, vectors);
  }

  remove(id: string): boolean {
    this.#beginEdit();
    const numbers = this.#numbers();
    const document = numbers.get(id);
    if (document === undefined) return false;
    numbers.delete(id);
    this.#removeNumber(document);
    this.version++;
    return true;
  }

  /** The living documents as the bytes of one segment. */
  write(): Generator<Uint8Array, Directory> {
    this.#refuseInBatch();
    this.followSegmenter();
    return this.#writer.write();
  }

  /** Cuts the documents again if the segmenter has changed, as it does when a word joins its dictionary. */
  followSegmenter(): void {
    const revision = revisionOf(this.analyzer.segmenter);
    if (revision === this.#segmenterRevision || this.#writer.isInBatch) return;
    if (this.size > 0 && !this.storesText) {
      throw new TypeError(
        "Cannot use the pipeline: its dictionary has changed, and its text is not stored for cutting again; " +
          "add words before documents, or store the text",
      );
    }
    this.cutAgain();
    this.#segmenterRevision = revision;
  }

  /** Makes every term anew from the stored text. */
  cutAgain(): void {
    const fresh = new IndexWriter(this.analyzer, this.fields);
    for (const [, document] of this.#writer.ids()) fresh.append(this.document(document));
    fresh.revive(0);
    this.vectors?.compact();
    this.#writer = fresh;
    this.version++;
  }

  #addBatch({ vectors }: BatchChecker, fill: (writer: IndexWriter) => void): void {
    this.#beginEdit();
    const writer = this.#writer;
    const numbers = this.#numbers();
    const first = writer.slots;
    writer.isInBatch = true;
    try {
      fill(writer);
      this.vectors?.reserve(first, vectors);
    } finally {
      writer.isInBatch = false;
      this.version++;
    }
    writer.revive(first);
    vectors.forEach((vector, i) => this.vectors!.set(first + i, vector));
    for (const [id, document] of writer.ids(first)) {
      const replaced = numbers.get(id);
      if (replaced !== undefined) this.#removeNumber(replaced);
      numbers.delete(id);
      numbers.set(id, document);
    }
  }

  #beginEdit(): void {
    this.#refuseInBatch();
    this.followSegmenter();
    const { numbering } = this.#writer;
    const { vectors } = this;
    this.#writer.clearDead();
    if (this.#writer.numbering !== numbering) vectors?.compact();
  }

  #removeNumber(document: number): void {
    this.#writer.remove(document);
    this.vectors?.remove(document);
  }

  #refuseInBatch(): void {
    if (this.#writer.isInBatch) throw new TypeError("Cannot change or save the pipeline while it is reading a batch");
  }

  #numbers(): Map<string, number> {
    const known = this.#current();
    known.numbers ??= new Map(this.#writer.ids());
    return known.numbers;
  }

  #current(): { numbers?: Map<string, number>; order?: IdOrder } {
    const { numbering } = this.#writer;
    if (this.#known?.numbering !== numbering) this.#known = { numbering };
    return this.#known;
  }
}

function checkCount(documents: number): void {
  if (documents > LIMITS.documents) throw overLimit("add documents", "their number", documents, LIMITS.documents);
}
