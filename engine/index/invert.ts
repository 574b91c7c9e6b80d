// Turns the buffer's occurrences into postings, by counting sorts.
//
// Most Chinese terms have one or two units, and there are millions of different ones. Looking each up in a table would
// miss the processor's cache every time. So such a term is noted as its units, and sorted by the first and then by the
// second. Only longer terms are numbered in a table.
import { withRoom } from "../../internal/with_room.ts";
import { keyOfPair, KINDS_IN_ORDER, SUB_WORD, type TermKey } from "../../text/term.ts";
import type { TermTable } from "../../text/term_table.ts";
import type { ByteWriter } from "./bytes.ts";
import { giveBack, takeArray } from "./spare_arrays.ts";
import { FieldList, writeLists } from "./field_list.ts";
import { documentBits, type Occurrences } from "./occurrences.ts";
import { keyAt, sortTerms } from "./term_order.ts";

/** Every occurrence of every term in a buffer. */
export interface Noted {
  /** By kind: the `packed` terms of one or two units. For sub-words, each character with the next, or with 0. */
  readonly short: readonly Occurrences[];
  /** The numbers of the others in `table`. */
  readonly long: Occurrences;
  readonly table: TermTable;
}

/** Gives the terms of so many documents in order, each once its postings are written. */
export function* invert(out: ByteWriter, noted: Noted, documents: number, lanes: number): Generator<TermKey> {
  const lists = Array.from({ length: lanes }, () => new FieldList());
  function write(places: Places): void {
    fillLists(places, lists);
    writeLists(out, lists, 0, documents);
  }
  const longTerms = new LongTerms(noted.long, noted.table, lanes);
  function writeLong(): TermKey {
    const key = longTerms.key!;
    write(longTerms.take());
    return key;
  }
  const seconds = new Buckets();
  for (const kind of KINDS_IN_ORDER) {
    const firsts = sortByFirst(noted.short[kind], lanes);
    for (let f = 0; f < firsts.size; f++) {
      const start = firsts.starts[f];
      const end = firsts.starts[f + 1];
      seconds.sort(firsts.items, start, end);
      // Each note of a sub-word is also one of its first character alone.
      const hasOwn = seconds.units[0] === 0;
      for (let s = kind === SUB_WORD && !hasOwn ? -1 : 0; s < seconds.size; s++) {
        const second = s < 0 ? 0 : seconds.units[s];
        const key = keyOfPair(kind, firsts.units[f], second);
        while (longTerms.key !== undefined && longTerms.key < key) yield writeLong();
        const own = kind === SUB_WORD && second === 0
          ? { items: firsts.items, start, end, shift: 0 }
          : { items: seconds.items, start: seconds.starts[s], end: seconds.starts[s + 1], shift: 16 };
        // A token filter can make a character or a pair that the text has too.
        write(longTerms.key === key ? joined(own, longTerms.take()) : own);
        yield key;
      }
    }
    giveBack(firsts.items);
  }
  while (longTerms.key !== undefined) yield writeLong();
}

/** The places of one term, ascending: the 16 bits from `shift` up, of the items from `start` to `end`. */
interface Places {
  readonly items: Int32Array;
  readonly start: number;
  readonly end: number;
  readonly shift: number;
}

function joined(...parts: Places[]): Places {
  const all = parts.flatMap(({ items, start, end, shift }) =>
    Array.from(items.subarray(start, end), (item) => (item >>> shift) & 0xffff)
  );
  return { items: Int32Array.from(all).sort(), start: 0, end: all.length, shift: 0 };
}

/** Each item is `second << 16 | place`. */
function sortByFirst(occurrences: Occurrences, lanes: number): Buckets {
  const buckets = new Buckets();
  buckets.count(occurrences.values, 0, occurrences.size);
  occurrences.eachRun(lanes, (start, end, place) => buckets.place(occurrences.values, start, end, place));
  buckets.finish();
  return buckets;
}

/** By unit: first its count, and then where its next item goes. It is all zeros between two sorts. */
const cursors = new Int32Array(0x10000);

/** A stable sort of numbers by their upper half, which is a unit. It takes no time for units that do not occur. */
class Buckets {
  /** The number of different units. */
  size = 0;
  units: Int32Array = new Int32Array(16);
  /** Where the items of each unit begin, and last where all end. */
  starts: Int32Array = new Int32Array(16);
  /** The lower half of each number, moved up. */
  items: Int32Array = new Int32Array(16);

