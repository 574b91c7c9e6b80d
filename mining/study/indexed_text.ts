// An index without stored text still knows each document's words, though not their order.
import type { Corpus, Term } from "../../engine/corpus.ts";
import { type PackedMatrix, transpose } from "../../internal/sparse.ts";
import { withRoom } from "../../internal/with_room.ts";
import { SUB_WORD, type TermKey, textOf, WORD } from "../../text/term.ts";
import { ADDRESS, hasAddress } from "../addresses.ts";
import { BREAK, markOfField, type RunningText } from "./running_text.ts";
import type { TextReader } from "./text_reader.ts";

const SHORTEST_ADDRESS = "t.cn".length;

/** For each word, how often the addresses of each document hold it. */
type AddressCounts = Map<TermKey, Map<number, number>>;

/** Appends a document's words, with a break after each. */
export function readFromIndex(corpus: Corpus, reader: TextReader, document: number, into: RunningText): void {
  const { words, byField } = corpus.derived(wordsByDocument);
  for (const [field, { offsets, indices, values }] of byField) {
    into.push(markOfField(field));
    for (let p = offsets[document]; p < offsets[document + 1]; p++) {
      const term = reader.synonyms.headOf(reader.vocabulary.numberOfKey(words[indices[p]].key));
      for (let i = 0; i < values[p]; i++) {
        into.push(term);
        into.push(BREAK);
      }
    }
  }
}

/** One document's words take a pass over the whole index. So that pass serves all documents. */
function wordsByDocument(corpus: Corpus): { words: Term[]; byField: Map<number, PackedMatrix> } {
  const words = [...corpus.terms(WORD)];
  const addresses = [...corpus.terms(SUB_WORD), ...words].filter(isAddress);
  const byField = new Map<number, PackedMatrix>();
  for (const { field, weight } of corpus.fields) {
    const inAddresses = countInAddresses(corpus, addresses, field);
    byField.set(field, transpose(countField(corpus, words, { field, weight }, inAddresses)));
  }
  return { words, byField };
}

function isAddress({ key }: Term): boolean {
  return key.length > SHORTEST_ADDRESS && hasAddress(textOf(key));
}

/** It misses the pieces that the segmenter cut from an address, as it cuts the path from `t.cn/path`. */
function countInAddresses(corpus: Corpus, addresses: readonly Term[], field: number): AddressCounts {
  const total: AddressCounts = new Map();
  for (const address of addresses) {
    const words = corpus.wordsOf(textOf(address.key).match(ADDRESS)!.join(" ")).counts;
    const { size, documents, counts } = corpus.holders(address, field);
    for (const [word, times] of words) {
      const byDocument = total.get(word) ?? new Map<number, number>();
      total.set(word, byDocument);
      for (let i = 0; i < size; i++) {
        byDocument.set(documents[i], (byDocument.get(documents[i]) ?? 0) + times * counts[i]);
      }
    }
  }
  return total;
}

/** The counts in one field, with a row for each word and a column for each document. */
function countField(
  corpus: Corpus,
  words: readonly Term[],
  { field, weight }: { field: number; weight: number },
  inAddresses: AddressCounts,
): PackedMatrix {
  const offsets = new Int32Array(words.length + 1);
  let indices = new Int32Array(1024);
  let values = new Float32Array(1024);
  words.forEach((word, row) => {
    const { size, documents, counts } = corpus.holders(word, field);
    const inside = inAddresses.get(word.key);
    const start = offsets[row];
    indices = withRoom(indices, start + size);
    values = withRoom(values, start + size);
    for (let i = 0; i < size; i++) {
      indices[start + i] = documents[i];
      values[start + i] = Math.round((counts[i] - (inside?.get(documents[i]) ?? 0)) / weight);
    }
    offsets[row + 1] = start + size;
  });
  return { rows: words.length, columns: corpus.slots, offsets, indices, values };
}
