// The postings of one term in one lane of one slab of a segment, and their bytes.
//
// Gaps and counts are Rice-coded: a number's low bits are packed at a fixed width, and what is left is written in unary.
// That suits the uneven gaps of Chinese pairs. The two parts lie apart, so that decoding has no branch for each number.
import { withRoom } from "../../internal/with_room.ts";
import { type ByteCursor, type ByteWriter, viewOf } from "./bytes.ts";

/** With the seven bits that may come before them in a byte, this many fit in a word. */
const MOST_BITS = 24;

/** The documents that hold a term in one lane, ascending, and how often. */
export class FieldList {
  size = 0;
  documents: Int32Array = new Int32Array(16);
  counts: Int32Array = new Int32Array(16);

  reserve(size: number): void {
    if (size <= this.documents.length) return;
    this.documents = withRoom(this.documents, size);
    this.counts = withRoom(this.counts, size);
  }
}

/** The bits of the list that is being written. They are all zeros between two lists. */
let words = new Int32Array(1024);
let wordsView = viewOf(words);

/** The number of low bits that best suits `size` numbers with this sum. */
function widthFor(sum: number, size: number): number {
  return Math.min(MOST_BITS, 31 - Math.clz32((sum / size) | 1));
}

/** Writes and empties the lists of one term in a slab of so many documents. There is one list for each lane. */
export function writeLists(out: ByteWriter, lists: readonly FieldList[], slab: number, documents: number): void {
  for (let lane = 0; lane < lists.length; lane++) {
    const { size } = lists[lane];
    if (size === 0) continue;
    const length = encode(lists[lane], documents);
    out.varint(slab * lists.length + lane);
    out.varint(size);
    out.varint(length);
    out.copy(wordsView, 0, length);
    for (let word = length >> 2; word >= 0; word--) words[word] = 0;
    lists[lane].size = 0;
  }
}

/** Fills `words`, and returns the number of bytes. */
function encode({ size, documents: gaps, counts }: FieldList, documents: number): number {
  let repeats = 0;
  for (let i = 0, previous = -1; i < size; i++) {
    const document = gaps[i];
    gaps[i] = document - previous - 1;
    previous = document;
    const repeat = counts[i] - 1;
    counts[i] = repeat;
    repeats += repeat;
  }
  const gapWidth = widthFor(documents - size, size);
  const countWidth = widthFor(repeats, size);
  const mostBits = size * (gapWidth + countWidth + 2) + (documents >> gapWidth) + repeats / (1 << countWidth);
  if (mostBits / 32 + 4 > words.length) {
    words = new Int32Array(Math.ceil(mostBits / 16));
    wordsView = viewOf(words);
  }
  words[0] = 1 << countWidth;
  let bit = writeHighs(words, countWidth + 1, gaps, size, gapWidth);
  bit = writeLows(words, bit, gaps, size, gapWidth);
  bit = writeHighs(words, bit, counts, size, countWidth);
  bit = writeLows(words, bit, counts, size, countWidth);
  return (bit + 7) >> 3;
}

/** Steps through the lists of one term. Each can be decoded, copied or passed over. */
export class ListCursor {
  slab = 0;
  lane = 0;
  #size = 0;
  /** Where the list's size is written, and where its bits begin and end. */
  #sizeAt = 0;
  #start = 0;
  #stop: number;
  readonly #bytes: ByteCursor;
  readonly #end: number;
  readonly #lanes: number;

  constructor(bytes: ByteCursor, length: number, lanes: number) {
    this.#bytes = bytes;
    this.#stop = bytes.at;
    this.#end = bytes.at + length;
    this.#lanes = lanes;
  }

  next(): boolean {
    const bytes = this.#bytes;
    if (this.#stop >= this.#end) return false;
    bytes.at = this.#stop;
    const head = bytes.varint();
    this.slab = (head / this.#lanes) | 0;
    this.lane = head - this.slab * this.#lanes;
    this.#sizeAt = bytes.at;
    this.#size = bytes.varint();
    const length = bytes.varint();
    this.#start = bytes.at;
    this.#stop = bytes.at + length;
    return true;
  }

  /** Writes the list as it is, for the same documents in another slab. */
  copyTo(out: ByteWriter, slab: number): void {
    out.varint(slab * this.#lanes + this.lane);
    out.copy(this.#bytes.view, this.#sizeAt, this.#stop - this.#sizeAt);
  }

  /** The slab has so many documents, which are numbered from `first`. */
  decode(list: FieldList, documents: number, first: number): FieldList {
    const { view } = this.#bytes;
    const size = this.#size;
    const at = this.#start;
    list.reserve(size);
    list.size = size;
    const { documents: gaps, counts } = list;
    const countWidth = lowestBit(view.getInt32(at, true));
    let bit = readHighs(view, at, countWidth + 1, gaps, size);
    bit = readLows(view, at, bit, gaps, size, widthFor(documents - size, size));
    bit = readHighs(view, at, bit, counts, size);
    readLows(view, at, bit, counts, size, countWidth);
    for (let i = 0, document = first - 1; i < size; i++) {
      document = (document + gaps[i] + 1) | 0;
      gaps[i] = document;
      counts[i]++;
    }
    return list;
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

// Each of these begins at a bit, counted from the list's first, and returns the bit where it stopped.

function writeHighs(words: Int32Array, bit: number, values: Int32Array, size: number, width: number): number {
  for (let i = 0; i < size; i++) {
    const one = (bit + (values[i] >> width)) | 0;
    words[one >> 5] |= 1 << one;
    bit = (one + 1) | 0;
  }
  return bit;
}

function writeLows(words: Int32Array, bit: number, values: Int32Array, size: number, width: number): number {
  if (width === 0) return bit;
  const mask = (1 << width) - 1;
  for (let i = 0; i < size; i++) {
    const low = values[i] & mask;
    words[bit >> 5] |= low << bit;
    // What overflows the word. One shift of 32 would do nothing, so it takes two.
    words[(bit >> 5) + 1] = (low >> 1) >> (31 - (bit & 31));
    bit = (bit + width) | 0;
  }
  return bit;
}

function readHighs(view: DataView, at: number, bit: number, values: Int32Array, size: number): number {
  let start = bit & ~7;
  let word = view.getInt32(at + (start >> 3), true) & (-1 << (bit & 7));
  for (let i = 0; i < size; i++) {
    while (word === 0) {
      start += 32;
      word = view.getInt32(at + (start >> 3), true);
    }
    const one = start + lowestBit(word);
    values[i] = one - bit;
    bit = one + 1;
    word &= word - 1;
  }
  return bit;
}

function readLows(view: DataView, at: number, bit: number, values: Int32Array, size: number, width: number): number {
  if (width === 0) return bit;
  const mask = (1 << width) - 1;
  for (let i = 0; i < size; i++) {
    const low = (view.getInt32(at + (bit >> 3), true) >>> (bit & 7)) & mask;
    values[i] = (values[i] << width) | low;
    bit += width;
  }
  return bit;
}
