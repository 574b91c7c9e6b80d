import { SPELLING, type TermKey, textOf } from "../text/term.ts";
import { ABSENT } from "../text/term_table.ts";
import type { Collection } from "./collection.ts";
import { termsOfKind } from "./term_matrix.ts";
import { IndexedTerm } from "./weighting.ts";

const known = new WeakMap<Collection, { version: number; spell: (key: TermKey) => string }>();

/** Gives a word as the documents most often write it: `movie` for the stem `movi`, `軟體` for the folded `软体`. */
export function spellerOf(collection: Collection): (key: TermKey) => string {
  const { index, analyzer, version } = collection;
  if (known.get(collection)?.version === version) return known.get(collection)!.spell;
  const spellings = new Map<TermKey, number[]>(), chosen = new Map<TermKey, string>();
  for (const term of termsOfKind(index, SPELLING)) {
    const key = analyzer.keyOfWord(index.terms.text(term));
    spellings.set(key, [...spellings.get(key) ?? [], term]);
  }
  const countOf = (term: number) => term === ABSENT ? 0 : new IndexedTerm(index, term, 0).count;
  function choose(key: TermKey): string {
    const forms = spellings.get(key)!.map((term) => ({ text: index.terms.text(term), count: countOf(term) }));
    // The occurrences that have no other spelling are written as the term itself.
    forms.push({
      text: textOf(key),
      count: forms.reduce((rest, { count }) => rest - count, countOf(index.terms.findKey(key))),
    });
    return forms.sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))[0].text;
  }
  const spell = (key: TermKey) =>
    !spellings.has(key) ? textOf(key) : chosen.get(key) ?? chosen.set(key, choose(key)).get(key)!;
  known.set(collection, { version, spell });
  return spell;
}
