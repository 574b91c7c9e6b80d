import type { TermKind } from "../../core/model.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import { isUnspacedAt } from "../../text/character_terms.ts";
import { widthAt } from "../../text/characters.ts";
import { kindOf, SUB_WORD, type TermKey, textOf } from "../../text/term.ts";

/** Which of the overlapping readings of text without spaces a term belongs to. Nothing for any other term. */
export function termKind(analyzer: Analyzer, key: TermKey): TermKind | undefined {
  const text = textOf(key);
  if (!analyzer.options.subWords || !isUnspacedAt(text, 0)) return undefined;
  if (kindOf(key) !== SUB_WORD) return "word";
  if (text.length > widthAt(text, 0)) return "pair";
  return analyzer.isStopWord(text) ? "stop-character" : "character";
}
