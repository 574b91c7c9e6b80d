import type { Cache } from "../../../internal/cache.ts";
import type { TermKey } from "../../../text/term.ts";
import { type IndexReader, Postings } from "../../index/reader.ts";
import { noDocuments, setBit } from "./bits.ts";
import type { Pattern } from "./conditions.ts";
import { expandInIndex } from "./patterns.ts";

/** Reading a list of fewer than this share of the documents again is cheaper than keeping a bit for each. */
const SHARE_WORTH_KEEPING = 1 / 256;
const BYTES_OF_MATCHED_TERM = 100;

const postings = new Postings();
const byIndex = new WeakMap<IndexReader, Holders>();

export function nameOf({ type, text, distance, isGuess }: Pattern): string {
  return `${type} ${distance} ${isGuess} ${text}`;
}

/** Which documents of an index hold which terms, as far as queries have asked. */
export class Holders {
  /** The bits of whatever no document holds. Do not change it. */
  readonly nobody: Int32Array;
  readonly #index: IndexReader;
  readonly #presence: Cache<TermKey, boolean>;
  readonly #bits: Cache<string, Int32Array>;
  readonly #matched: Cache<string, ReadonlyMap<TermKey, number>>;

  private constructor(index: IndexReader) {
    this.nobody = noDocuments(index.slots);
    this.#index = index;
    this.#presence = index.createCache();
    this.#bits = index.createCache();
    this.#matched = index.createCache();
  }

  static of(index: IndexReader): Holders {
    if (!byIndex.has(index)) byIndex.set(index, new Holders(index));
    return byIndex.get(index)!;
  }

  has(key: TermKey): boolean {
    return this.#presence.get(key) ?? this.#presence.keep(key, this.#index.has(key), 0);
  }

  /** The terms that a pattern matches, each with the number of edits that it took. */
  termsOf(pattern: Pattern): ReadonlyMap<TermKey, number> {
    const name = nameOf(pattern);
    const known = this.#matched.get(name);
    if (known !== undefined) return known;
    const terms = expandInIndex(pattern, this.#index);
    return this.#matched.keep(name, terms, BYTES_OF_MATCHED_TERM * terms.size);
  }

  /** A bit for each document that holds a term, or any that a pattern matches. Do not change them. */
  bitsOf(sought: TermKey | Pattern, field?: number): Int32Array {
    const index = this.#index;
    const name = `${field} ${typeof sought === "string" ? `term ${sought}` : nameOf(sought)}`;
    const known = this.#bits.get(name);
    if (known !== undefined) return known;
    let bits = this.nobody;
    let read = 0;
    for (const key of typeof sought === "string" ? [sought] : this.termsOf(sought).keys()) {
      const { size, documents } = index.postings(key, { fields: field ?? "all", variants: true }, postings);
      if (read === 0 && size > 0) bits = noDocuments(index.slots);
      for (let i = 0; i < size; i++) setBit(bits, documents[i]);
      read += size;
    }
    return read < SHARE_WORTH_KEEPING * index.slots ? bits : this.#bits.keep(name, bits, bits.byteLength);
  }
}
