import type { Analyzer } from "../../../text/analyzer.ts";
import { kindOf, SPELLING, type TermKey, textOf, WORD } from "../../../text/term.ts";
import type { Bag } from "../bag.ts";
import type { Probe } from "../ranker.ts";

/** A very short beginning stands for more terms than are worth folding in. */
const MOST_UNION_TERMS = 1000;

/** A query as a latent space reads it: whole words only, with those that its beginnings and typos stand for. */
export function wordsOfQuery(
  bag: Bag,
  { boosts, boostsOfVariants, unions }: NonNullable<Probe["query"]>,
  analyzer: Analyzer,
): Map<TermKey, { count: number; boost: number }> {
  const words = new Map<TermKey, { count: number; boost: number }>();
  for (const [key, count] of bag.counts) {
    const boost = (boosts.get(key) ?? 1) + (boostsOfVariants.get(key) ?? 0);
    if (kindOf(key) === WORD) words.set(key, { count, boost });
  }
  for (const { boost, members } of unions) {
    for (const member of [...members().keys()].slice(0, MOST_UNION_TERMS)) {
      const key = kindOf(member) === SPELLING ? analyzer.keyOfWord(textOf(member)) : member;
      if (kindOf(key) === WORD && !words.has(key)) words.set(key, { count: 1, boost });
    }
  }
  return words;
}
