// Reading and writing bytes. Segments know nothing else of where they are kept.

/** Decoders of bits read whole words, so this many bytes follow whatever they decode. */
export const PADDING = 4;
/** Output is handed on in chunks of about this size. */
const CHUNK = 1 << 20;
const SHORT_COPY = 256;

/** A stretch of a source. */
export interface Place {
  readonly offset: number;
  readonly length: number;
}

/** Any source of byte ranges: memory, a file, or pieces fetched beforehand. */
export interface ByteSource {
  /** A cursor at `offset`, with at least `length` bytes before it. They are sound, and never change. */
  read(offset: number, length: number): ByteCursor;
}

export function viewOf(bytes: ArrayBufferView): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export class ByteCursor {
  readonly view: DataView;
  at: number;

  constructor(view: DataView, at: number) {
    this.view = view;
    this.at = at;
  }

  /** A whole number, seven bits to a byte, lowest first. */
  varint(): number {
    let byte = this.view.getUint8(this.at);
    this.at++;
    if (byte < 0x80) return byte;
    let value = byte & 0x7f;
    for (let scale = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.view.getUint8(this.at);
      this.at++;
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** A view of the next bytes. */
  bytes(length: number): Uint8Array {
    this.at += length;
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.at - length, length);
  }
}

/** The bytes of a place in a buffer of their own, so that any typed array can lie over them. */
export function copyOf(source: ByteSource, { offset, length }: Place): ArrayBuffer {
  const copy = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunksOf(source, { offset, length })) {
    copy.set(chunk, filled);
    filled += chunk.length;
  }
  return copy.buffer;
}

export function* chunksOf(source: ByteSource, { offset, length }: Place): Generator<Uint8Array> {
  for (let done = 0; done < length; done += CHUNK) {
    const size = Math.min(CHUNK, length - done);
    yield source.read(offset + done, size).bytes(size);
  }
}

/** Bytes in memory, in chunks of any size, so that no single array limits them. */
export class MemoryBytes implements ByteSource {
  length = 0;
  readonly #views: DataView[] = [];
  /** Where each chunk begins, and last where all end. */
  readonly #starts = [0];
  /** Most reads are near the one before. */
  #recent = 0;

  /** It keeps the chunks themselves. */
  constructor(chunks: Iterable<Uint8Array>) {
    for (const chunk of chunks) {
      if (chunk.length === 0) continue;
      this.#views.push(viewOf(chunk));
      this.length += chunk.length;
      this.#starts.push(this.length);
    }
  }

  read(offset: number, length: number): ByteCursor {
    const starts = this.#starts;
    if (offset < starts[this.#recent] || offset >= starts[this.#recent + 1]) this.#recent = lastAtMost(starts, offset);
    let chunk = this.#recent;
    let at = offset - starts[chunk];
    if (offset + length <= starts[chunk + 1]) return new ByteCursor(this.#views[chunk], at);
    const joined = new Uint8Array(length);
    for (let filled = 0; filled < length; chunk++) {
      const part = bytesOf(this.#views[chunk]).subarray(at, at + length - filled);
      joined.set(part, filled);
      filled += part.length;
      at = 0;
    }
    return new ByteCursor(viewOf(joined), 0);
  }
}

/** The place of the last item that is not above `value` in an ascending list, or −1. */
export function lastAtMost<T extends number | string>(sorted: readonly T[], value: T): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Gathers output, to be taken from it a chunk at a time. */
export class ByteWriter {
  view: DataView = new DataView(new ArrayBuffer(256));
  at = 0;
  #room = this.view.byteLength;
  #taken = 0;

  /** How many bytes were written in all. */
  get offset(): number {
    return this.#taken + this.at;
  }

  get isFull(): boolean {
    return this.at >= CHUNK;
  }

  /** Makes room in `view` for more bytes. */
  reserve(bytes: number): void {
    if (this.at + bytes <= this.#room) return;
    const larger = new Uint8Array(Math.max(this.at + bytes, 2 * this.#room));
    larger.set(bytesOf(this.view).subarray(0, this.at));
    this.view = viewOf(larger);
    this.#room = larger.length;
  }

  varint(value: number): void {
    this.reserve(8);
    while (value >= 0x80) {
      this.view.setUint8(this.at, (value & 0x7f) | 0x80);
      this.at++;
      value = Math.floor(value / 0x80);
    }
    this.view.setUint8(this.at, value);
    this.at++;
  }

  bytes(content: ArrayBufferView): void {
    this.reserve(content.byteLength);
    bytesOf(this.view).set(bytesOf(content), this.at);
    this.at += content.byteLength;
  }

  /** Most postings are a few bytes long, and for those a loop is faster than making views. */
  copy(from: DataView, at: number, length: number): void {
    if (length > SHORT_COPY) return this.bytes(new Uint8Array(from.buffer, from.byteOffset + at, length));
    this.reserve(length + PADDING);
    for (let i = 0; i < length; i += 4) this.view.setInt32(this.at + i, from.getInt32(at + i, true), true);
    this.at += length;
  }

  /** What was written since the last call. */
  take(): Uint8Array<ArrayBuffer> {
    const chunk = bytesOf(this.view).slice(0, this.at);
    this.#taken += this.at;
    this.at = 0;
    return chunk;
  }
}
