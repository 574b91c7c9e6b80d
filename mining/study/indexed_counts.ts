// The index knows each document's words, though not their order. Counting from it is quicker than reading the text.
import type { Corpus, Term } from "../../engine/corpus.ts";
import { type PackedMatrix, transpose } from "../../internal/sparse.ts";
import { withRoom } from "../../internal/with_room.ts";
import { SUB_WORD, type TermKey, textOf, WORD } from "../../text/term.ts";
import { ADDRESS, hasAddress } from "../addresses.ts";
import { Counter, type CountTable } from "./count_table.ts";
import { COUNTED } from "./vocabulary.ts";
import type { TextReader } from "./text_reader.ts";

const SHORTEST_ADDRESS = "t.cn".length;

/** For each word, how often the addresses of each document hold it. */
type AddressCounts = Map<TermKey, Map<number, number>>;

interface Indexed {
  readonly words: readonly Term[];
  /** For each field that has any words: documents by words. */
  readonly fields: readonly { weight: number; counts: PackedMatrix }[];
}

/** Gives a function that counts the words of some documents, a row for each. */
export function indexCounter(corpus: Corpus, reader: TextReader): (documents: readonly number[]) => CountTable {
  const { words, fields } = corpus.derived(readIndex);
  const { vocabulary, synonyms } = reader;
  const terms = Int32Array.from(words, ({ key }) => {
    const term = synonyms.headOf(vocabulary.numberOfKey(key));
    return vocabulary.has(term, COUNTED) ? term : -1;
  });
  return (documents) => {
    const counter = new Counter(documents.length);
    for (const document of documents) {
      for (const { weight, counts: { offsets, indices, values } } of fields) {
        counter.weight = weight;
        for (let p = offsets[document]; p < offsets[document + 1]; p++) {
          if (terms[indices[p]] >= 0 && values[p] > 0) counter.add(terms[indices[p]], values[p]);
        }
      }
      counter.endRow();
    }
    return counter.finish();
  };
}

/** One document's words take a pass over the whole index. So that pass serves all documents. */
function readIndex(corpus: Corpus): Indexed {
  const words = [...corpus.terms(WORD)];
  const addresses = words.filter(isAddress);
  for (const term of corpus.terms(SUB_WORD)) {
    if (isAddress(term)) addresses.push(term);
  }
  const fields = corpus.fields.map(({ field, weight }) => {
    const inAddresses = countInAddresses(corpus, addresses, field);
    return { weight, counts: transpose(countField(corpus, words, { field, weight }, inAddresses)) };
  });
  return { words, fields: fields.filter(({ counts }) => counts.indices.length > 0) };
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
