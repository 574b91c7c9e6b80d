// What a running text mentions: its words, its phrases, and what it denies.
import { type Collocations, NONE } from "./collocations.ts";
import { DENIALS_OF_THINGS, PLAIN_DENIAL } from "./negation_words.ts";
import type { RunningText } from "./running_text.ts";
import { COUNTED, DEGREE, DENIAL, FILLER, MEANINGFUL, ONE_CHARACTER, UNSPACED, type Vocabulary } from "./vocabulary.ts";

/** Receives a term, and the places of its first and last words in the running text. */
export type MentionSink = (term: number, first: number, last: number) => void;

/** What finding phrases needs. */
export interface Grammar {
  readonly collocations: Collocations;
  isNoun(term: number): boolean;
}

/** So many words may stand between a denial and what it denies, as in "not at all a good". */
const MOST_BETWEEN = 3;

export class Mentions {
  readonly #vocabulary: Vocabulary;
  readonly #grammar?: Grammar;
  /** For each denial, the phrase that it makes with each term. */
  readonly #denied = new Map<string, Map<number, number>>();
  #text!: RunningText;
  #sink!: MentionSink;

  /** Without `grammar`, every word stands alone. */
  constructor(vocabulary: Vocabulary, grammar?: Grammar) {
    this.#vocabulary = vocabulary;
    this.#grammar = grammar;
  }

  /** Gives `sink` the mentions in a stretch that ends with a break. Phrases may overlap, and their words count too. */
  find(text: RunningText, from: number, to: number, sink: MentionSink): void {
    this.#text = text;
    this.#sink = sink;
    const { terms } = text;
    for (let at = from; at < to;) {
      const term = terms[at];
      if (term >= 0 && this.#grammar !== undefined) {
        at = this.#vocabulary.has(term, DENIAL) ? this.#readDenial(at) : this.#readWord(at);
        continue;
      }
      if (term >= 0) this.#mention(term, at, at);
      at++;
    }
  }

  /** A phrase is of the part of speech that its last word is. */
  #mention(term: number, first: number, last: number): void {
    const { mismatches } = this.#text;
    const isMismatch = mismatches !== undefined && mismatches[last] === 1;
    if (!isMismatch && this.#vocabulary.has(term, COUNTED)) this.#sink(term, first, last);
  }

  /** Mentions a word and the phrases that it begins. It returns the next place to read, as `#readDenial` does. */
  #readWord(at: number): number {
    const { terms } = this.#text;
    const { collocations } = this.#grammar!;
    const pair = collocations.pairOf(terms[at], terms[at + 1]);
    if (pair === NONE || this.#denialAt(at + 1) !== undefined) {
      this.#mention(terms[at], at, at);
      return at + 1;
    }
    const two = collocations.termOfPair(pair);
    const three = this.#tripleAt(at, pair);
    if (two !== NONE) this.#mention(two, at, at + 1);
    if (three !== NONE) this.#mention(three, at, at + 2);
    // The 大 of 大床房 says nothing by itself.
    const isBound = this.#vocabulary.has(terms[at], ONE_CHARACTER) && this.#vocabulary.has(terms[at], UNSPACED);
    if (!isBound) this.#mention(terms[at], at, at);
    return at + 1;
  }

  #tripleAt(at: number, pair: number): number {
    const { terms } = this.#text;
    const { collocations } = this.#grammar!;
    const next = collocations.pairOf(terms[at + 1], terms[at + 2]);
    return next === NONE ? NONE : collocations.termOfTriple(pair, next);
  }

  /** The denial that begins at a place, and the place of the word that it denies. */
  #denialAt(at: number): { denial: string; target: number } | undefined {
    const { terms } = this.#text;
    const vocabulary = this.#vocabulary;
    if (!vocabulary.has(terms[at], DENIAL)) return undefined;
    let denial = vocabulary.denials.get(terms[at])!;
    let target = at + 1;
    while (target <= at + MOST_BETWEEN && terms[target] >= 0 && vocabulary.has(terms[target], DEGREE | FILLER)) {
      if (vocabulary.has(terms[target], DEGREE)) denial = PLAIN_DENIAL;
      target++;
    }
    if (terms[target] < 0 || !vocabulary.has(terms[target], MEANINGFUL)) return undefined;
    // 干净不干净 asks, and denies nothing.
    return at > 0 && terms[at - 1] === terms[target] ? undefined : { denial, target };
  }

  #readDenial(at: number): number {
    const found = this.#denialAt(at);
    if (found === undefined) return this.#readWord(at);
    const { denial, target } = found;
    const { term, last } = this.#longestAt(target);
    this.#mention(this.#phraseOf(denial, term), at, last);
    const isThing = DENIALS_OF_THINGS.includes(denial) && this.#grammar!.isNoun(this.#text.terms[last]);
    if (isThing) return target;
    // In "not a good hotel", the hotel is still there.
    return last > target && this.#grammar!.isNoun(this.#text.terms[last]) ? last : last + 1;
  }

  #longestAt(at: number): { term: number; last: number } {
    const { terms } = this.#text;
    const { collocations } = this.#grammar!;
    const pair = collocations.pairOf(terms[at], terms[at + 1]);
    if (pair === NONE) return { term: terms[at], last: at };
    const three = this.#tripleAt(at, pair);
    if (three !== NONE) return { term: three, last: at + 2 };
    const two = collocations.termOfPair(pair);
    return two === NONE ? { term: terms[at], last: at } : { term: two, last: at + 1 };
  }

  #phraseOf(denial: string, term: number): number {
    if (!this.#denied.has(denial)) this.#denied.set(denial, new Map());
    const phrases = this.#denied.get(denial)!;
    if (!phrases.has(term)) phrases.set(term, this.#vocabulary.numberOfPhrase({ denial, parts: [term] }));
    return phrases.get(term)!;
  }
}
