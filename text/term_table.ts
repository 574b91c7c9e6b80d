import { keyOf, KIND_MASK, kindOf, type TermKey, unitsToString } from "./term.ts";
import { withRoom } from "../util/with_room.ts";

export const ABSENT = -1;
const PACKED = 4;

let keyUnits = new Uint16Array(64);

function unitsOf(key: TermKey): Uint16Array {
  keyUnits = withRoom(keyUnits, key.length);
  for (let i = 1; i < key.length; i++) keyUnits[i] = key.charCodeAt(i);
  return keyUnits;
}

/**
 * Numbers terms from 0, in the order they come, with no string made for any of them.
 *
 * A slot is two cells: a signature, and `(id + 1) << 3 | PACKED | kind`. A term of one or two units, as most Chinese
 * ones are, is packed whole into its signature, so finding it touches nothing else.
 */
export class TermTable {
  size = 0;
  slots: Int32Array = new Int32Array(2 * 64);
  kinds: Uint8Array = new Uint8Array(32);
  /** Term `id` is `units[offsets[id]..offsets[id + 1])`. */
  offsets: Int32Array = new Int32Array(33);
  units: Uint16Array = new Uint16Array(128);

  /** Each term's signature. Only a table that is copied from needs them, so they are not saved. */
  #signatures: Int32Array | undefined;
  /** Of no use, but it keeps the compiler from dropping the reads in `#warm`. */
  warmed = 0;

  /** A table that can be cleared quickly and copied from. */
  static scratch(): TermTable {
    const table = new TermTable();
    table.#signatures = new Int32Array(64);
    return table;
  }

  /** The id of a term. A new one is numbered if `add` is set, and is `ABSENT` otherwise. */
  find(units: Uint16Array, from: number, to: number, kind: number, add: boolean): number {
    let signature = units[from] << 16, marks = kind | PACKED;
    if (to - from === 2 && units[from + 1] !== 0) signature |= units[from + 1];
    else if (to - from !== 1) {
      marks = kind, signature = 0x1234567;
      for (let i = from; i < to; i++) signature = Math.imul(signature ^ units[i], 0x01000193) ^ signature >>> 15;
    }
    return this.#probe(signature, marks, units, from, to, add);
  }

  /** Adds all the terms of a scratch table, and puts the id that each has here into `ids`. */
  addAll(source: TermTable, ids: Int32Array): void {
    const signatures = source.#signatures!, { units, offsets, size } = source;
    this.#warm(signatures, size);
    for (let i = 0; i < size; i++) {
      ids[i] = this.#probe(signatures[2 * i], signatures[2 * i + 1], units, offsets[i], offsets[i + 1], true);
    }
  }

  /** Empties a scratch table. */
  clear(): void {
    if (this.slots.length > 64 * Math.max(128, this.size)) this.slots = new Int32Array(2 * 64);
    else this.slots.fill(0);
    this.size = 0;
  }

  /**
   * Reads the slots that a batch will need. A large table lies outside the processor's cache; reads that nothing waits
   * for are fetched side by side, several times faster than one by one.
   */
  #warm(signatures: Int32Array, count: number): void {
    const { slots } = this;
    let seen = 0;
    for (let i = 0; i < count; i++) seen ^= slots[this.#home(signatures[2 * i], signatures[2 * i + 1])];
    this.warmed = seen;
  }

  #probe(signature: number, marks: number, units: Uint16Array, from: number, to: number, add: boolean): number {
    const { slots } = this;
    for (let slot = this.#home(signature, marks);; slot = slot + 2 & slots.length - 1) {
      const entry = slots[slot + 1];
      if (entry === 0) return add ? this.#insert(slot, signature, marks, units, from, to) : ABSENT;
      if (slots[slot] !== signature || (entry & 7) !== marks) continue;
      const id = (entry >>> 3) - 1;
      if (marks >= PACKED || this.#equals(id, units, from, to)) return id;
    }
  }

  findKey(key: TermKey, add = false): number {
    return this.find(unitsOf(key), 1, key.length, kindOf(key), add);
  }

  text(id: number): string {
    return unitsToString(this.units, this.offsets[id], this.offsets[id + 1]);
  }

  key(id: number): TermKey {
    return keyOf(this.kinds[id], this.text(id));
  }

  #home(signature: number, marks: number): number {
    const mixed = Math.imul(signature ^ signature >>> 15 ^ marks << 8, 0x9e3779b1);
    return mixed >>> Math.clz32(this.slots.length) + 1 & ~1;
  }

  #equals(id: number, units: Uint16Array, from: number, to: number): boolean {
    let at = this.offsets[id];
    if (this.offsets[id + 1] - at !== to - from) return false;
    for (let i = from; i < to; i++) if (this.units[at++] !== units[i]) return false;
    return true;
  }

  #insert(slot: number, signature: number, marks: number, units: Uint16Array, from: number, to: number): number {
    const id = this.size++;
    let at = this.offsets[id];
    if (id >= this.kinds.length) this.kinds = withRoom(this.kinds, id + 1);
    if (id + 1 >= this.offsets.length) this.offsets = withRoom(this.offsets, id + 2);
    if (at + to - from > this.units.length) this.units = withRoom(this.units, at + to - from);
    for (let i = from; i < to; i++) this.units[at++] = units[i];
    this.offsets[id + 1] = at;
    this.kinds[id] = marks & KIND_MASK;
    this.slots[slot] = signature, this.slots[slot + 1] = id + 1 << 3 | marks;
    if (this.#signatures !== undefined) {
      const signatures = this.#signatures = withRoom(this.#signatures, 2 * this.size);
      signatures[2 * id] = signature, signatures[2 * id + 1] = marks;
    }
    // A scratch table is small, and can afford to be sparse.
    if ((this.#signatures === undefined ? 3 : 8) * this.size > this.slots.length) this.#double();
    return id;
  }

  #double(): void {
    const old = this.slots;
    const slots = this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = this.#home(old[from], old[from + 1] & 7);
      while (slots[slot + 1] !== 0) slot = slot + 2 & slots.length - 1;
      slots[slot] = old[from], slots[slot + 1] = old[from + 1];
    }
  }
}
