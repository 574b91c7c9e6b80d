// A sorted map from keys to stretches of bytes, as a tree of small nodes, so that a look-up reads only a few of them.
// It is the term dictionary, and the index of each column's blocks.
import { type Budget, bytesOfStrings, Cache } from "../../internal/cache.ts";
import { type ByteSource, ByteWriter, lastAtMost, type Place } from "./bytes.ts";
import { KeyCursor, writeKey } from "./key_cursor.ts";

const FAN_OUT = 32;

/** The top node, and the number of tiers below it. */
export interface TreeRoot extends Place {
  readonly depth: number;
}

/** Key `i` stands for the bytes from `offsets[i]` to `offsets[i + 1]`: a value, or a node of the tier below. */
interface TreeNode {
  readonly keys: string[];
  readonly offsets: number[];
}

export interface TreeEntry extends Place {
  readonly key: string;
}

/** Builds a tree over values that lie end to end, in the order of their keys. */
export class KeyTreeWriter {
  readonly #nodes = new ByteWriter();
  readonly #firstKeys: string[] = [];
  readonly #nodeStarts: number[] = [];
  #size = 0;
  #previous = "";

  add(key: string, offset: number, length: number): void {
    const out = this.#nodes;
    if (this.#size % FAN_OUT === 0) {
      this.#firstKeys.push(key);
      this.#nodeStarts.push(out.offset);
      this.#previous = "";
      out.varint(offset);
    }
    writeKey(out, key, this.#previous);
    out.varint(length);
    this.#previous = key;
    this.#size++;
  }

  /** Writes the nodes, a tier at a time from the leaves up. */
  finish(out: ByteWriter, depth = 0): TreeRoot {
    const start = out.offset;
    const length = this.#nodes.offset;
    out.bytes(this.#nodes.take());
    if (this.#firstKeys.length <= 1) return { offset: start, length, depth };
    const above = new KeyTreeWriter();
    const starts = [...this.#nodeStarts, length];
    this.#firstKeys.forEach((key, i) => above.add(key, start + starts[i], starts[i + 1] - starts[i]));
    return above.finish(out, depth + 1);
  }
}

function readNode(source: ByteSource, place: Place): TreeNode {
  const cursor = new KeyCursor(source, [place]);
  const keys: string[] = [];
  const offsets: number[] = [];
  while (cursor.next()) {
    keys.push(cursor.key);
    offsets.push(cursor.offset);
  }
  offsets.push(cursor.offset + cursor.length);
  return { keys, offsets };
}

function entryOf({ keys, offsets }: TreeNode, i: number): TreeEntry {
  return { key: keys[i], offset: offsets[i], length: offsets[i + 1] - offsets[i] };
}

export class KeyTree {
  readonly #source: ByteSource;
  readonly #root: TreeRoot;
  readonly #nodes: Cache<number, TreeNode>;

  constructor(source: ByteSource, root: TreeRoot, budget: Budget) {
    this.#source = source;
    this.#root = root;
    this.#nodes = new Cache(budget);
  }

  /** The last entry whose key is not above `key`. */
  floor(key: string): TreeEntry | undefined {
    return this.#descend(key, this.#root.depth + 1) as TreeEntry | undefined;
  }

  /** The place of a key's value. There are too many leaves to cache, so it is found by reading one. */
  find(key: string): Place | undefined {
    const leaf = this.#descend(key, this.#root.depth);
    if (leaf === undefined) return undefined;
    for (const cursor = new KeyCursor(this.#source, [leaf]); cursor.next();) {
      if (cursor.hasKey(key)) return cursor;
    }
    return undefined;
  }

  /** A cursor at the first entry whose key is not below `from`, if there is one. */
  from(from: string): KeyCursor | undefined {
    const cursor = new KeyCursor(this.#source, this.#leaves(this.#root, this.#root.depth, from));
    while (cursor.next()) {
      if (cursor.key >= from) return cursor;
    }
    return undefined;
  }

  release(): void {
    this.#nodes.clear();
  }

  /** The leaves from the one that would hold `from`. A walk meets each node once, so they are not cached. */
  *#leaves(place: Place, depth: number, from: string): Generator<Place> {
    if (depth === 0) return yield place;
    const node = readNode(this.#source, place);
    for (let i = Math.max(0, lastAtMost(node.keys, from)); i < node.keys.length; i++) {
      yield* this.#leaves(entryOf(node, i), depth - 1, from);
    }
  }

  #descend(key: string, steps: number): Place | undefined {
    let place: Place = this.#root;
    for (let step = 0; step < steps; step++) {
      const node = this.#node(place);
      const i = lastAtMost(node.keys, key);
      if (i < 0) return undefined;
      place = entryOf(node, i);
    }
    return place;
  }

  #node(place: Place): TreeNode {
    const known = this.#nodes.get(place.offset);
    if (known !== undefined) return known;
    const node = readNode(this.#source, place);
    return this.#nodes.keep(place.offset, node, 200 + bytesOfStrings(node.keys) + 16 * node.offsets.length);
  }
}
