// Each document's words, read from the postings. That is many times quicker than cutting all the texts again.
import { withRoom } from "../../internal/with_room.ts";
import { keyOf, WORD } from "../../text/term.ts";
import type { TermTable } from "../../text/term_table.ts";
import { type IndexReader, Postings } from "../index/reader.ts";
import type { WordAmounts } from "./word_tally.ts";

/** Every posting of every word, a word at a time. */
interface AllPostings {
  readonly postings: Postings;
  readonly words: Int32Array;
}

export class ForwardIndex {
  /** Where each document's words begin, and last where all end. */
  readonly #starts: Int32Array;
  readonly #words: Int32Array;
  readonly #counts: Float64Array;

  /** `table` numbers the words. */
  constructor(index: IndexReader, table: TermTable) {
    const { postings: { size, documents, counts }, words } = readAll(index, table);
    const starts = new Int32Array(index.slots + 1);
    for (let i = 0; i < size; i++) starts[documents[i] + 1]++;
    for (let document = 0; document < index.slots; document++) starts[document + 1] += starts[document];
    this.#starts = starts;
    this.#words = new Int32Array(size);
    this.#counts = new Float64Array(size);
    const next = starts.slice();
    for (let i = 0; i < size; i++) {
      const at = next[documents[i]];
      next[documents[i]] = at + 1;
      this.#words[at] = words[i];
      this.#counts[at] = counts[i];
    }
  }

  get bytes(): number {
    return this.#starts.byteLength + this.#words.byteLength + this.#counts.byteLength;
  }

  wordsOf(document: number): WordAmounts {
    const start = this.#starts[document];
    const end = this.#starts[document + 1];
    return { words: this.#words.subarray(start, end), amounts: this.#counts.subarray(start, end) };
  }
}

function readAll(index: IndexReader, table: TermTable): AllPostings {
  const all = new Postings();
  const ofWord = new Postings();
  let words = new Int32Array(0);
  for (const term of index.terms(keyOf(WORD, ""))) {
    const { size, documents, counts } = index.postings(term, { fields: "content", variants: true }, ofWord);
    const word = table.findKey(term.key, true);
    const start = all.size;
    all.size += size;
    all.reserve(all.size);
    words = withRoom(words, all.size);
    for (let i = 0; i < size; i++) {
      all.documents[start + i] = documents[i];
      all.counts[start + i] = counts[i];
      words[start + i] = word;
    }
  }
  return { postings: all, words };
}
