// Asks the server which of a query's words the index lacks, and what to try in their place.
import type { Field } from "../engine/document.ts";
import { joined } from "../engine/search/query/conditions.ts";
import { adoptGuess, guessesAt } from "../engine/search/query/guesses.ts";
import { unitCondition } from "../engine/search/query/held.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { conditionQuery } from "./conditions.ts";
import type { Reader } from "./reader.ts";

/** Guesses are costly for the server, so it is asked about them only when a word is lacking. */
export async function forgive(plan: QueryPlan, reader: Reader, fields: readonly Field[]): Promise<void> {
  const words = plan.words.filter((word) => guessesAt(plan, word).length > 0);
  const conditions = words.map((word) => unitCondition(plan.reading, [word], false));
  const holders = await reader.countEach(conditions.map((condition) => conditionQuery(condition, fields)));
  const lacking = words.filter((_, i) => holders[i] === 0);
  const tries = lacking.flatMap((word) => guessesAt(plan, word).map((guess) => ({ word, guess })));
  const found = await reader.countEach(tries.map(({ guess }) => conditionQuery(joined("or", guess.patterns), fields)));
  for (const [i, { word, guess }] of tries.entries()) {
    if (found[i] > 0 && word.guesses === undefined) adoptGuess(plan, word, guess);
  }
}
