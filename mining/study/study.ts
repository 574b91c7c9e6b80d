// A corpus as the words that an analyst counts. Every method that counts words starts here.
import { Corpus } from "../../engine/corpus.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { type PackedMatrix, transpose } from "../../internal/sparse.ts";
import type { TermKey } from "../../text/term.ts";
import { isReadable } from "../labels.ts";
import { isNarrowed, keyOfOptions, type MiningOptions } from "../options.ts";
import type { CountTable, TermCounts } from "./count_table.ts";
import { Reading } from "./reading.ts";
import { Speller } from "./speller.ts";
import { ONE_CHARACTER } from "./vocabulary.ts";

/** The running text of all rows. */
export interface Sequence {
  /** Row `r` is from `starts[r]` to before `starts[r + 1]`. */
  readonly starts: Int32Array;
  /** Each word's term, stop words included. Punctuation, and the end of a text, is a negative number. */
  readonly terms: Int32Array;
  /** For each term, the word that it is, or −1 if it is not counted. */
  readonly wordOf: Int32Array;
}

interface Words {
  readonly counts: CountTable;
  readonly termOf: Int32Array;
  readonly wordOf: Int32Array;
  readonly documentCounts: Int32Array;
}

/** A corpus keeps the studies of so many sets of options. */
const MOST_KEPT = 3;

function recentStudies(): Map<string, Study> {
  return new Map();
}

/** Its rows are the documents that pass the filter. Its words, phrases among them, are numbered commonest first. */
export class Study {
  readonly corpus: Corpus;
  readonly reading: Reading;
  /** Whether its words are those of the index, in all documents. */
  readonly isPlain: boolean;
  /** Whether its rows are only some of the documents, which stand for all. */
  readonly isSample: boolean;
  readonly #derived = new Map<unknown, unknown>();
  readonly #speller: Speller;
  #words?: Words;

  private constructor(corpus: Corpus, options: MiningOptions, sample?: number[]) {
    this.corpus = corpus;
    this.isSample = sample !== undefined;
    this.reading = new Reading(corpus, options, sample);
    this.isPlain = !this.reading.hasPhrases && !isNarrowed(options);
    this.#speller = new Speller(this.reading, (term) => this.#documentsWith(term));
  }

