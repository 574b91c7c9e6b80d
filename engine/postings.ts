import { withRoom } from "../util/with_room.ts";

const PAGE_BITS = 20;
const PAGE_SIZE = 1 << PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;
const MAX_PAGES = 4095;
/** Bytes in a term's first block, its second, and so on. The last four of each link to the next. */
const BLOCK_SIZES = [8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048];
const LINK = 4;
// A term's record: the addresses of its first block, its next free byte and its last link, and its last row plus 1.
const HEAD = 0, TAIL = 1, END = 2, ROWS = 3, RECORD = 4;

/**
 * For each term, the rows that hold it and how often. A row is one field of one document.
 *
 * A posting is the varint `gap << 1 | repeated`, followed by a count if it is repeated. Each term's bytes lie in a chain
 * of growing blocks, so adding a document appends in place and there is never anything to merge.
 */
export class Postings {
  pages: Uint8Array[] = [];
  /** Bytes taken in the last page. */
  used: number = PAGE_SIZE;
  records: Int32Array = new Int32Array(RECORD * 32);
  /** What `read` found: a row and a count, in turn. */
  found: Int32Array = new Int32Array(256);
  /** Of no use, but it keeps the compiler from dropping the reads in `warm`. */
  warmed = 0;

  /** Records that `row`, which is past all the term's earlier rows, holds `term` `count` times. */
  append(term: number, row: number, count: number): void {
    const at = RECORD * term;
    const { records } = this;
    if (records[at + ROWS] === 0) records[at + HEAD] = this.#allocate(at, 0);
    const gap = row + 1 - records[at + ROWS];
    records[at + ROWS] = row + 1;
    this.#write(at, gap << 1 | 1 - count >>> 31);
    if (count > 1) this.#write(at, count);
  }

  /** Reads what `append` will need for these terms, as `TermTable` does for its slots and for the same reason. */
  warm(terms: Int32Array, count: number): void {
    const { records, pages } = this;
    let seen = 0;
    for (let i = 0; i < count; i++) seen ^= records[RECORD * terms[i] + TAIL];
    for (let i = 0; i < count && pages.length > 0; i++) {
      const address = records[RECORD * terms[i] + TAIL];
      seen ^= pages[address >>> PAGE_BITS][address & IN_PAGE];
    }
    this.warmed = seen;
  }

  /** Makes room for the records of `terms` terms. */
  reserve(terms: number): void {
    this.records = withRoom(this.records, RECORD * terms);
  }

  /** The last row that holds `term`, or −1. */
  lastRow(term: number): number {
    return (this.records[RECORD * term + ROWS] ?? 0) - 1;
  }

  /** Decodes a term's postings into `found`, and returns how many there are. */
  read(term: number): number {
    if (this.lastRow(term) < 0) return 0;
    const tail = this.records[RECORD * term + TAIL];
    let size = 0, row = -1, value = 0, shift = 0, wantsCount = false;
    for (let address = this.records[RECORD * term + HEAD], level = 0;; level = nextLevel(level)) {
      const page = this.pages[address >>> PAGE_BITS];
      const room = BLOCK_SIZES[level] - LINK;
      const isLast = tail - address >>> 0 <= room;
      const found = this.found = withRoom(this.found, size + 2 * room + 2);
      let at = address & IN_PAGE;
      for (const stop = at + (isLast ? tail - address | 0 : room); at < stop; at++) {
        const byte = page[at], repeated = byte & 1, count = page[at + 1] - 1 & 0 - repeated;
        // Most postings of a long list are a byte, or two. Which it is would be a coin toss for a branch.
        if (((byte | count + 1) & 0x80 | shift) === 0 && !wantsCount && at + 1 < stop) {
          found[size++] = row += byte >> 1, found[size++] = count + 1, at += repeated;
          continue;
        }
        value |= (byte & 0x7f) << shift;
        if (byte > 0x7f) {
          shift += 7;
          continue;
        }
        if (wantsCount) found[size - 1] = value, wantsCount = false;
        else found[size++] = row += value >>> 1, found[size++] = 1, wantsCount = (value & 1) === 1;
        value = shift = 0;
      }
      if (isLast) return size >> 1;
      address = page[at] | page[at + 1] << 8 | page[at + 2] << 16 | page[at + 3] << 24;
    }
  }

  /** The records of the first `terms` terms. */
  recordsOf(terms: number): Int32Array {
    return this.records.subarray(0, RECORD * terms);
  }

  #write(at: number, value: number): void {
    const { records } = this;
    do {
      if (records[at + TAIL] === records[at + END]) this.#extend(at);
      const address = records[at + TAIL]++;
      this.pages[address >>> PAGE_BITS][address & IN_PAGE] = value > 0x7f ? value & 0x7f | 0x80 : value;
      value >>>= 7;
    } while (value !== 0);
  }

  #extend(at: number): void {
    const link = this.records[at + END];
    // Until a block has a successor, its link holds its own level.
    const address = this.#allocate(at, nextLevel(this.pages[link >>> PAGE_BITS][link & IN_PAGE]));
    const page = this.pages[link >>> PAGE_BITS];
    for (let byte = 0; byte < LINK; byte++) page[(link & IN_PAGE) + byte] = address >>> 8 * byte;
  }

  #allocate(at: number, level: number): number {
    const size = BLOCK_SIZES[level];
    if (this.used + size > PAGE_SIZE) {
      if (this.pages.length === MAX_PAGES) throw new RangeError("Cannot add documents: the postings fill their 4 GB");
      this.pages.push(new Uint8Array(this.pages.length === 0 ? 4096 : PAGE_SIZE));
      this.used = 0;
    }
    const last = this.pages.length - 1;
    // The first page starts small, and the last page of a loaded index has no room to spare.
    const page = this.pages[last] = withRoom(this.pages[last], this.used + size);
    const address = last << PAGE_BITS | this.used;
    this.used += size;
    page[this.used - LINK] = level;
    this.records[at + TAIL] = address;
    this.records[at + END] = address + size - LINK;
    return address;
  }
}

function nextLevel(level: number): number {
  return Math.min(level + 1, BLOCK_SIZES.length - 1);
}
