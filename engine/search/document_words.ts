// The words of the documents that feedback has read. Cutting a long text takes far longer than a search, so they are kept.
import type { Cache } from "../../internal/cache.ts";
import { withRoom } from "../../internal/with_room.ts";
import { hasWeight, KIND_MASK, kindOf, type TermKey, type TermSink, textOf, WORD } from "../../text/term.ts";
import { TermTable } from "../../text/term_table.ts";
import { type IndexReader, OWN_WORDS, Postings } from "../index/reader.ts";
import { bagOfDocument, contentOf } from "./bag.ts";
import type { Documents } from "./documents.ts";

/** Past this many words all is forgotten, so that the size stays bounded. */
const MOST_WORDS = 100_000;

/** Different words by number, each with an amount. */
export interface WordAmounts {
  readonly words: Int32Array;
  readonly amounts: Float64Array;
}

/** A document's words with their counts, and the count of all its terms. */
interface WordCounts extends WordAmounts {
  readonly length: number;
}

/** A document that a query is expanded from. `trust` is its say. */
export interface FeedbackSource {
  readonly document: number;
  readonly trust: number;
}

const postings = new Postings();
const byIndex = new WeakMap<IndexReader, DocumentWords>();

/** Sums amounts by word. */
class Tally {
  #sums = new Float64Array(0);
  /** By word: 1 if it is among those met. */
  #isMet = new Uint8Array(0);
  #met: number[] = [];

  add(word: number, amount: number): void {
    if (word >= this.#sums.length) {
      this.#sums = withRoom(this.#sums, word + 1);
      this.#isMet = withRoom(this.#isMet, this.#sums.length);
    }
    if (this.#isMet[word] === 0) this.#met.push(word);
    this.#isMet[word] = 1;
    this.#sums[word] += amount;
  }

  /** The sums so far, after which it starts again. */
  take(): WordAmounts {
    const words = new Int32Array(this.#met);
    const amounts = new Float64Array(words.length);
    for (let i = 0; i < words.length; i++) {
      amounts[i] = this.#sums[words[i]];
      this.#sums[words[i]] = 0;
      this.#isMet[words[i]] = 0;
    }
    this.#met = [];
    return { words, amounts };
  }
}

/** Numbers the words of some documents of one index. */
export class DocumentWords {
  readonly #documents: Documents;
  readonly #table = new TermTable();
  readonly #tally = new Tally();
  readonly #counts: Cache<number, WordCounts>;
  /** By word, as far as they have been asked for. */
  readonly #holders = new Map<number, number>();
  #hasLetter = new Uint8Array(0);
  #classified = 0;

  private constructor(documents: Documents) {
    this.#documents = documents;
    this.#counts = documents.index.createCache();
  }

  static of(documents: Documents): DocumentWords {
    const { index } = documents;
    const known = byIndex.get(index);
    if (known !== undefined && known.#table.size <= MOST_WORDS) return known;
    if (known !== undefined) known.#counts.clear();
    byIndex.set(index, new DocumentWords(documents));
    return byIndex.get(index)!;
  }

  key(word: number): TermKey {
    return this.#table.key(word);
  }

  /** How many documents have a word as a word of their own, and not only as a variant. */
  holdersOf(word: number): number {
    if (!this.#holders.has(word)) {
      this.#holders.set(word, this.#documents.index.postings(this.key(word), OWN_WORDS, postings).size);
    }
    return this.#holders.get(word)!;
  }

  /** Each word's share of the terms of a source, weighted by its trust and summed. Numbers and signs are left out. */
  frequenciesIn(sources: readonly FeedbackSource[]): WordAmounts {
    const counted = sources.map(({ document }) => this.#countsOf(document));
    this.#classifyNewWords();
    const hasLetter = this.#hasLetter;
    counted.forEach(({ words, amounts, length }, source) => {
      const { trust } = sources[source];
      for (let i = 0; i < words.length; i++) {
        if (hasLetter[words[i]] === 1) this.#tally.add(words[i], trust * amounts[i] / length);
      }
    });
    return this.#tally.take();
  }

  #classifyNewWords(): void {
    const { size } = this.#table;
    this.#hasLetter = withRoom(this.#hasLetter, size);
    for (let word = this.#classified; word < size; word++) {
      this.#hasLetter[word] = Number(/\p{L}/u.test(textOf(this.key(word))));
    }
    this.#classified = size;
  }

  #countsOf(document: number): WordCounts {
    const known = this.#counts.get(document);
    if (known !== undefined) return known;
    try {
      const length = this.#documents.storesText ? this.#tallyText(document) : this.#tallyPostings(document);
      const { words, amounts } = this.#tally.take();
      return this.#counts.keep(document, { words, amounts, length }, 400 + words.byteLength + amounts.byteLength);
    } catch (error) {
      this.#tally.take();
      throw error;
    }
  }

  // Each of these returns the document's length.

  #tallyText(document: number): number {
    const { index, analyzer } = this.#documents;
    let length = 0;
    contentOf(index, document).forEach((text, f) => {
      const field = index.fields[f];
      let terms = 0;
      const sink: TermSink = (units, from, to, role) => {
        const kind = role & KIND_MASK;
        if (hasWeight(kind)) terms++;
        if (kind === WORD) this.#tally.add(this.#table.find(units, from, to, WORD, true), field.weight);
      };
      const countCharacter = (_: number, next: number) => {
        terms += next === 0 ? 1 : 2;
      };
      if (text !== "") analyzer.analyze(text, sink, field, countCharacter);
      length += field.weight * terms;
    });
    return length;
  }

  #tallyPostings(document: number): number {
    const { counts, length } = bagOfDocument(this.#documents, document);
    for (const [key, count] of counts) {
      if (kindOf(key) === WORD) this.#tally.add(this.#table.findKey(key, true), count);
    }
    return length;
  }
}
