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

/** A term's statistics in everyday text. Without a bundled dictionary, and in text with spaces, all are rare. */
export function inEverydayText(analyzer: Analyzer, key: TermKey): TermStatistics {
  const kind = termKind(analyzer, key);
  if (kind === undefined) return { ...UNSEEN_TERM, kind };
  // A word or a pair is taken to be as common as its characters are, since the dictionary has no pairs.
  const logs = Array.from(textOf(key), (character) => Math.log(textsHolding(analyzer, character)));
  const documents = Math.round(Math.exp(logs.reduce((sum, log) => sum + log) / logs.length));
  return { documents, count: documents, entropy: Math.log(documents), kind };
}

/** From 1 to under half of the texts, where every model's weight is still above 0. */
function textsHolding({ segmenter }: Analyzer, character: string): number {
  const probability = segmenter.probabilityOf?.(character) ?? 0;
  return Math.min(1 + EVERYDAY_TEXTS * WORDS_IN_TEXT * probability, 0.45 * EVERYDAY_TEXTS);
}
