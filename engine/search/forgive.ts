// Finds which of a query's words the index lacks, and what to try in their place.
import { keyOf, type TermKey, WORD } from "../../text/term.ts";
import type { Documents } from "./documents.ts";
import type { Pattern } from "./query/conditions.ts";
import { adoptGuess, guessesAt } from "./query/guesses.ts";
import { unitCondition } from "./query/held.ts";
import { Holders, nameOf } from "./query/holders.ts";
import { holds, type Matcher } from "./query/match.ts";
import type { Expansion, QueryPlan } from "./query/plan.ts";
import { isFoundByCharacters } from "./query/words.ts";
import type { Union } from "./ranker.ts";

/** What each edit leaves of a word's counts. */
const AFTER_EDIT = 0.5;

export function forgive(plan: QueryPlan, { index }: Documents, matcher: Matcher): void {
  const holders = Holders.of(index);
  const findsAny = ({ patterns }: Expansion) => patterns.some((pattern) => holders.termsOf(pattern).size > 0);
  for (const word of plan.words) {
    if (isFoundByCharacters(word) || matcher.isHeld(word.key)) continue;
    const guesses = guessesAt(plan, word);
    if (guesses.length === 0) continue;
    const matches = matcher.match(unitCondition(plan.reading, [word], false));
    if (matcher.list(matches).some((document) => holds(matches, document))) continue;
    const guess = guesses.find(findsAny);
    if (guess !== undefined) adoptGuess(plan, word, guess);
  }
}

/** The terms that some patterns match, each with a factor on its counts. */
export function membersOf(patterns: readonly Pattern[], { index }: Documents): Map<TermKey, number> {
  const members = new Map<TermKey, number>();
  for (const pattern of patterns) {
    for (const [key, edits] of Holders.of(index).termsOf(pattern)) {
      members.set(key, pattern.isGuess ? 1 : AFTER_EDIT ** edits);
    }
  }
  return members;
}

export function labelOf([{ type, text }]: readonly Pattern[]): TermKey {
  return keyOf(WORD, text + (type === "prefix" ? "*" : "~"));
}

export function unionOf({ patterns, weight }: Expansion, documents: Documents): Union {
  const name = `* ${patterns.map(nameOf).join("\n")}`;
  return { name, label: labelOf(patterns), boost: weight, members: () => membersOf(patterns, documents) };
}
