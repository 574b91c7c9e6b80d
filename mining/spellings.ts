import type { Corpus } from "../engine/corpus.ts";
import { SPELLING, type TermKey, textOf } from "../text/term.ts";

/** A word as the documents most often write it: `movie` for the stem `movi`, `軟體` for the folded `软体`. */
export function spell(corpus: Corpus, key: TermKey): string {
  const { spellings, chosen } = corpus.derived(findSpellings);
  const others = spellings.get(key);
  if (others === undefined) return textOf(key);
  if (!chosen.has(key)) chosen.set(key, commonest(corpus, key, others));
  return chosen.get(key)!;
}

function findSpellings(corpus: Corpus): { spellings: Map<TermKey, TermKey[]>; chosen: Map<TermKey, string> } {
  const keys = Array.from(corpus.terms(SPELLING), ({ key }) => key);
  return { spellings: Map.groupBy(keys, (key) => corpus.analyzer.keyOfWord(textOf(key))), chosen: new Map() };
}

function commonest(corpus: Corpus, word: TermKey, spellings: readonly TermKey[]): string {
  const forms = spellings.map((key) => ({ text: textOf(key), count: countOf(corpus, key) }));
  // The occurrences that have no other spelling are written as the term itself.
  const unchanged = forms.reduce((rest, { count }) => rest - count, countOf(corpus, word));
  forms.push({ text: textOf(word), count: unchanged });
  return forms.sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))[0].text;
}

function countOf(corpus: Corpus, key: TermKey): number {
  const { size, counts } = corpus.holders(key);
  let total = 0;
  for (let i = 0; i < size; i++) total += counts[i];
  return total;
}
