// The words of the documents that feedback has read. Cutting a long text takes far longer than a search, so they are kept.
import type { Cache } from "../../internal/cache.ts";
import { withRoom } from "../../internal/with_room.ts";
import { KIND_MASK, kindOf, type TermKey, type TermSink, textOf, WORD } from "../../text/term.ts";
import { TermTable } from "../../text/term_table.ts";
import { type IndexReader, OWN_WORDS, Postings } from "../index/reader.ts";
import { bagOfDocument, contentOf } from "./bag.ts";
import type { Documents } from "./documents.ts";
import { ForwardIndex } from "./forward_index.ts";
import { type WordAmounts, WordTally } from "./word_tally.ts";

/** Past this many words all is forgotten, so that the size stays bounded. */
const MOST_WORDS = 200_000;
/** Cutting this share of the text takes about as long as making a forward index of all of it. */
const SHARE_WORTH_INDEXING = 1 / 16;
/** A corpus with more terms than this has no forward index, which would crowd all else out of the caches. */
const MOST_INDEXED_TERMS = 4_000_000;

const HAS_LETTER = 1;
const HAS_NO_LETTER = 2;

/** A document that a query is expanded from. `trust` is its say. */
export interface FeedbackSource {
  readonly document: number;
  readonly trust: number;
}

const postings = new Postings();
const byIndex = new WeakMap<IndexReader, DocumentWords>();

/** Numbers the words of some documents of one index. */
export class DocumentWords {
  readonly #documents: Documents;
  readonly #table = new TermTable();
  readonly #tally = new WordTally();
  readonly #counts: Cache<number, WordAmounts>;
  /** It has one entry at most, which the budget may take away. */
  readonly #forward: Cache<"all", ForwardIndex>;
  /** The length of the documents that have been read one by one. */
  #lengthRead = 0;
  /** By word, as far as they have been asked for. */
  readonly #holders = new Map<number, number>();
  /** By word, and 0 until it is met. */
  #letters = new Uint8Array(0);

  private constructor(documents: Documents) {
    this.#documents = documents;
    this.#counts = documents.index.createCache();
    this.#forward = documents.index.createCache();
  }

  static of(documents: Documents): DocumentWords {
    const { index } = documents;
    const known = byIndex.get(index);
    if (known !== undefined && known.#table.size <= MOST_WORDS) return known;
    if (known !== undefined) known.#release();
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
    const { index } = this.#documents;
    const counted = this.#countsOf(sources.map(({ document }) => document));
    this.#letters = withRoom(this.#letters, this.#table.size);
    counted.forEach(({ words, amounts }, source) => {
      const { document, trust } = sources[source];
      const length = contentLength(index, document);
      for (let i = 0; i < words.length; i++) {
        if (this.#hasLetter(words[i])) this.#tally.add(words[i], trust * amounts[i] / length);
      }
    });
    return this.#tally.take();
  }

  #hasLetter(word: number): boolean {
    if (this.#letters[word] === 0) {
      this.#letters[word] = /\p{L}/u.test(textOf(this.key(word))) ? HAS_LETTER : HAS_NO_LETTER;
    }
    return this.#letters[word] === HAS_LETTER;
  }

  #countsOf(documents: readonly number[]): WordAmounts[] {
    const forward = this.#forward.get("all") ?? this.#indexIfWorthIt(documents);
    return documents.map((document) =>
      forward?.wordsOf(document) ?? this.#counts.get(document) ?? this.#read(document)
    );
  }

  #indexIfWorthIt(documents: readonly number[]): ForwardIndex | undefined {
    const { index, storesText } = this.#documents;
    for (const document of documents) {
      if (this.#counts.peek(document) === undefined) this.#lengthRead += index.lengths[document];
    }
    const total = index.living * index.averageLength;
    // Without its text, reading one document takes a pass over the postings anyway.
    const pays = !storesText || this.#lengthRead >= SHARE_WORTH_INDEXING * total;
    if (!pays || total > MOST_INDEXED_TERMS) return undefined;
    this.#lengthRead = 0;
    this.#counts.clear();
    const forward = new ForwardIndex(index, this.#table);
    return this.#forward.keep("all", forward, forward.bytes);
  }

  #read(document: number): WordAmounts {
    try {
      if (this.#documents.storesText) this.#tallyText(document);
      else this.#tallyPostings(document);
    } catch (error) {
      this.#tally.take();
      throw error;
    }
    const counts = this.#tally.take();
    return this.#counts.keep(document, counts, 400 + counts.words.byteLength + counts.amounts.byteLength);
  }

  #tallyText(document: number): void {
    const { index, analyzer } = this.#documents;
    const byField: { counts: WordAmounts; weight: number }[] = [];
    contentOf(index, document).forEach((text, f) => {
      const field = index.fields[f];
      if (text === "") return;
      const sink: TermSink = (units, from, to, role) => {
        if ((role & KIND_MASK) === WORD) this.#tally.add(this.#table.find(units, from, to, WORD, true), 1);
      };
      analyzer.analyze(text, sink, field, ignoreCharacter);
      byField.push({ counts: this.#tally.take(), weight: field.weight });
    });
    // Whole counts are weighted, as in the postings, so that both round alike.
    for (const { counts: { words, amounts }, weight } of byField) {
      for (let i = 0; i < words.length; i++) this.#tally.add(words[i], weight * amounts[i]);
    }
  }

  #tallyPostings(document: number): void {
    for (const [key, count] of bagOfDocument(this.#documents, document).counts) {
      if (kindOf(key) === WORD) this.#tally.add(this.#table.findKey(key, true), count);
    }
  }

  #release(): void {
    this.#counts.clear();
    this.#forward.clear();
  }
}

function ignoreCharacter(): void {}

/** A document's number of terms, without those of fields that only search reads. */
function contentLength({ fields, fieldLengths }: IndexReader, document: number): number {
  let length = 0;
  fields.forEach(({ weight, searchOnly }, f) => {
    if (!searchOnly) length += weight * fieldLengths[f].lengths[document];
  });
  return length;
}
