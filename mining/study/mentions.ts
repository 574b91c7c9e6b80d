// What a running text mentions: its words, its phrases, and what it denies.
import { type Collocations, NONE } from "./collocations.ts";
import { Denials } from "./denials.ts";
import { DENIALS_OF_THINGS } from "./negation_words.ts";
import type { RunningText } from "./running_text.ts";
import { COUNTED, DENIAL, MEANINGFUL, ONE_CHARACTER, UNSPACED, type Vocabulary } from "./vocabulary.ts";

/** Receives a term, and the places of its first and last words in the running text. */
export type MentionSink = (term: number, first: number, last: number) => void;

export type WordClass = "noun" | "verb" | "adjective" | "other";

/** What finding phrases needs. */
export interface Grammar {
  readonly collocations: Collocations;
  readonly classOf: (term: number) => WordClass;
  /** The term that stands for a term's synonyms. */
  readonly headOf: (term: number) => number;
}

export class Mentions {
  readonly #vocabulary: Vocabulary;
  readonly #grammar?: Grammar;
  readonly #denials: Denials;
  /** For each denial, the phrase that it makes with each term. */
  readonly #denied = new Map<string, Map<number, number>>();
  #text!: RunningText;
  #sink!: MentionSink;

  /** Without `grammar`, every word stands alone. */
  constructor(vocabulary: Vocabulary, grammar?: Grammar) {
    this.#vocabulary = vocabulary;
    this.#grammar = grammar;
    this.#denials = new Denials(vocabulary, (term) => grammar?.classOf(term) === "adjective");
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
    if (pair === NONE || this.#denials.at(this.#text, at + 1) !== undefined) {
      this.#mention(terms[at], at, at);
      return at + 1;
    }
    const two = collocations.termOfPair(pair);
    const three = this.#tripleAt(at, pair);
    // 商务大 is no phrase in 商务大床房, where 大 belongs to what follows.
    const isCutShort = this.#isCharacter(terms[at + 1]) && collocations.pairOf(terms[at + 1], terms[at + 2]) !== NONE;
    if (two !== NONE && !isCutShort) this.#mention(two, at, at + 1);
    if (three !== NONE) this.#mention(three, at, at + 2);
    if (!this.#isCharacter(terms[at])) {
      this.#mention(terms[at], at, at);
      return at + 1;
    }
    // Of 大/床房, neither half says anything by itself.
    return two !== NONE && collocations.bindsSecond(pair) ? at + 2 : at + 1;
  }

  #isCharacter(term: number): boolean {
    return this.#vocabulary.has(term, ONE_CHARACTER) && this.#vocabulary.has(term, UNSPACED);
  }

  #tripleAt(at: number, pair: number): number {
    const { terms } = this.#text;
    const { collocations } = this.#grammar!;
    const next = collocations.pairOf(terms[at + 1], terms[at + 2]);
    return next === NONE ? NONE : collocations.termOfTriple(pair, next);
  }

  #readDenial(at: number): number {
    const found = this.#denials.at(this.#text, at);
    if (found === undefined) return this.#readWord(at);
    const { denial, target } = found;
    const { terms } = this.#text;
    const { classOf } = this.#grammar!;
    const { term, last } = this.#longestAt(target);
    // 没有洗干净 denies 干净 as much as 洗.
    const next = terms[last + 1];
    const hasResult = next >= 0 && this.#vocabulary.has(next, MEANINGFUL) && classOf(terms[last]) === "verb" &&
      classOf(next) === "adjective";
    if (hasResult) {
      this.#mention(this.#vocabulary.numberOfPhrase({ denial, parts: [term, next] }), at, last + 1);
      return last + 2;
    }
    this.#mention(this.#phraseOf(denial, term), at, last);
    if (classOf(terms[last]) !== "noun") return last + 1;
    if (DENIALS_OF_THINGS.includes(denial) && this.#isThingAt(target, last)) return target;
    // In "not a good hotel", the hotel is still there.
    return last > target ? last : last + 1;
  }

  /** Whether a phrase that ends with a noun has no praise or blame in it, as "no good food" has. */
  #isThingAt(first: number, last: number): boolean {
    return first === last || this.#grammar!.classOf(this.#text.terms[first]) !== "adjective";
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
    return this.#grammar!.headOf(phrases.get(term)!);
  }
}
