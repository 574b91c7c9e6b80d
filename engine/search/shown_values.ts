// The stored text of hits. Decoding a long one takes longer than all the rest of a search, so it is kept.
import { bytesOfStrings, type Cache } from "../../internal/cache.ts";
import { fieldText, type FieldValue } from "../document.ts";
import type { IndexReader } from "../index/reader.ts";

const BYTES_WORTH_KEEPING = 2000;

const byIndex = new WeakMap<IndexReader, Cache<number, readonly FieldValue[]>>();

/** The same as `index.values`, but shared between calls: do not change them. */
export function shownValues(index: IndexReader, document: number): readonly FieldValue[] {
  if (!byIndex.has(index)) byIndex.set(index, index.createCache());
  const cache = byIndex.get(index)!;
  const known = cache.get(document);
  if (known !== undefined) return known;
  const values = index.values(document);
  const bytes = bytesOfStrings(values.map(fieldText));
  return bytes < BYTES_WORTH_KEEPING ? values : cache.keep(document, values, bytes);
}
