import { type Budget, bytesOfStrings, Cache } from "../../internal/cache.ts";
import { hasWeight, kindOf, type TermKey } from "../../text/term.ts";
import type { Field, FieldValue, Metadata } from "../document.ts";
import type { Scalar } from "../metadata.ts";
import { lastAtMost } from "./bytes.ts";
import { FieldList } from "./field_list.ts";
import { fieldOf, holdsVariants } from "./lanes.ts";
import { addList } from "./gather.ts";
import { testOfColumn } from "./property_column.ts";
import { EVERYWHERE, type IndexReader, Postings, type Scope, type Term, type ValuesTest } from "./reader.ts";
import { fieldValuesOf, metadataOf } from "./records.ts";
import type { Segment } from "./segment.ts";
import type { ColumnName } from "./segment_writer.ts";
import { type FoundTerm, walkTerms } from "./term_walk.ts";

/** What a reader is made from. */
export type Snapshot =
  & Pick<IndexReader, "fields" | "living" | "alive" | "numbering" | "lengths" | "averageLength" | "fieldLengths">
  & {
    readonly segments: readonly Segment[];
    readonly budget: Budget;
  };

const ID_PAGE_BITS = 6;
const ID_PAGE_MASK = (1 << ID_PAGE_BITS) - 1;

const decoded = new FieldList();
const unused = new Postings();
const maxCountsBySegment = new WeakMap<Segment, Float64Array>();

/** Reads several segments as one index: the documents of each are numbered on from those of the one before. */
export class SegmentsReader implements IndexReader {
  readonly fields: readonly Field[];
  readonly slots: number;
  readonly living: number;
  readonly alive: Uint8Array;
  readonly numbering: object;
  readonly lengths: Float64Array;
  readonly averageLength: number;
  readonly fieldLengths: IndexReader["fieldLengths"];
  readonly #segments: readonly Segment[];
  /** The number of each segment's first document. */
  readonly #firsts: number[] = [];
  readonly #budget: Budget;
  readonly #keys: Cache<string, readonly TermKey[]>;
  /** Every hit needs its id, so those are kept as strings. */
  readonly #ids: Cache<number, (string | undefined)[]>;
  #maxCounts?: Float64Array;

  constructor(snapshot: Snapshot) {
    this.fields = snapshot.fields;
    this.living = snapshot.living;
    this.alive = snapshot.alive;
    this.numbering = snapshot.numbering;
    this.lengths = snapshot.lengths;
    this.averageLength = snapshot.averageLength;
    this.fieldLengths = snapshot.fieldLengths;
    this.#segments = snapshot.segments;
    this.#budget = snapshot.budget;
    this.#ids = this.createCache();
    this.#keys = this.createCache();
    this.slots = 0;
    for (const { size } of snapshot.segments) {
      this.#firsts.push(this.slots);
      this.slots += size;
    }
  }

