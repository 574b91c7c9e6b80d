// The bytes of a key tree's nodes. A key is what it shares with the one before, and then its own units.
import { withRoom } from "../../internal/with_room.ts";
import { unitsToString } from "../../text/term.ts";
import type { ByteCursor, ByteSource, ByteWriter, Place } from "./bytes.ts";

/** A key's two lengths share a number, in which the length of its own part has room up to this. */
const LONG_SUFFIX = 7;
/** This many units make a key's rank. */
const RANKED = 3;

/** The first of a key's own units is written as a step from the earlier key's. */
export function writeKey(out: ByteWriter, key: string, previous: string): void {
  let shared = 0;
  while (shared < previous.length && key.charCodeAt(shared) === previous.charCodeAt(shared)) shared++;
  const own = key.length - shared;
  out.varint((LONG_SUFFIX + 1) * shared + Math.min(own, LONG_SUFFIX));
  if (own >= LONG_SUFFIX) out.varint(own - LONG_SUFFIX);
  out.varint(key.charCodeAt(shared) - (shared < previous.length ? previous.charCodeAt(shared) : 0));
  for (let i = shared + 1; i < key.length; i++) out.varint(key.charCodeAt(i));
}

/** Steps through the entries of some nodes. A merge compares millions, so it makes no string unless it is asked to. */
export class KeyCursor implements Place {
  /** The place of the entry's value. */
  offset = 0;
  length = 0;
  readonly #source: ByteSource;
  readonly #nodes: Iterator<Place>;
  #bytes?: ByteCursor;
  #end = 0;
  #units = new Uint16Array(16);
  #size = 0;
  /** The key's first units as one number, which settles most comparisons. */
  #rank = 0;

  constructor(source: ByteSource, nodes: Iterable<Place>) {
    this.#source = source;
    this.#nodes = nodes[Symbol.iterator]();
  }

  get key(): string {
    const units = this.#units;
    return this.#size === 3 ? String.fromCharCode(units[0], units[1], units[2]) : unitsToString(units, 0, this.#size);
  }

  /** Moves to the next entry, and returns whether there is one. */
  next(): boolean {
    if ((this.#bytes === undefined || this.#bytes.at === this.#end) && !this.#nextNode()) return false;
    const bytes = this.#bytes!;
    const lengths = bytes.varint();
    const shared = lengths >> 3;
    let size = shared + (lengths & LONG_SUFFIX);
    if ((lengths & LONG_SUFFIX) === LONG_SUFFIX) size += bytes.varint();
    if (size > this.#units.length) this.#units = withRoom(this.#units, size);
    const units = this.#units;
    units[shared] = (shared < this.#size ? units[shared] : 0) + bytes.varint();
    for (let i = shared + 1; i < size; i++) units[i] = bytes.varint();
    for (let i = size; i < RANKED; i++) units[i] = 0;
    this.#size = size;
    this.#rank = units[0] * 2 ** 32 + units[1] * 2 ** 16 + units[2];
    this.offset += this.length;
    this.length = bytes.varint();
    return true;
  }

  hasKey(key: string): boolean {
    if (key.length !== this.#size) return false;
    for (let i = key.length - 1; i >= 0; i--) {
      if (key.charCodeAt(i) !== this.#units[i]) return false;
    }
    return true;
  }

  /** Below 0 if its key comes before the other's, and 0 if they are the same. */
  compare(other: KeyCursor): number {
    if (this.#rank !== other.#rank) return this.#rank - other.#rank;
    for (let i = RANKED; i < this.#size && i < other.#size; i++) {
      if (this.#units[i] !== other.#units[i]) return this.#units[i] - other.#units[i];
    }
    return this.#size - other.#size;
  }

  #nextNode(): boolean {
    const { done, value: node } = this.#nodes.next();
    if (done || node.length === 0) return false;
    this.#bytes = this.#source.read(node.offset, node.length);
    this.#end = this.#bytes.at + node.length;
    this.offset = this.#bytes.varint();
    this.length = 0;
    this.#size = 0;
    return true;
  }
}