  /** The options must have been checked. Nothing is read until it is asked for. */
  static of(pipeline: Pipeline, options: MiningOptions = {}): Study {
    const corpus = Corpus.of(pipeline);
    const recent = corpus.derived(recentStudies);
    const key = keyOfOptions(options);
    const study = recent.get(key) ?? new Study(corpus, options);
    recent.delete(key);
    recent.set(key, study);
    if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value!);
    return study;
  }

  /** A study of one document in every `step`, with no options. */
  static ofSample(corpus: Corpus, step: number): Study {
    return new Study(corpus, {}, corpus.documents().filter((_, place) => place % step === 0));
  }

  /** What `derive` makes of this study. It is called once. */
  derived<T>(derive: (study: Study) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  /** The number of each row's document. */
  get documents(): number[] {
    return this.reading.documents;
  }

  /** The number of words. */
  get size(): number {
    return this.#getWords().termOf.length;
  }

  /** Rows by words. A row's words are in no order. */
  get counts(): CountTable {
    return this.#getWords().counts;
  }

  /** Words by rows. */
  get holders(): PackedMatrix {
    return this.derived(holdersOf);
  }

  /** For each word, the number of rows that hold it. */
  get documentCounts(): Int32Array {
    return this.#getWords().documentCounts;
  }

  /** It is empty unless `corpus.storesText`. */
  get sequence(): Sequence {
    const { text, starts } = this.reading.whole;
    const wordOf = new Int32Array(this.reading.vocabulary.size).map((_, term) => this.wordOf(term) ?? -1);
    return { starts, terms: text.terms.subarray(0, text.size), wordOf };
  }

  /** Nothing for a document that is not one of its rows. */
  rowOf(document: number): number | undefined {
    return this.derived(rowsByDocument).get(document);
  }

  idOf(row: number): string {
    return this.corpus.idOf(this.documents[row]);
  }

  /** The terms of any document. That of a row is not read again, unless that spares counting all rows. */
  countDocument(document: number): TermCounts {
    const row = this.isPlain ? undefined : this.rowOf(document);
    if (row === undefined) return this.reading.countDocument(document);
    const { counts: { offsets, indices, values, weighted }, termOf } = this.#getWords();
    const from = offsets[row];
    const to = offsets[row + 1];
    return {
      indices: indices.subarray(from, to).map((word) => termOf[word]),
      values: values.subarray(from, to),
      weighted: weighted.subarray(from, to),
    };
  }

  /** The rows that hold a word, in order. */
  rowsWith(word: number): Int32Array {
    const { offsets, indices } = this.holders;
    return indices.subarray(offsets[word], offsets[word + 1]);
  }

  termOf(word: number): number {
    return this.#getWords().termOf[word];
  }

  /** Nothing for a term that no row mentions. */
  wordOf(term: number): number | undefined {
    const word = this.#getWords().wordOf[term] ?? -1;
    return word < 0 ? undefined : word;
  }

  /** The word or phrase that a user typed. */
  find(typed: string): number | undefined {
    this.#getWords();
    return this.reading.termsOf(typed).map((term) => this.wordOf(term)).find((word) => word !== undefined);
  }

  /** A word as the documents write it. */
  spell(word: number): string {
    return this.spellTerm(this.termOf(word));
  }

  spellTerm(term: number): string {
    return this.#speller.spell(term);
  }

  /** The same without capitals. It is quicker, so it suits a whole vocabulary. */
  spellInLowerCase(word: number): string {
    return this.#speller.spellInLowerCase(this.termOf(word));
  }

  /** Whether a word can name something. Only a pipeline without the built-in stop words has any that cannot. */
  isLabel(word: number): boolean {
    return isReadable(this.reading.vocabulary.textOf(this.termOf(word)));
  }

  /** Whether any row mentions the index's term. */
  isCounted(key: TermKey): boolean {
    this.#getWords();
    return this.wordOf(this.reading.vocabulary.numberOfKey(key)) !== undefined;
  }

  /** Whether two words or phrases have a word in common. */
  overlaps(word: number, other: number): boolean {
    const { vocabulary } = this.reading;
    const own = vocabulary.wordsIn(this.termOf(word));
    return vocabulary.wordsIn(this.termOf(other)).some((term) => own.includes(term));
  }

  isPhrase(word: number): boolean {
    return this.reading.vocabulary.phrases.has(this.termOf(word));
  }

  isOneCharacter(word: number): boolean {
    return this.reading.vocabulary.has(this.termOf(word), ONE_CHARACTER);
  }

  #documentsWith(term: number): number[] {
    const word = this.wordOf(term);
    return word === undefined ? [] : Array.from(this.rowsWith(word).subarray(0, 5), (row) => this.documents[row]);
  }

  #getWords(): Words {
    this.#words ??= numberWords(this.reading);
    return this.#words;
  }
}

function rowsByDocument(study: Study): Map<number, number> {
  return new Map(study.documents.map((document, row) => [document, row]));
}

function holdersOf(study: Study): PackedMatrix {
  return transpose(study.counts);
}

function numberWords(reading: Reading): Words {
  const table = reading.countAll();
  const { indices } = table;
  const { vocabulary } = reading;
  const holding = new Int32Array(vocabulary.size);
  const inOrderMet: number[] = [];
  for (let p = 0; p < indices.length; p++) {
    if (holding[indices[p]] === 0) inOrderMet.push(indices[p]);
    holding[indices[p]]++;
  }
  const termOf = Int32Array.from(inOrderMet.sort((a, b) => holding[b] - holding[a]));
  const wordOf = new Int32Array(vocabulary.size).fill(-1);
  termOf.forEach((term, word) => {
    wordOf[term] = word;
  });
  for (let p = 0; p < indices.length; p++) indices[p] = wordOf[indices[p]];
  const documentCounts = termOf.map((term) => holding[term]);
  return { counts: { ...table, columns: termOf.length }, termOf, wordOf, documentCounts };
}
