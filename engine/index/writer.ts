import { LIMITS } from "../../core/limits.ts";
import { Budget } from "../../internal/cache.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import type { CheckedDocument, Field } from "../document.ts";
import { DocumentBuffer } from "./buffer.ts";
import { type ByteSource, chunksOf, MemoryBytes } from "./bytes.ts";
import { DocumentTable } from "./document_table.ts";
import { mergeOf } from "./merge.ts";
import { chooseMerge, type SegmentWeight } from "./merge_policy.ts";
import type { IndexReader } from "./reader.ts";
import { fieldValuesOf, metadataOf } from "./records.ts";
import { Segment } from "./segment.ts";
import { buildSegment, type BuiltSegment, type ColumnName, type Directory, writeSegment } from "./segment_writer.ts";
import { SegmentsReader } from "./segments_reader.ts";

/** Numbers are given out afresh when the dead outnumber both this and the living. */
const TOLERATED_DEAD = 1000;

interface Part extends SegmentWeight {
  readonly segment: Segment;
  readonly first: number;
  livingSize: number;
}

/**
 * The changing side of an index: sealed segments, the marks of which documents live, and a buffer of new ones.
 *
 * A document goes in dead, and is revived when its whole batch has. Removing one only marks it dead again, and readers
 * pass over it, so every statistic is that of the living documents.
 */
export class IndexWriter {
  /** While it is set, nothing is merged, since that would clear away the documents that wait to be revived. */
  isInBatch = false;
  /** A new object whenever the documents are numbered afresh. */
  numbering: object = {};
  readonly #analyzer: Analyzer;
  readonly #fields: readonly Field[];
  readonly #budget = new Budget(LIMITS.cacheMemory);
  #table: DocumentTable;
  #parts: Part[] = [];
  #buffer?: DocumentBuffer;
  #reader?: SegmentsReader;

  constructor(analyzer: Analyzer, fields: readonly Field[]) {
    this.#analyzer = analyzer;
    this.#fields = fields;
    this.#table = new DocumentTable(fields);
  }

  /** The numbers given out, to living and dead documents. */
  get slots(): number {
    return this.#table.size;
  }

  get living(): number {
    return this.#table.living;
  }