  sort(values: Int32Array, from: number, to: number): void {
    this.count(values, from, to);
    this.place(values, from, to, 0);
    this.finish();
  }

  count(values: Int32Array, from: number, to: number): void {
    if (this.items.length < to - from) this.items = takeArray(to - from);
    this.units = withRoom(this.units, Math.min(to - from, cursors.length) + 1);
    const { units } = this;
    let size = 0;
    for (let i = from; i < to; i++) {
      const unit = values[i] >>> 16;
      units[size] = unit;
      const count = cursors[unit];
      cursors[unit] = count + 1;
      size += isZero(count);
    }
    this.size = size;
    if (size > 1) units.subarray(0, size).sort();
    this.starts = withRoom(this.starts, size + 1);
    for (let i = 0; i < size; i++) {
      this.starts[i + 1] = this.starts[i] + cursors[units[i]];
      cursors[units[i]] = this.starts[i];
    }
  }

  /** Puts some of the counted numbers in place, with `tag` as their new lower half. */
  place(values: Int32Array, from: number, to: number, tag: number): void {
    const { items } = this;
    for (let i = from; i < to; i++) {
      const value = values[i];
      const unit = value >>> 16;
      const at = cursors[unit];
      items[at] = (value << 16) | tag;
      cursors[unit] = at + 1;
    }
  }

  finish(): void {
    for (let i = 0; i < this.size; i++) cursors[this.units[i]] = 0;
  }
}

/** The terms of a table in order, with their places. */
class LongTerms {
  /** That of the next term, if there is one. */
  key: TermKey | undefined;
  readonly #table: TermTable;
  readonly #order: Int32Array;
  readonly #items: Int32Array;
  /** By term: where its items end. */
  readonly #ends: Int32Array;
  #taken = 0;

  constructor(occurrences: Occurrences, table: TermTable, lanes: number) {
    const { values, size } = occurrences;
    const order = sortTerms(table);
    const next = new Int32Array(table.size);
    for (let i = 0; i < size; i++) next[values[i]]++;
    for (let i = 0, start = 0; i < order.length; i++) {
      const count = next[order[i]];
      next[order[i]] = start;
      start += count;
    }
    const items = new Int32Array(size);
    occurrences.eachRun(lanes, (start, end, place) => {
      for (let i = start; i < end; i++) {
        const term = values[i];
        const at = next[term];
        items[at] = place;
        next[term] = at + 1;
      }
    });
    this.#table = table;
    this.#order = order;
    this.#items = items;
    this.#ends = next;
    this.key = this.#nextKey();
  }

  /** The places of the next term. */
  take(): Places {
    const start = this.#taken === 0 ? 0 : this.#ends[this.#order[this.#taken - 1]];
    const end = this.#ends[this.#order[this.#taken]];
    this.#taken++;
    this.key = this.#nextKey();
    return { items: this.#items, start, end, shift: 0 };
  }

  #nextKey(): TermKey | undefined {
    return this.#taken < this.#order.length ? keyAt(this.#table, this.#order[this.#taken]) : undefined;
  }
}

/** Repeats of a place are counted without a branch, since they come at random. */
function fillLists({ items, start, end, shift }: Places, lists: readonly FieldList[]): void {
  const bits = documentBits(lists.length);
  for (let at = start; at < end;) {
    const lane = ((items[at] >>> shift) & 0xffff) >> bits;
    const list = lists[lane];
    list.reserve(end - at);
    const { documents, counts } = list;
    let last = -1;
    for (let previous = -1, count = 0; at < end; at++) {
      const document = ((items[at] >>> shift) & 0xffff) - (lane << bits);
      const isInNextLane = (document >> bits) !== 0;
      if (isInNextLane) break;
      const isNew = (previous - document) >>> 31;
      previous = document;
      last += isNew;
      const keepsCount = isNew - 1;
      count = (count & keepsCount) + 1;
      documents[last] = document;
      counts[last] = count;
    }
    list.size = last + 1;
  }
}

/** 1 or 0, by arithmetic: in its hot loop a branch would be mispredicted half of the time. */
function isZero(count: number): number {
  return (count - 1) >>> 31;
}
