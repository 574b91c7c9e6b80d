import { type CheckedDocument, fieldText } from "../engine/document.ts";
import { expandPattern } from "../engine/search/query/patterns.ts";
import type { Pattern } from "../engine/search/query/conditions.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { KIND_MASK, kindOf, SPELLING, STOP_WORD, type TermKey, textOf } from "../text/term.ts";
import { TermTable } from "../text/term_table.ts";

/** The terms of some documents that a `prefix*` or `typo~` matches. The server does not say which it found. */
export function patternTerms(
  patterns: readonly Pattern[],
  documents: readonly CheckedDocument[],
  analyzer: Analyzer,
): TermKey[] {
  if (patterns.length === 0) return [];
  const terms = new TermTable();
  for (const value of documents.flatMap(({ values }) => values)) {
    analyzer.analyze(fieldText(value), (units, from, to, role) => terms.find(units, from, to, role & KIND_MASK, true));
  }
  const keys = Array.from({ length: terms.size }, (_, term) => terms.key(term));
  return patterns.flatMap((pattern) => [...expandPattern(pattern, keys).keys()])
    .filter((key) => kindOf(key) !== STOP_WORD)
    .map((key) => kindOf(key) === SPELLING ? analyzer.keyOfWord(textOf(key)) : key);
}
