import { SPELLING, type TermKey, textOf } from "../text/term.ts";
import { ABSENT } from "../text/term_table.ts";
import type { Collection } from "./collection.ts";
import { termsOfKind } from "./term_matrix.ts";
import { IndexedTerm } from "./weighting.ts";

/**
 * Gives a word as the documents most often write it: `movie` for the stem `movi`, `軟體` for the folded `软体`. It holds
 * until the collection is edited.
 */
export function spellerOf({ index, analyzer }: Collection): (key: TermKey) => string {
  const spellings = Map.groupBy(termsOfKind(index, SPELLING), (term) => analyzer.keyOfWord(index.terms.text(term)));
  const chosen = new Map<TermKey, string>();

  function countOf(term: number): number {
    return term === ABSENT ? 0 : new IndexedTerm(index, term, 0).count;
  }

  function choose(key: TermKey): string {
    const forms = spellings.get(key)!.map((term) => ({ text: index.terms.text(term), count: countOf(term) }));
    // The occurrences that have no other spelling are written as the term itself.
    const unchanged = forms.reduce((rest, { count }) => rest - count, countOf(index.terms.findKey(key)));
    forms.push({ text: textOf(key), count: unchanged });
    return forms.sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))[0].text;
  }

  return (key) => {
    if (!spellings.has(key)) return textOf(key);
    if (!chosen.has(key)) chosen.set(key, choose(key));
    return chosen.get(key)!;
  };
}
