// Two texts can be compared with no corpus. Everyday text then stands in for one, as far as the segmenter's dictionary
// knows it: 人 and 的 are common anywhere, and say less than 鲸.
import type { TermStatistics } from "../../core/model.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import { type TermKey, textOf } from "../../text/term.ts";
import { termKind } from "./term_kinds.ts";
import { UNSEEN_TERM } from "./weighting.ts";

/** The stand-in is this many texts, each of this many words. */
export const EVERYDAY_TEXTS = 100;
const WORDS_IN_TEXT = 100;
/** A dictionary's cost of a word is −ln of its probability, times this. */
const COST_UNIT = 1024;

interface Costs {
  cost(word: string): number | undefined;
}

/** A term's statistics in everyday text. Without a bundled dictionary, and in text with spaces, all are rare. */
export function inEverydayText(analyzer: Analyzer, key: TermKey): TermStatistics {
  const kind = termKind(analyzer, key);
  const costs = kind && costsOf(analyzer);
  if (costs === undefined) return { ...UNSEEN_TERM, kind };
  // A word or a pair is taken to be as common as its characters are, since the dictionary has no pairs.
  const logs = Array.from(textOf(key), (character) => Math.log(textsHolding(costs, character)));
  const documents = Math.round(Math.exp(logs.reduce((sum, log) => sum + log) / logs.length));
  return { documents, count: documents, entropy: Math.log(documents), kind };
}

/** The counts of a user's own small dictionary say nothing of everyday text. */
function costsOf({ segmenter }: Analyzer): Costs | undefined {
  const { dictionary } = segmenter as { dictionary?: { lexicon?: { trie: Costs & { total: number } } } };
  const trie = dictionary?.lexicon?.trie;
  return trie && trie.total > 100 * EVERYDAY_TEXTS * WORDS_IN_TEXT ? trie : undefined;
}

/** From 1 to under half of the texts, where every model's weight is still above 0. */
function textsHolding(costs: Costs, character: string): number {
  const probability = Math.exp(-(costs.cost(character) ?? Infinity) / COST_UNIT);
  return Math.min(1 + EVERYDAY_TEXTS * WORDS_IN_TEXT * probability, 0.45 * EVERYDAY_TEXTS);
}
