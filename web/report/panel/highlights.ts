import type { Span } from "../../../engine/search/highlights.ts";
import type { Finder } from "../finder.ts";
import { keywordsOf } from "../keywords.ts";
import { queriesOf } from "../order.ts";
import type { View } from "../view.ts";

const MARKED_KEYWORDS = 5;

/** Finds what to mark in a row's texts: what was looked for, or else the words that make the selection what it is. */
export function highlighterOf(view: View, finder: Finder): (texts: readonly string[]) => Span[][] {
  const queries = queriesOf(view);
  if (queries.length > 0 || view.selection.duplicates !== undefined) return finder.highlighter(queries);
  const keywords = view.derived(keywordsOf).slice(0, MARKED_KEYWORDS);
  return finder.highlighter(keywords.map(({ word }) => view.report.words[word]), { isExact: true });
}
