// A file of format 2 is a body, a checksum for each page of the body, and a tail that vouches for those checksums.
import { Budget, Cache } from "../../internal/cache.ts";
import { checksum } from "../../internal/checksum.ts";
import { ByteCursor, bytesOf, type ByteSource, ByteWriter, copyOf, viewOf } from "../index/bytes.ts";
import { damaged } from "./head.ts";

const PAGE = 1 << 13;
const CHUNK = 128 * PAGE;
const TAIL_SIZE = 16;
/** Enough that a walk through short postings reads each page once. */
const CACHED_BYTES = 1 << 20;

/** The bytes of a file as they are, with no check. */
export interface RawBytes extends ByteSource {
  readonly length: number;
}

/** Copies pieces of any size into chunks of whole pages. */
export class Rechunker {
  #chunk = new Uint8Array(CHUNK);
  #used = 0;

  *push(piece: Uint8Array): Generator<Uint8Array<ArrayBuffer>> {
    for (let at = 0; at < piece.length;) {
      const part = piece.subarray(at, at + CHUNK - this.#used);
      this.#chunk.set(part, this.#used);
      this.#used += part.length;
      at += part.length;
      if (this.#used < CHUNK) return;
      yield this.#chunk;
      this.#chunk = new Uint8Array(CHUNK);
      this.#used = 0;
    }
  }

  rest(): Uint8Array<ArrayBuffer> {
    return this.#chunk.slice(0, this.#used);
  }
}

export function* rechunk(pieces: Iterable<Uint8Array>): Generator<Uint8Array<ArrayBuffer>> {
  const chunks = new Rechunker();
  for (const piece of pieces) yield* chunks.push(piece);
  yield chunks.rest();
}

/** A whole file, from its body. */
export function* withChecksums(body: Iterable<Uint8Array>): Generator<Uint8Array<ArrayBuffer>> {
  const sums: number[] = [];
  let length = 0;
  for (const chunk of rechunk(body)) {
    for (let at = 0; at < chunk.length; at += PAGE) sums.push(checksum(chunk.subarray(at, at + PAGE), 0));
    length += chunk.length;
    if (chunk.length > 0) yield chunk;
  }
  const table = bytesOf(Int32Array.from(sums));
  const tail = new Uint8Array(TAIL_SIZE);
  viewOf(tail).setBigUint64(0, BigInt(length), true);
  viewOf(tail).setInt32(8, checksum(table, 0), true);
  viewOf(tail).setInt32(12, checksum(tail.subarray(0, 12), 1), true);
  const end = new ByteWriter();
  end.bytes(table);
  end.bytes(tail);
  yield end.take();
}

/** The body of a file. Each page is checked whenever it is read, against checksums that are fixed at the opening. */
export class CheckedBytes implements RawBytes {
  readonly length: number;
  readonly #raw: RawBytes;
  readonly #sums: Int32Array;
  readonly #recent = new Cache<number, DataView>(new Budget(CACHED_BYTES));

  constructor(raw: RawBytes) {
    const tail = raw.read(raw.length - TAIL_SIZE, TAIL_SIZE).bytes(TAIL_SIZE);
    this.#raw = raw;
    this.length = Number(viewOf(tail).getBigUint64(0, true));
    const tableSize = 4 * Math.ceil(this.length / PAGE);
    const isSound = viewOf(tail).getInt32(12, true) === checksum(tail.subarray(0, 12), 1);
    if (!isSound || this.length + tableSize + TAIL_SIZE !== raw.length) {
      throw damaged("it is truncated, or bytes follow its end");
    }
    this.#sums = new Int32Array(copyOf(raw, { offset: this.length, length: tableSize }));
    if (checksum(bytesOf(this.#sums), 0) !== viewOf(tail).getInt32(8, true)) {
      throw damaged("its table of checksums is wrong");
    }
  }

  read(offset: number, length: number): ByteCursor {
    const page = Math.floor(offset / PAGE);
    const at = offset - page * PAGE;
    if (at + length > PAGE) return new ByteCursor(this.#readPages(page, Math.ceil((at + length) / PAGE)), at);
    return new ByteCursor(this.#recent.get(page) ?? this.#recent.keep(page, this.#readPages(page, 1), PAGE), at);
  }

  /** Checks every page. */
  verify(): void {
    for (let page = 0; page < this.#sums.length; page += CHUNK / PAGE) this.#readPages(page, CHUNK / PAGE);
  }

  #readPages(first: number, count: number): DataView {
    const length = Math.min(count * PAGE, this.length - first * PAGE);
    const bytes = this.#raw.read(first * PAGE, length).bytes(length);
    for (let at = 0, page = first; at < length; at += PAGE, page++) {
      if (checksum(bytes.subarray(at, at + PAGE), 0) === this.#sums[page]) continue;
      throw damaged(`the checksum of the page at byte ${page * PAGE} is wrong`);
    }
    return viewOf(bytes);
  }
}
