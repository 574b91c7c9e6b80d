import { type CheckedDocument, type Field, fieldText } from "../engine/document.ts";
import type { Marks } from "../engine/search/highlights.ts";
import { expandPattern } from "../engine/search/query/patterns.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { faintTermsOf } from "../engine/search/query/words.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { KIND_MASK, type TermKey, type TermSink } from "../text/term.ts";
import { TermTable } from "../text/term_table.ts";

/** The terms to highlight in some documents. The server does not say which of them a pattern found. */
export function marksOf(plan: QueryPlan, documents: readonly CheckedDocument[], fields: readonly Field[]): Marks {
  const patterns = plan.expansions.flatMap(({ patterns }) => patterns);
  const keys = patterns.length > 0 ? termsOf(documents, plan.reading.analyzer, fields) : [];
  const matched = patterns.flatMap((pattern) => [...expandPattern(pattern, keys).keys()]);
  const faint = faintTermsOf(plan.words);
  for (const key of matched) faint.delete(key);
  return { keys: [...plan.counts.keys(), ...matched], faint };
}

function termsOf(documents: readonly CheckedDocument[], analyzer: Analyzer, fields: readonly Field[]): TermKey[] {
  const terms = new TermTable();
  const note: TermSink = (units, from, to, role) => terms.find(units, from, to, role & KIND_MASK, true);
  for (const { values } of documents) {
    values.forEach((value, f) => analyzer.analyze(fieldText(value), note, fields[f]));
  }
  return Array.from({ length: terms.size }, (_, term) => terms.key(term));
}
