// Where a denial begins in a running text, and which word it denies.
import { DEGREE_OR_SIZE, PLAIN_DENIAL } from "./negation_words.ts";
import type { RunningText } from "./running_text.ts";
import { DEGREE, DENIAL, FILLER, MEANINGFUL, UNSPACED, type Vocabulary } from "./vocabulary.ts";

export interface Denial {
  /** Its usual form, such as 不 or "not". */
  readonly denial: string;
  /** The place of the word that it denies. */
  readonly target: number;
}

/** So many words may stand between a denial and what it denies, as in "not at all a good". */
const MOST_BETWEEN = 3;
/** A form is cut into at most so many words, as 不/太/会 is. */
const MOST_PIECES = 3;

export class Denials {
  readonly #vocabulary: Vocabulary;
  readonly #isAdjective: (term: number) => boolean;

  constructor(vocabulary: Vocabulary, isAdjective: (term: number) => boolean) {
    this.#vocabulary = vocabulary;
    this.#isAdjective = isAdjective;
  }

  /** The denial that begins at a place: its longest form that denies something. */
  at(text: RunningText, at: number): Denial | undefined {
    const { terms } = text;
    const vocabulary = this.#vocabulary;
    if (!vocabulary.has(terms[at], DENIAL)) return undefined;
    let found: Denial | undefined;
    let form = "";
    for (let last = at; last < at + MOST_PIECES && terms[last] >= 0; last++) {
      form += vocabulary.textOf(terms[last]);
      const denial = vocabulary.denialOf(form);
      if (denial !== undefined) found = this.#findTarget(text, denial, last + 1) ?? found;
      if (!vocabulary.has(terms[last], UNSPACED)) break;
    }
    // 干净不干净 asks, and denies nothing.
    const isQuestion = found !== undefined && at > 0 && terms[at - 1] === terms[found.target];
    return isQuestion ? undefined : found;
  }

  #findTarget(text: RunningText, written: string, from: number): Denial | undefined {
    const { terms } = text;
    if (written === PLAIN_DENIAL && this.#isDegreeOfAdjective(terms[from], terms[from + 1])) {
      return { denial: written, target: from + 1 };
    }
    let denial = written;
    let target = from;
    while (target < from + MOST_BETWEEN && this.#isBetween(text, target)) {
      if (this.#vocabulary.has(terms[target], DEGREE)) denial = PLAIN_DENIAL;
      target++;
    }
    if (this.#isMeaningful(terms[target])) return { denial, target };
    // With nothing after it, as in "no feeling", the last word between is what is denied.
    return target > from && this.#isMeaningful(terms[target - 1]) ? { denial: written, target: target - 1 } : undefined;
  }

  #isDegreeOfAdjective(term: number, next: number): boolean {
    if (term < 0 || this.#vocabulary.textOf(term) !== DEGREE_OR_SIZE) return false;
    return this.#isMeaningful(next) && this.#isAdjective(next);
  }

  #isBetween({ terms, lookalikes }: RunningText, at: number): boolean {
    return terms[at] >= 0 && this.#vocabulary.has(terms[at], DEGREE | FILLER) && !lookalikes.has(at);
  }

  #isMeaningful(term: number): boolean {
    return term >= 0 && this.#vocabulary.has(term, MEANINGFUL);
  }
}