  maxCounts(): Float64Array {
    if (this.#maxCounts !== undefined) return this.#maxCounts;
    const all = new Float64Array(this.slots);
    this.#segments.forEach((segment, i) => {
      if (!maxCountsBySegment.has(segment)) maxCountsBySegment.set(segment, this.#measureMaxCounts(segment));
      all.set(maxCountsBySegment.get(segment)!, this.#firsts[i]);
    });
    this.#maxCounts = all;
    return all;
  }

  has(key: TermKey): boolean {
    if (this.living < this.slots) return this.postings(key, EVERYWHERE, unused).size > 0;
    return this.#segments.some((segment) => segment.find(key) !== undefined);
  }

  postings(term: TermKey | Term, scope: Scope, into: Postings = new Postings()): Postings {
    into.size = 0;
    for (const place of typeof term === "string" ? this.#find(term) : (term as FoundTerm).places) {
      const segment = this.#segments[place.segment];
      for (const cursor = segment.lists(place); cursor.next();) {
        const field = fieldOf(cursor.lane);
        if (!this.#isInScope(field, scope) || (holdsVariants(cursor.lane) && !scope.variants)) continue;
        const list = segment.decode(cursor, decoded, this.#firsts[place.segment]);
        addList(into, list, scope.worth?.[field] ?? this.fields[field].weight, this.alive);
      }
    }
    return into;
  }

  terms(prefix: string, from = 0): Iterable<Term> {
    return walkTerms(this.#segments, prefix, Math.max(0, lastAtMost(this.#firsts, from)));
  }

  keys(prefix: string): readonly TermKey[] {
    const known = this.#keys.get(prefix);
    if (known !== undefined) return known;
    const keys = Array.from(this.terms(prefix), ({ key }) => key);
    return this.#keys.keep(prefix, keys, bytesOfStrings(keys));
  }

  id(document: number): string {
    const page = this.#ids.get(document >> ID_PAGE_BITS);
    const id = page?.[document & ID_PAGE_MASK];
    if (id !== undefined) return id;
    const read = this.#record("ids", document);
    const size = ID_PAGE_MASK + 1;
    const room = page ?? this.#ids.keep(document >> ID_PAGE_BITS, new Array(size), size * bytesOfStrings([read]));
    room[document & ID_PAGE_MASK] = read;
    return read;
  }

  values(document: number): readonly FieldValue[] {
    return fieldValuesOf(this.#record("texts", document));
  }

  metadata(document: number): Metadata | null {
    return metadataOf(this.#record("metadata", document));
  }

  passing(name: string, test: ValuesTest): (document: number) => boolean {
    const tests = this.#segments.map((segment) => testOfColumn(segment.property(name), test));
    if (tests.length === 1) return tests[0];
    const firsts = this.#firsts;
    return (document) => {
      const segment = lastAtMost(firsts, document);
      return tests[segment](document - firsts[segment]);
    };
  }

  property(name: string): (document: number) => readonly Scalar[] {
    const columns = this.#segments.map((segment) => segment.property(name));
    const firsts = this.#firsts;
    return (document) => {
      const segment = firsts.length === 1 ? 0 : lastAtMost(firsts, document);
      const { codes, distinct } = columns[segment];
      return distinct[codes[document - firsts[segment]]];
    };
  }

  createCache<Key, Value>(): Cache<Key, Value> {
    return new Cache<Key, Value>(this.#budget, this);
  }

  /** Empties its caches, once an edit has outdated it. */
  release(): void {
    this.#budget.evictGroup(this);
  }

  #isInScope(field: number, { fields }: Scope): boolean {
    return fields === "all" || fields === field || (fields === "content" && !this.fields[field].searchOnly);
  }

  #find(key: TermKey): FoundTerm["places"] {
    const places = [];
    for (let segment = 0; segment < this.#segments.length; segment++) {
      const place = this.#segments[segment].find(key);
      if (place !== undefined) places.push({ segment, offset: place.offset, length: place.length });
    }
    return places;
  }

  #record(column: ColumnName, document: number): string {
    const segment = lastAtMost(this.#firsts, document);
    return this.#segments[segment].columns[column].get(document - this.#firsts[segment]);
  }

  #measureMaxCounts(segment: Segment): Float64Array {
    const most = new Float64Array(segment.size);
    const postings = new Postings();
    const alive = new Uint8Array(segment.size).fill(1);
    for (const { key, places } of walkTerms([segment], "")) {
      if (!hasWeight(kindOf(key))) continue;
      postings.size = 0;
      for (const cursor = segment.lists(places[0]); cursor.next();) {
        addList(postings, segment.decode(cursor, decoded), this.fields[fieldOf(cursor.lane)].weight, alive);
      }
      const { size, documents, counts } = postings;
      for (let i = 0; i < size; i++) most[documents[i]] = Math.max(most[documents[i]], counts[i]);
    }
    return most;
  }
}
