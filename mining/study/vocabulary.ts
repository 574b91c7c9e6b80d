// Every term that a study has met, by number, and the part that each can play.
import { withRoom } from "../../internal/with_room.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import { isUnspacedAt } from "../../text/character_terms.ts";
import { keyOf, kindOf, STOP_WORD, type TermKey, textOf, WORD } from "../../text/term.ts";
import { TermTable } from "../../text/term_table.ts";
import { stemOf } from "../../text/word_forms.ts";
import { isReadable } from "../labels.ts";
import type { MiningOptions } from "../options.ts";
import { STOP_WORDS } from "../stop_words.ts";
import { DEGREES, DENIAL_FORMS, FILLERS } from "./negation_words.ts";

/** It is no stop word, so it can be part of a phrase. */
export const MEANINGFUL = 1;
/** It is also long enough to be counted. */
export const COUNTED = 2;
/** Its script has no spaces. */
export const UNSPACED = 4;
export const ONE_CHARACTER = 8;
export const DENIAL = 16;
export const DEGREE = 32;
export const FILLER = 64;
/** The user's own options leave it out. */
export const UNWANTED = 128;

/** What a phrase is made of: words, or a denial and the term that it denies. */
export interface Phrase {
  readonly denial?: string;
  readonly parts: readonly number[];
}

export class Vocabulary {
  /** The flags above, by term. */
  roles: Uint8Array = new Uint8Array(1024);
  readonly phrases = new Map<number, Phrase>();
  readonly #analyzer: Analyzer;
  readonly #table = new TermTable();
  readonly #minLength: number;
  /** A pipeline with its own stop words, or none, gets no built-in list. */
  readonly #hasBuiltInList: boolean;
  readonly #stopWords: Set<string>;
  readonly #unwanted: Set<string>;
  readonly #degrees: Set<string>;
  readonly #fillers: Set<string>;
  readonly #denialForms = new Map(DENIAL_FORMS);

  constructor(analyzer: Analyzer, { stopWords = [], minLength = 1 }: MiningOptions) {
    this.#analyzer = analyzer;
    this.#minLength = minLength;
    this.#hasBuiltInList = analyzer.options.stopWords === true;
    // Stems of function words would take others with them: `several` and `severe` have one stem.
    this.#stopWords = this.#textsOf(
      this.#hasBuiltInList ? STOP_WORDS.filter((word) => !analyzer.isStopWord(word)) : [],
    );
    this.#unwanted = this.#textsOf(stopWords);
    // As a phrase, "room services" is a stem for each word. Merged, it is one key. Token filters change keys too.
    for (const word of stopWords.filter((word) => !analyzer.isStopWord(word.trim()))) {
      this.#unwanted.add(textOf(analyzer.keyOfWord(word)));
    }
    this.#degrees = this.#textsOf(DEGREES);
    this.#fillers = this.#textsOf(FILLERS);
  }

  get size(): number {
    return this.#table.size;
  }

  /** The number of the word or stop word `units[from..to)`. */
  numberOf(units: Uint16Array, from: number, to: number, kind: number): number {
    const known = this.#table.size;
    const term = this.#table.find(units, from, to, kind, true);
    if (term === known) this.#classify(term);
    return term;
  }

  numberOfKey(key: TermKey): number {
    const known = this.#table.size;
    const term = this.#table.findKey(key, true);
    if (term === known) this.#classify(term);
    return term;
  }

  /** A phrase that is also a word of the dictionary, as 不好 is, has that word's number. */
  numberOfPhrase(phrase: Phrase): number {
    const known = this.#table.size;
    const term = this.numberOfKey(keyOf(WORD, this.join(phrase, (part) => this.textOf(part))));
    if (term === known) this.phrases.set(term, phrase);
    return term;
  }

  /** A phrase written out, with spaces only where its script has them. */
  join({ denial, parts }: Phrase, write: (part: number) => string): string {
    const words = parts.map(write);
    if (denial !== undefined) words.unshift(denial);
    return words.reduce((text, word) => {
      const isClosed = isUnspacedAt(text, text.length - 1) || isUnspacedAt(word, 0);
      return isClosed ? text + word : `${text} ${word}`;
    });
  }

  /** The single words that a term is made of. */
  wordsIn(term: number): number[] {
    return this.phrases.get(term)?.parts.flatMap((part) => this.wordsIn(part)) ?? [term];
  }

  keyOf(term: number): TermKey {
    return this.#table.key(term);
  }

  textOf(term: number): string {
    return textOf(this.#table.key(term));
  }

  /** The denial that a text is a form of. */
  denialOf(form: string): string | undefined {
    return this.#denialForms.get(form);
  }

  has(term: number, role: number): boolean {
    return (this.roles[term] & role) !== 0;
  }

  #textsOf(words: readonly string[]): Set<string> {
    const analyzer = this.#analyzer;
    return new Set(words.map((word) => {
      const normal = analyzer.normalize(word.trim());
      return analyzer.isStopWord(normal) ? normal : normal.replace(/\S+/g, (part) => stemOf(part, analyzer.options));
    }));
  }

  #classify(term: number): void {
    const key = this.keyOf(term);
    const text = textOf(key);
    const length = text.length > 2 * this.#minLength ? text.length : [...text].length;
    const isUnwanted = this.#unwanted.has(text);
    const isNoise = kindOf(key) === STOP_WORD || this.#stopWords.has(text) ||
      (this.#hasBuiltInList && !isReadable(text));
    let role = 0;
    if (!isNoise && !isUnwanted) role |= length < this.#minLength ? MEANINGFUL : MEANINGFUL | COUNTED;
    if (isUnwanted || length < this.#minLength) role |= UNWANTED;
    if (isUnspacedAt(text, 0)) role |= UNSPACED;
    if (text.length === 1) role |= ONE_CHARACTER;
    if (this.#degrees.has(text)) role |= DEGREE;
    if (this.#fillers.has(text)) role |= FILLER;
    if (this.#denialForms.has(text)) role |= DENIAL;
    this.roles = withRoom(this.roles, term + 1);
    this.roles[term] = role;
  }
}
