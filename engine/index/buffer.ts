import { show } from "../../core/options.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import type { CharacterSink } from "../../text/character_terms.ts";
import {
  hasWeight,
  isShort,
  KIND_MASK,
  KINDS_IN_ORDER,
  packed,
  SUB_WORD,
  type TermSink,
  VARIANT,
} from "../../text/term.ts";
import { TermTable } from "../../text/term_table.ts";
import { aboutDocument, type CheckedDocument, type Field, fieldText, type FieldValue } from "../document.ts";
import { lanesOf } from "./lanes.ts";
import { invert } from "./invert.ts";
import { documentBits, Occurrences } from "./occurrences.ts";
import { recordsOf } from "./records.ts";
import { buildSegment, type BuiltSegment, type ColumnName } from "./segment_writer.ts";

/** A buffer is sealed at about this size in UTF-16 units. */
export const BUFFER_SIZE = 6_000_000;
/** What a document counts for beside its text and metadata. */
export const DOCUMENT_SIZE = 16;
const RECENT_TERMS = 1 << 16;

/** Whether a buffer with so many documents, of this size in all, is to be sealed. */
export function fillsBuffer(documents: number, size: number, fields: readonly Field[]): boolean {
  return size >= BUFFER_SIZE || documents >= 1 << documentBits(lanesOf(fields.length));
}

/** The room that a document takes, given its metadata as JSON. */
export function sizeOf(values: readonly FieldValue[], metadata: string): number {
  return values.reduce((sum: number, value) => sum + fieldText(value).length, DOCUMENT_SIZE + metadata.length);
}

export function segmentOf(
  documents: readonly CheckedDocument[],
  analyzer: Analyzer,
  fields: readonly Field[],
): BuiltSegment {
  const buffer = new DocumentBuffer(analyzer, fields);
  for (const document of documents) buffer.add(document);
  return buffer.seal();
}

/** New documents, until they are sealed into a segment. It only notes their terms in turn; sealing sorts those. */
export class DocumentBuffer {
  readonly strings: Record<ColumnName, string[]> = { ids: [], texts: [], metadata: [] };
  readonly #analyzer: Analyzer;
  readonly #fields: readonly Field[];
  readonly #table = new TermTable();
  readonly #short = KINDS_IN_ORDER.map(() => new Occurrences());
  readonly #long = new Occurrences();
  /** The variants of the field that is being read, which wait for their own lane. */
  readonly #variants: { readonly noted: Occurrences; readonly value: number }[] = [];
  /** Pairs of a serial and its term's number in the table. */
  #recent = new Int32Array(8).fill(-1);
  #length = 0;
  readonly #lengths: number[][];
  readonly #sizes: number[] = [];
  #totalSize = 0;

  constructor(analyzer: Analyzer, fields: readonly Field[]) {
    this.#analyzer = analyzer;
    this.#fields = fields;
    this.#lengths = fields.map(() => []);
  }

  get size(): number {
    return this.#sizes.length;
  }

  get isFull(): boolean {
    return fillsBuffer(this.size, this.#totalSize, this.#fields);
  }

  /** Returns the document's length in each field, and its size. One that cannot be cut is left out whole. */
  add(document: CheckedDocument): { lengths: number[]; size: number } {
    const texts = document.values.map(fieldText);
    try {
      texts.forEach((text, field) => this.#read(text, field));
    } catch (error) {
      for (const noted of [...this.#short, this.#long]) noted.keepRuns(this.size * lanesOf(this.#fields.length));
      (error as Error).message += ` (in document ${show(document.id)})`;
      throw aboutDocument(error, document.id);
    }
    const records = recordsOf(document, this.#fields);
    this.strings.ids.push(records.ids);
    this.strings.texts.push(records.texts);
    this.strings.metadata.push(records.metadata);
    const size = sizeOf(document.values, records.metadata);
    this.#sizes.push(size);
    this.#totalSize += size;
    return { lengths: this.#lengths.map((lengths) => lengths[this.size - 1]), size };
  }

  /** This ends the buffer. */
  seal(): BuiltSegment {
    const noted = { short: this.#short, long: this.#long, table: this.#table };
    const segment = buildSegment({
      lengths: this.#lengths.map((lengths) => Int32Array.from(lengths.slice(0, this.size))),
      sizes: Int32Array.from(this.#sizes),
      slabs: [this.size],
      terms: (out) => invert(out, noted, this.size, lanesOf(this.#fields.length)),
      strings: (column) => this.strings[column],
    });
    for (const occurrences of [...this.#short, this.#long]) occurrences.release();
    return segment;
  }

  #read(text: string, field: number): void {
    this.#length = 0;
    this.#variants.length = 0;
    if (text !== "") this.#analyzer.analyze(text, this.#note, this.#fields[field], this.#noteCharacter);
    this.#lengths[field][this.size] = this.#length;
    this.#endRun();
    for (const { noted, value } of this.#variants) noted.push(value);
    this.#endRun();
  }

  #endRun(): void {
    this.#long.endRun();
    for (const noted of this.#short) noted.endRun();
  }

  readonly #note: TermSink = (units, from, to, role, _start, _end, serial) => {
    const kind = role & KIND_MASK;
    const isPacked = kind !== SUB_WORD && isShort(units, from, to);
    const noted = isPacked ? this.#short[kind] : this.#long;
    const value = isPacked ? packed(units, from, to) : this.#numberOf(units, from, to, kind, serial);
    if (hasWeight(kind)) this.#length++;
    if ((role & VARIANT) === 0) noted.push(value);
    else this.#variants.push({ noted, value });
  };

  /** Most English words come with a serial, which saves hashing and comparing them. */
  #numberOf(units: Uint16Array, from: number, to: number, kind: number, serial: number | undefined): number {
    if (serial === undefined) return this.#table.find(units, from, to, kind, true);
    // A buffer of a few documents is not worth the room.
    if (this.#recent.length < 2 * RECENT_TERMS && this.#table.size > this.#recent.length) {
      this.#recent = new Int32Array(4 * this.#recent.length).fill(-1);
    }
    const recent = this.#recent;
    const cell = (2 * serial) & (recent.length - 1);
    if (recent[cell] !== serial) {
      recent[cell] = serial;
      recent[cell + 1] = this.#table.find(units, from, to, kind, true);
    }
    return recent[cell + 1];
  }

  readonly #noteCharacter: CharacterSink = (character, next) => {
    this.#short[SUB_WORD].push((character << 16) | next);
    // The sign bit says whether there is a pair, where a branch would often be mispredicted.
    const pairs = (0 - next) >>> 31;
    this.#length += 1 + pairs;
  };
}
