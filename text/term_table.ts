import { withRoom } from "../internal/with_room.ts";
import { isShort, keyOfUnits, kindOf, packed, type TermKey } from "./term.ts";

export const ABSENT = -1;
/** Added to a kind: the signature is the whole term. */
const PACKED = 8;
const MARK_BITS = 4;
const MARK_MASK = (1 << MARK_BITS) - 1;
const FIRST_BUCKETS = 64;

let keyUnits = new Uint16Array(64);

/**
 * Numbers terms from 0, in the order they come, with no string made for any of them.
 *
 * A bucket is two cells: a signature, and the term's number plus 1 above its marks. A term of one or two units, as most
 * Chinese ones are, is packed whole into its signature, so finding it touches nothing else.
 */
export class TermTable {
  size = 0;
  kinds: Uint8Array = new Uint8Array(32);
  /** Term `id` is `units[offsets[id]..offsets[id + 1])`. */
  offsets: Int32Array = new Int32Array(33);
  units: Uint16Array = new Uint16Array(128);
  #buckets = new Int32Array(2 * FIRST_BUCKETS);

  /** The id of a term. A new one is numbered if `add` is set, and is `ABSENT` otherwise. */
  find(units: Uint16Array, from: number, to: number, kind: number, add: boolean): number {
    const isPacked = isShort(units, from, to);
    const signature = isPacked ? packed(units, from, to) : hashOf(units, from, to);
    const marks = isPacked ? kind | PACKED : kind;
    const buckets = this.#buckets;
    for (let bucket = homeOf(signature, marks, buckets);; bucket = nextOf(bucket, buckets)) {
      const entry = buckets[bucket + 1];
      if (buckets[bucket] === signature && (entry & MARK_MASK) === marks && entry !== 0) {
        const id = (entry >>> MARK_BITS) - 1;
        if (isPacked || this.#equals(id, units, from, to)) return id;
      }
      if (entry === 0) return add ? this.#insert(bucket, signature, marks, units, from, to) : ABSENT;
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
    if (this.#buckets.length > 64 * Math.max(128, this.size)) this.#buckets = new Int32Array(2 * FIRST_BUCKETS);
    else this.#buckets.fill(0);
    this.size = 0;
  }

  #equals(id: number, units: Uint16Array, from: number, to: number): boolean {
    const start = this.offsets[id];
    const length = to - from;
    if (this.offsets[id + 1] - start !== length) return false;
    const own = this.units;
    for (let i = 0; i < length; i++) {
      if (own[start + i] !== units[from + i]) return false;
    }
    return true;
  }

  #insert(bucket: number, signature: number, marks: number, units: Uint16Array, from: number, to: number): number {
    const id = this.size;
    const start = this.offsets[id];
    const end = start + to - from;
    this.size++;
    if (id >= this.kinds.length) this.kinds = withRoom(this.kinds, id + 1);
    if (id + 1 >= this.offsets.length) this.offsets = withRoom(this.offsets, id + 2);
    if (end > this.units.length) this.units = withRoom(this.units, end);
    for (let i = 0; i < to - from; i++) this.units[start + i] = units[from + i];
    this.offsets[id + 1] = end;
    this.kinds[id] = marks & ~PACKED;
    this.#buckets[bucket] = signature;
    this.#buckets[bucket + 1] = ((id + 1) << MARK_BITS) | marks;
    const isHalfFull = 4 * this.size > this.#buckets.length;
    if (isHalfFull) this.#double();
    return id;
  }

  #double(): void {
    const old = this.#buckets;
    const buckets = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let bucket = homeOf(old[from], old[from + 1] & MARK_MASK, buckets);
      while (buckets[bucket + 1] !== 0) bucket = nextOf(bucket, buckets);
      buckets[bucket] = old[from];
      buckets[bucket + 1] = old[from + 1];
    }
    this.#buckets = buckets;
  }
}

function hashOf(units: Uint16Array, from: number, to: number): number {
  let hash = 0x1234567;
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ units[i], 0x01000193) ^ (hash >>> 15);
  return hash;
}

/** The first bucket to try: the top bits of a multiplicative hash, as the even index of a cell. */
function homeOf(signature: number, marks: number, buckets: Int32Array): number {
  const mixed = Math.imul(signature ^ (signature >>> 15) ^ (marks << 8), 0x9e3779b1);
  const unusedBits = Math.clz32(buckets.length) + 1;
  return (mixed >>> unusedBits) & ~1;
}

function nextOf(bucket: number, buckets: Int32Array): number {
  return (bucket + 2) & (buckets.length - 1);
}
