import { withRoom } from "../internal/with_room.ts";
import { isShort, keyOfUnits, kindOf, packed, type TermKey } from "./term.ts";

export const ABSENT = -1;
/** Added to a kind: the signature is the whole term. */
const PACKED = 8;
const MARK_BITS = 4;
const MARK_MASK = (1 << MARK_BITS) - 1;
const FIRST_SLOTS = 64;

let keyUnits = new Uint16Array(64);

/**
 * Numbers terms from 0, in the order they come, with no string made for any of them.
 *
 * A slot is two cells: a signature, and the term's number plus 1 above its marks. A term of one or two units, as most
 * Chinese ones are, is packed whole into its signature, so finding it touches nothing else.
 */
export class TermTable {
  size = 0;
  kinds: Uint8Array = new Uint8Array(32);
  /** Term `id` is `units[offsets[id]..offsets[id + 1])`. */
  offsets: Int32Array = new Int32Array(33);
  units: Uint16Array = new Uint16Array(128);
  #slots = new Int32Array(2 * FIRST_SLOTS);

  /** The id of a term. A new one is numbered if `add` is set, and is `ABSENT` otherwise. */
  find(units: Uint16Array, from: number, to: number, kind: number, add: boolean): number {
    const isPacked = isShort(units, from, to);
    const signature = isPacked ? packed(units, from, to) : hashOf(units, from, to);
    const marks = isPacked ? kind | PACKED : kind;
    const slots = this.#slots;
    for (let slot = homeOf(signature, marks, slots);; slot = (slot + 2) & (slots.length - 1)) {
      const entry = slots[slot + 1];
      if (slots[slot] === signature && (entry & MARK_MASK) === marks && entry !== 0) {
        const id = (entry >>> MARK_BITS) - 1;
        if (isPacked || this.#equals(id, units, from, to)) return id;
      }
      if (entry === 0) return add ? this.#insert(slot, signature, marks, units, from, to) : ABSENT;
    }
  }

  findKey(key: TermKey, add = false): number {
    keyUnits = withRoom(keyUnits, key.length);
    for (let i = 1; i < key.length; i++) keyUnits[i] = key.charCodeAt(i);
    return this.find(keyUnits, 1, key.length, kindOf(key), add);
  }

  key(id: number): TermKey {
    return keyOfUnits(this.kinds[id], this.units, this.offsets[id], this.offsets[id + 1]);
  }

  clear(): void {
    if (this.#slots.length > 64 * Math.max(128, this.size)) this.#slots = new Int32Array(2 * FIRST_SLOTS);
    else this.#slots.fill(0);
    this.size = 0;
  }

  #equals(id: number, units: Uint16Array, from: number, to: number): boolean {
    let at = this.offsets[id];
    if (this.offsets[id + 1] - at !== to - from) return false;
    for (let i = from; i < to; i++) {
      if (this.units[at++] !== units[i]) return false;
    }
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
    this.kinds[id] = marks & ~PACKED;
    this.#slots[slot] = signature;
    this.#slots[slot + 1] = ((id + 1) << MARK_BITS) | marks;
    if (4 * this.size > this.#slots.length) this.#double();
    return id;
  }

  #double(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = homeOf(old[from], old[from + 1] & MARK_MASK, slots);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}

function hashOf(units: Uint16Array, from: number, to: number): number {
  let hash = 0x1234567;
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ units[i], 0x01000193) ^ (hash >>> 15);
  return hash;
}

function homeOf(signature: number, marks: number, slots: Int32Array): number {
  const mixed = Math.imul(signature ^ (signature >>> 15) ^ (marks << 8), 0x9e3779b1);
  return (mixed >>> (Math.clz32(slots.length) + 1)) & ~1;
}
