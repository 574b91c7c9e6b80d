// A Huffman code over UTF-16 units, made anew for each block of stored text.
//
// Deflate works on bytes and repeats, of which a few pages of Chinese have little to offer. A code for whole characters
// is smaller there and many times faster, and one document can be decoded without its neighbours.
import { withRoom } from "../../internal/with_room.ts";
import { type ByteCursor, type ByteWriter, PADDING } from "./bytes.ts";

const LONGEST_CODE = 24;
/** No unit weighs less than this share of the text, which keeps every code within `LONGEST_CODE` bits. */
const LEAST_SHARE = 2 ** -14;
/** Decoding looks up the least length that a code can have by this many of its bits. */
const GUESS_BITS = 8;
const UNITS_AT_ONCE = 0x2000;

// Scratch space by unit.
const counts = new Int32Array(0x10000);
const codes = new Int32Array(0x10000);
let met = new Int32Array(256);

/** Writes a code that suits `texts`. Until the next call, `writeText` uses it. */
export function writeCode(out: ByteWriter, texts: readonly string[]): void {
  const units = countUnits(texts);
  const lengths = codeLengths(Array.from(units, (unit) => counts[unit]));
  const byLength: number[][] = Array.from({ length: LONGEST_CODE + 1 }, () => []);
  units.forEach((unit, i) => byLength[lengths[i]].push(unit));
  const longest = Math.max(0, byLength.findLastIndex(({ length }) => length > 0));
  out.varint(longest);
  let code = 0;
  for (let length = 1; length <= longest; length++) {
    code *= 2;
    out.varint(byLength[length].length);
    let previous = 0;
    for (const unit of byLength[length]) {
      out.varint(unit - previous);
      previous = unit;
      codes[unit] = (code << 5) | length;
      code++;
      counts[unit] = 0;
    }
  }
}

/** Fills `counts`, and returns the units that occur, ascending. */
function countUnits(texts: readonly string[]): Int32Array {
  let size = 0;
  for (const text of texts) {
    met = withRoom(met, Math.min(size + text.length, 0x10000) + 1);
    const units = met;
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      units[size] = unit;
      const count = counts[unit];
      counts[unit] = count + 1;
      size += isZero(count);
    }
  }
  return met.subarray(0, size).sort();
}

/** The depth of each leaf in Huffman's tree. Sorted leaves and joined nodes form two queues, so no heap is needed. */
function codeLengths(frequencies: readonly number[]): Uint8Array {
  const leaves = frequencies.length;
  if (leaves <= 1) return new Uint8Array(leaves).fill(1);
  const least = LEAST_SHARE * frequencies.reduce((a, b) => a + b);
  // Counted in units of that least share, a weight has room for its leaf's number below it.
  const sorted = new Int32Array(leaves);
  for (let leaf = 0; leaf < leaves; leaf++) sorted[leaf] = (Math.ceil(frequencies[leaf] / least) << 16) | leaf;
  sorted.sort();
  const weights = new Int32Array(2 * leaves - 1);
  for (let i = 0; i < leaves; i++) weights[i] = sorted[i] >> 16;
  const parents = new Int32Array(weights.length);
  for (let node = leaves, nextLeaf = 0, nextJoined = leaves; node < weights.length; node++) {
    for (let child = 0; child < 2; child++) {
      const takesLeaf = nextLeaf < leaves && (nextJoined === node || weights[nextLeaf] <= weights[nextJoined]);
      const lightest = takesLeaf ? nextLeaf : nextJoined;
      if (takesLeaf) nextLeaf++;
      else nextJoined++;
      parents[lightest] = node;
      weights[node] += weights[lightest];
    }
  }
  const depths = new Uint8Array(weights.length);
  for (let node = weights.length - 2; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
  const lengths = new Uint8Array(leaves);
  for (let i = 0; i < leaves; i++) lengths[sorted[i] & 0xffff] = depths[i];
  return lengths;
}

/** Writes a text's codes, highest bit first, up to a whole byte. */
export function writeText(out: ByteWriter, text: string): void {
  out.reserve(3 * text.length + 2 * PADDING);
  const { view } = out;
  let at = out.at;
  let waiting = 0;
  let used = 0;
  for (let i = 0; i < text.length; i++) {
    const code = codes[text.charCodeAt(i)];
    const length = code & 31;
    waiting = (waiting << length) | (code >>> 5);
    used += length;
    view.setInt32(at, waiting << (32 - used));
    at += used >> 3;
    used &= 7;
  }
  out.at = at + Math.ceil(used / 8);
}

/** The code of one block, ready to decode with. */
export class TextDecoding {
  /** The units in the order of their codes. */
  readonly #units: number[] = [];
  /** By length: the first `LONGEST_CODE` bits that begin with a longer code. */
  readonly #limits = [0];
  /** By length: what turns a code into a place in `#units`. */
  readonly #shifts = [0];
  readonly #guesses = new Uint8Array(1 << GUESS_BITS);

  /** Reads what `writeCode` wrote. */
  constructor(cursor: ByteCursor) {
    const longest = cursor.varint();
    let code = 0;
    let guessed = 0;
    for (let length = 1; length <= longest; length++) {
      code *= 2;
      const size = cursor.varint();
      this.#shifts.push(this.#units.length - code);
      for (let i = 0, unit = 0; i < size; i++) {
        unit += cursor.varint();
        this.#units.push(unit);
      }
      code += size;
      this.#limits.push(code << (LONGEST_CODE - length));
      const reach = Math.ceil(code * 2 ** (GUESS_BITS - length));
      this.#guesses.fill(length, guessed, reach);
      guessed = reach;
    }
  }

  get bytes(): number {
    return 1000 + 12 * this.#units.length;
  }

  /** The text of `length` units that begins at a cursor. */
  read({ view, at }: ByteCursor, length: number): string {
    const units = this.#units;
    const limits = this.#limits;
    const shifts = this.#shifts;
    const guesses = this.#guesses;
    let text = "";
    for (let used = 0; text.length < length;) {
      const size = Math.min(UNITS_AT_ONCE, length - text.length);
      const decoded = new Array<number>(size);
      for (let i = 0; i < size; i++) {
        const bits = (view.getInt32(at) << used) >>> (32 - LONGEST_CODE);
        let codeLength = guesses[bits >> (LONGEST_CODE - GUESS_BITS)];
        while (bits >= limits[codeLength]) codeLength++;
        decoded[i] = units[(bits >> (LONGEST_CODE - codeLength)) + shifts[codeLength]];
        used += codeLength;
        at += used >> 3;
        used &= 7;
      }
      text += String.fromCharCode.apply(null, decoded);
    }
    return text;
  }
}

/** 1 or 0, by arithmetic: in its hot loop a branch would be mispredicted half of the time. */
function isZero(count: number): number {
  return (count - 1) >>> 31;
}