  /** Adds a document, dead, under the next number. */
  append(document: CheckedDocument): void {
    this.#buffer ??= new DocumentBuffer(this.#analyzer, this.#fields);
    const { lengths, size } = this.#buffer.add(document);
    this.#table.append(lengths.map((length) => [length]), [size]);
    if (this.#buffer.isFull) this.#seal();
  }

  /** Adds the documents of a segment that was made elsewhere, dead, under the next numbers. */
  attach(source: ByteSource, directory: Directory): void {
    this.#seal();
    const segment = new Segment(source, directory, this.#budget);
    const first = this.slots;
    this.#table.append(segment.readLengths(), segment.readSizes());
    this.#parts.push(this.#partOf(segment, first));
  }

  /** Brings to life the documents from number `first` on. */
  revive(first: number): void {
    this.#table.revive(first);
    for (const part of this.#parts) {
      part.livingSize += first <= part.first ? part.size : this.#table.sizeOf(first, endOf(part));
    }
    this.#outdate();
  }

  remove(document: number): void {
    this.#table.kill(document);
    const part = this.#parts.find((part) => document < endOf(part));
    if (part !== undefined) part.livingSize -= this.#table.sizeOf(document, document + 1);
    this.#outdate();
  }

  /** The stored form of a document. Unlike a reader, this leaves the buffer open. */
  document(document: number): CheckedDocument {
    const part = this.#parts.find((part) => document < endOf(part));
    const record = (column: ColumnName): string =>
      part?.segment.columns[column].get(document - part.first) ??
        this.#buffer!.strings[column][document - this.slots + this.#buffer!.size];
    return { id: record("ids"), values: fieldValuesOf(record("texts")), metadata: metadataOf(record("metadata")) };
  }

  /** The id and number of each living document from number `from` on, in order. */
  *ids(from = 0): Generator<[id: string, document: number]> {
    const { alive } = this.#table;
    for (const { segment, first } of this.#parts.filter((part) => endOf(part) > from)) {
      let document = first;
      for (const id of segment.columns.ids) {
        if (document >= from && alive[document] === 1) yield [id, document];
        document++;
      }
    }
    const buffered = this.#buffer?.strings.ids ?? [];
    const first = this.slots - buffered.length;
    for (let document = Math.max(from, first); document < this.slots; document++) {
      if (alive[document] === 1) yield [buffered[document - first], document];
    }
  }

  /** Frees the room of dead documents where they take much of it. This may number the others afresh. */
  clearDead(): void {
    const dead = this.slots - this.living;
    if (dead > Math.max(TOLERATED_DEAD, this.living) || (dead > 0 && this.slots >= LIMITS.documents)) this.#compact();
    else this.#mergeAsNeeded("to free room");
  }

  /** The documents as they are now. It is the same object until the next edit. */
  reader(): IndexReader {
    if (this.#reader !== undefined) return this.#reader;
    this.#seal();
    if (!this.isInBatch) this.#mergeAsNeeded("to search");
    const { living, alive, lengths, averageLength, fieldLengths } = this.#table;
    this.#reader = new SegmentsReader({
      fields: this.#fields,
      segments: this.#parts.map(({ segment }) => segment),
      budget: this.#budget,
      numbering: this.numbering,
      living,
      alive,
      lengths,
      averageLength,
      fieldLengths,
    });
    return this.#reader;
  }

  /** The bytes of one segment of the living documents, with no trace of the others. It returns the directory. */
  *write(): Generator<Uint8Array, Directory> {
    this.#seal();
    const segments = this.#parts.map(({ segment }) => segment);
    if (segments.length !== 1 || this.living < this.slots) {
      return yield* writeSegment(mergeOf(segments, this.#fields.length, this.#table.alive.slice(0, this.slots), false));
    }
    const { source, directory } = segments[0];
    yield* chunksOf(source, { offset: 0, length: directory.bytes });
    return directory;
  }

  #seal(): void {
    if (this.#buffer === undefined || this.#buffer.size === 0) return;
    const first = this.slots - this.#buffer.size;
    this.#parts.push(this.#partOf(this.#open(this.#buffer.seal()), first));
    this.#buffer = undefined;
  }

  #mergeAsNeeded(purpose: "to free room" | "to search"): void {
    for (let range = chooseMerge(this.#parts, purpose); range; range = chooseMerge(this.#parts, purpose)) {
      const old = this.#parts.slice(range.start, range.end);
      const { first } = old[0];
      const segment = this.#merge(old, true);
      this.#table.forgetDead(first, first + segment.size);
      this.#parts.splice(range.start, old.length, this.#partOf(segment, first));
    }
  }

  #compact(): void {
    this.#seal();
    const { source, directory } = this.#merge(this.#parts, false);
    this.#parts = [];
    this.#table = new DocumentTable(this.#fields);
    this.numbering = {};
    this.attach(source, directory);
    this.revive(0);
  }

  #merge(parts: readonly Part[], keepsNumbers: boolean): Segment {
    const segments = parts.map(({ segment }) => segment);
    const alive = this.#table.alive.subarray(parts[0].first, endOf(parts.at(-1)!));
    const merged = this.#open(buildSegment(mergeOf(segments, this.#fields.length, alive, keepsNumbers)));
    for (const segment of segments) segment.release();
    this.#outdate();
    return merged;
  }

  #open({ chunks, directory }: BuiltSegment): Segment {
    return new Segment(new MemoryBytes(chunks), directory, this.#budget);
  }

  #partOf(segment: Segment, first: number): Part {
    const end = first + segment.size;
    const size = this.#table.sizeOf(first, end);
    const livingSize = this.#table.livingSizeOf(first, end);
    return { segment, first, slots: segment.size, size, livingSize };
  }

  #outdate(): void {
    this.#reader?.release();
    this.#reader = undefined;
  }
}

function endOf({ first, segment }: Part): number {
  return first + segment.size;
}
