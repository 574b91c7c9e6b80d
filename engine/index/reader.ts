// The boundary of the index. Search and mining read through this, and know nothing of segments or bytes.
import type { Cache } from "../../internal/cache.ts";
import type { VectorTable } from "../../internal/kernels/vector_table.ts";
import { withRoom } from "../../internal/with_room.ts";
import type { TermKey } from "../../text/term.ts";
import type { Field, FieldValue, Metadata } from "../document.ts";
import type { Scalar } from "../metadata.ts";

/** Where to look for a term. */
export interface Scope {
  /** The field with this number, all of them, or those that are not only for search. */
  readonly fields: number | "all" | "content";
  /** Whether its occurrences as a variant of another term count too. */
  readonly variants: boolean;
  /** What an occurrence counts for in each field of a document. Default: the field's weight. */
  readonly worth?: readonly (number | ((document: number) => number))[];
}

/** What search reads. */
export const EVERYWHERE: Scope = { fields: "all", variants: true };
/** What mining reads. */
export const OWN_WORDS: Scope = { fields: "content", variants: false };

/** A term that a walk has come to. Its postings are read without looking it up again. */
export interface Term {
  readonly key: TermKey;
}

/** The living documents that hold a term, ascending, and its count in each with the fields weighted. */
export class Postings {
  size = 0;
  documents: Int32Array = new Int32Array(8);
  counts: Float64Array = new Float64Array(8);

  reserve(size: number): void {
    this.documents = withRoom(this.documents, size);
    this.counts = withRoom(this.counts, size);
  }
}

export type ValuesTest = (values: readonly Scalar[]) => boolean;

/** The documents as they are between two edits. They are known by number, and a removed one leaves a gap. */
export interface IndexReader {
  readonly fields: readonly Field[];
  /** The numbers given out, to living and dead documents. */
  readonly slots: number;
  readonly living: number;
  /** 1 for each living document. */
  readonly alive: Uint8Array;
  /** The same object for as long as documents keep their numbers. */
  readonly numbering: object;
  /** Each document's number of terms, with the fields weighted. */
  readonly lengths: Float64Array;
  /** The mean of those among the living. */
  readonly averageLength: number;
  /** For each field, its number of terms in each document, and the mean among the living documents that have any. */
  readonly fieldLengths: readonly {
    readonly lengths: ArrayLike<number>;
    readonly average: number;
    readonly documents: number;
  }[];
  /** Each document's largest count. Few models ask, so it is not stored: the first call reads every posting. */
  maxCounts(): Float64Array;

  /** Whether a living document holds a term. */
  has(key: TermKey): boolean;
  /** The postings of a term, in `into` if you want to use its room again. */
  postings(term: TermKey | Term, scope: Scope, into?: Postings): Postings;
  /**
   * The terms whose keys begin with `prefix`, in order. Some may have no living document. With `from`, terms and
   * postings of the documents before that number may be left out.
   */
  terms(prefix: string, from?: number): Iterable<Term>;
  /** The keys of the same terms. The list is cached, so it suits a scan of the vocabulary that comes again. */
  keys(prefix: string): readonly TermKey[];

  id(document: number): string;
  /** The stored value of each field. */
  values(document: number): readonly FieldValue[];
  metadata(document: number): Metadata | null;
  /** The plain values of one metadata property, for asking of many documents. */
  property(name: string): (document: number) => readonly Scalar[];
  /** Whether a document's values of a property pass a test, for asking of many documents. */
  passing(name: string, test: ValuesTest): (document: number) => boolean;

  /** A cache within the index's budget, which the next edit empties. */
  createCache<Key, Value>(): Cache<Key, Value>;
}

/** The vectors that documents were given, by document number. */
export interface StoredVectors {
  /** 0 if no document has one. */
  readonly dimensions: number;
  /** Only the rows that `has` passes mean anything. */
  readonly table: VectorTable;
  /** Each one's dot product with itself. */
  readonly squares: Float32Array;
  /** None of those is smaller. */
  readonly leastSquares: number;
  has(document: number): boolean;
}

export function livingDocuments({ alive, slots }: IndexReader): number[] {
  const living = [];
  for (let document = 0; document < slots; document++) {
    if (alive[document] === 1) living.push(document);
  }
  return living;
}
