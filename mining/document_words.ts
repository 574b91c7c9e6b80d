// How often a text or a document has each word, outside its addresses.
import { type TermKey, WORD } from "../text/term.ts";
import { type PackedMatrix, transpose } from "../internal/sparse.ts";
import { withRoom } from "../internal/with_room.ts";
import { holdersOutsideAddresses, wordsInAddresses } from "./addresses.ts";
import type { Corpus, Term } from "../engine/corpus.ts";

/** A word's occurrences, and the same with each field's weight. */
export type WordCounts = Map<TermKey, { count: number; weighted: number }>;

/** Adds the words of one text or field to `total`. */
export function addWords(total: WordCounts, counts: Iterable<readonly [TermKey, number]>, weight: number): void {
  for (const [key, count] of counts) {
    const sums = total.get(key) ?? { count: 0, weighted: 0 };
    sums.count += count;
    sums.weighted += weight * count;
    total.set(key, sums);
  }
}

/** The counts of a text's words, less those inside its addresses. */
export function withoutAddresses(
  corpus: Corpus,
  text: string,
  counts: ReadonlyMap<TermKey, number>,
): Iterable<readonly [TermKey, number]> {
  const inside = wordsInAddresses(corpus, text);
  if (inside.size === 0) return counts;
  const outside = Array.from(counts, ([key, count]) => [key, count - (inside.get(key) ?? 0)] as const);
  return outside.filter(([, count]) => count > 0);
}

export function wordsOfDocument(corpus: Corpus, document: number): WordCounts {
  const total: WordCounts = new Map();
  const texts = corpus.storesText ? corpus.textsOf(document) : undefined;
  for (const { field, weight } of corpus.fields) {
    const counts = texts === undefined
      ? indexedWords(corpus, document, field)
      : withoutAddresses(corpus, texts[field], corpus.wordsOf(texts[field], field).counts);
    addWords(total, counts, weight);
  }
  return total;
}

function* indexedWords(corpus: Corpus, document: number, field: number): Generator<[TermKey, number]> {
  const { words, byField } = corpus.derived(wordsByDocument);
  const { offsets, indices, values } = byField.get(field)!;
  for (let p = offsets[document]; p < offsets[document + 1]; p++) yield [words[indices[p]].key, values[p]];
}

/** Without its text, one document's words take a pass over the whole index. So that pass serves all documents. */
function wordsByDocument(corpus: Corpus): { words: Term[]; byField: Map<number, PackedMatrix> } {
  const words = [...corpus.terms(WORD)];
  const byField = new Map<number, PackedMatrix>();
  for (const { field, weight } of corpus.fields) {
    byField.set(field, transpose(countField(corpus, words, field, weight)));
  }
  return { words, byField };
}

/** The counts in one field, with a row for each word and a column for each document. */
function countField(corpus: Corpus, words: readonly Term[], field: number, weight: number): PackedMatrix {
  const offsets = new Int32Array(words.length + 1);
  let indices = new Int32Array(1024);
  let values = new Float32Array(1024);
  const holdersOf = holdersOutsideAddresses(corpus, field);
  words.forEach((word, row) => {
    const { size, documents, counts } = holdersOf(word);
    const start = offsets[row];
    indices = withRoom(indices, start + size);
    values = withRoom(values, start + size);
    for (let i = 0; i < size; i++) {
      indices[start + i] = documents[i];
      values[start + i] = Math.round(counts[i] / weight);
    }
    offsets[row + 1] = start + size;
  });
  return { rows: words.length, columns: corpus.slots, offsets, indices, values };
}
