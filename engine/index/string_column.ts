// A string for each document of a segment, in compressed blocks. Ids, stored text and metadata are three such columns.
import { type Budget, Cache } from "../../internal/cache.ts";
import { type ByteSource, ByteWriter, PADDING, type Place } from "./bytes.ts";
import { KeyTree, KeyTreeWriter, type TreeRoot } from "./key_tree.ts";
import { TextDecoding, writeCode, writeText } from "./text_code.ts";

/** A block ends once it has this many UTF-16 units, or this many strings. */
const BLOCK_UNITS = 1 << 15;
const BLOCK_STRINGS = 256;

/** A block as it is stored. A merge copies it without decoding it. */
export interface StoredBlock {
  readonly bytes: Uint8Array;
  readonly size: number;
}

/** A document's number as a key that sorts as numbers do. */
function keyOf(document: number): string {
  return String.fromCharCode(document >>> 16, document & 0xffff);
}

function documentOf(key: string): number {
  return (key.charCodeAt(0) << 16) | key.charCodeAt(1);
}

/** Writes a column, and hands on the output as it fills. */
export function* writeStrings(out: ByteWriter, items: Iterable<string | StoredBlock>): Generator<Uint8Array, TreeRoot> {
  const tree = new KeyTreeWriter();
  let first = 0;
  for (const { bytes, size } of blocksOf(items)) {
    tree.add(keyOf(first), out.offset, bytes.length);
    out.bytes(bytes);
    first += size;
    if (out.isFull) yield out.take();
  }
  return tree.finish(out);
}

function* blocksOf(items: Iterable<string | StoredBlock>): Generator<StoredBlock> {
  const scratch = new ByteWriter();
  const waiting: string[] = [];
  let units = 0;
  for (const item of items) {
    const isString = typeof item === "string";
    if (isString) {
      waiting.push(item);
      units += item.length;
    }
    if (waiting.length > 0 && (!isString || isWhole(waiting.length, units))) {
      yield encode(waiting.splice(0), scratch);
      units = 0;
    }
    if (!isString) yield item;
  }
  if (waiting.length > 0) yield encode(waiting, scratch);
}

function isWhole(strings: number, units: number): boolean {
  return strings >= BLOCK_STRINGS || units >= BLOCK_UNITS;
}

function encode(strings: readonly string[], scratch: ByteWriter): StoredBlock {
  const out = new ByteWriter();
  out.varint(strings.length);
  out.varint(strings.reduce((units, { length }) => units + length, 0));
  writeCode(out, strings);
  for (const text of strings) {
    const start = scratch.at;
    writeText(scratch, text);
    out.varint(text.length);
    out.varint(scratch.at - start);
  }
  out.bytes(scratch.take());
  return { bytes: out.take(), size: strings.length };
}

/** The head of a block: enough to decode any of its strings. */
class Block {
  readonly bytes: number;
  readonly #source: ByteSource;
  readonly #code: TextDecoding;
  readonly #lengths: number[] = [];
  readonly #offsets: number[];

  constructor(source: ByteSource, { offset, length }: Place) {
    const cursor = source.read(offset, length);
    const start = cursor.at;
    const size = cursor.varint();
    cursor.varint(); // The number of units, which only a merge needs.
    this.#source = source;
    this.#code = new TextDecoding(cursor);
    const ends = [0];
    for (let i = 0; i < size; i++) {
      this.#lengths.push(cursor.varint());
      ends.push(ends[i] + cursor.varint());
    }
    this.#offsets = ends.map((end) => offset + cursor.at - start + end);
    this.bytes = this.#code.bytes + 24 * size;
  }

  get(index: number): string {
    const offset = this.#offsets[index];
    const cursor = this.#source.read(offset, this.#offsets[index + 1] - offset + PADDING);
    return this.#code.read(cursor, this.#lengths[index]);
  }
}

export class StringColumn {
  readonly #source: ByteSource;
  readonly #tree: KeyTree;
  readonly #blocks: Cache<number, Block>;

  constructor(source: ByteSource, root: TreeRoot, budget: Budget) {
    this.#source = source;
    this.#tree = new KeyTree(source, root, budget);
    this.#blocks = new Cache(budget);
  }

  get(document: number): string {
    const place = this.#tree.floor(keyOf(document))!;
    const first = documentOf(place.key);
    let block = this.#blocks.get(first);
    if (block === undefined) {
      block = new Block(this.#source, place);
      this.#blocks.keep(first, block, block.bytes);
    }
    return block.get(document - first);
  }

  /** Every string, in order. */
  *[Symbol.iterator](): Generator<string> {
    for (const { place, size } of this.#walk()) {
      const block = new Block(this.#source, place);
      for (let i = 0; i < size; i++) yield block.get(i);
    }
  }

  /** The strings of the living documents, with an empty one for each of the dead if `keepsNumbers`. */
  *living(alive: Uint8Array, keepsNumbers: boolean): Generator<string | StoredBlock> {
    for (const { place, first, size, units } of this.#walk()) {
      if (isWhole(size, units) && !alive.subarray(first, first + size).includes(0)) {
        yield { bytes: this.#source.read(place.offset, place.length).bytes(place.length), size };
        continue;
      }
      const block = new Block(this.#source, place);
      for (let i = 0; i < size; i++) {
        if (alive[first + i] === 1) yield block.get(i);
        else if (keepsNumbers) yield "";
      }
    }
  }

  release(): void {
    this.#tree.release();
    this.#blocks.clear();
  }

  *#walk(): Generator<{ place: Place; first: number; size: number; units: number }> {
    for (let entry = this.#tree.from(""); entry !== undefined; entry = entry.next() ? entry : undefined) {
      const place = { offset: entry.offset, length: entry.length };
      const bytes = this.#source.read(place.offset, place.length);
      yield { place, first: documentOf(entry.key), size: bytes.varint(), units: bytes.varint() };
    }
  }
}
