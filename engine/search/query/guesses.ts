// What is tried for a word that the corpus lacks.
import type { Analyzer } from "../../../text/analyzer.ts";
import { closedUp } from "../../../text/word_forms.ts";
import { type Pattern, patternOf } from "./conditions.ts";
import type { Expansion, QueryPlan } from "./plan.ts";
import type { QueryWord } from "./words.ts";

const BEGINNING_WEIGHT = 0.6;
const TYPO_WEIGHT = 0.5;
/** Shorter words begin too many others, and are one edit from too many. */
const LEAST_LETTERS_TO_BEGIN = 3;
const LEAST_LETTERS_FOR_ONE_EDIT = 4;
const LEAST_LETTERS_FOR_TWO_EDITS = 8;
const LONGEST_GUESSED_WORD = 64;

/** The patterns for the words that begin with `written`, whether they are spelt open or closed. */
export function beginningsOf(analyzer: Analyzer, written: string): Pattern[] {
  const word = analyzer.normalize(written);
  const closed = analyzer.options.subWords ? closedUp(word) : word;
  // C++ does not begin every word with a c.
  const hasClosedForm = closed !== word && /\p{L}/u.test(closed) && word.endsWith(closed.at(-1)!);
  const spellings = hasClosedForm ? [word, closed] : [word];
  return spellings.map((text) => patternOf("prefix", text));
}

/** What to try for a word, in order. The first that finds anything is taken. A number is never guessed at. */
export function guessesAt({ reading: { text, analyzer } }: QueryPlan, word: QueryWord): Expansion[] {
  if ((word.isUnspaced && analyzer.options.subWords) || word.end - word.start > LONGEST_GUESSED_WORD) return [];
  const written = text.slice(word.start, word.end);
  const letters = written.match(/\p{L}/gu)?.length ?? 0;
  const typo = (distance: number) => {
    const pattern = { ...patternOf("fuzzy", analyzer.normalize(written), distance), isGuess: true };
    return { patterns: [pattern], weight: TYPO_WEIGHT };
  };
  const guesses: Expansion[] = [];
  if (letters >= LEAST_LETTERS_TO_BEGIN && word.beginnings === undefined) {
    guesses.push({ patterns: beginningsOf(analyzer, written), weight: BEGINNING_WEIGHT });
  }
  if (letters >= LEAST_LETTERS_FOR_ONE_EDIT) guesses.push(typo(1));
  if (letters >= LEAST_LETTERS_FOR_TWO_EDITS) guesses.push(typo(2));
  return guesses;
}

export function adoptGuess(plan: QueryPlan, word: QueryWord, guess: Expansion): void {
  word.guesses = guess.patterns;
  plan.expansions.push(guess);
}
