import { escapeRegExp } from "../internal/escape_regexp.ts";
import { groupBy } from "../internal/group_by.ts";
import type { Corpus } from "../engine/corpus.ts";
import { SPELLING, type TermKey, textOf } from "../text/term.ts";

/** How many documents are read to learn where a word has capitals. */
const SAMPLE = 5;
const GAP = /[\s\p{Ideographic}]+/u;
const INNER_CAPITAL = /.\p{Lu}/u;

/** A word as the documents most often write it: `movie` for the stem `movi`, `軟體` for the folded `软体`. */
export function spell(corpus: Corpus, key: TermKey): string {
  const { chosen } = corpus.derived(findSpellings);
  if (!chosen.has(key)) chosen.set(key, withCapitals(corpus, key, spellInLowerCase(corpus, key)));
  return chosen.get(key)!;
}

/** As `spell`, for a few words. An English stem's spellings begin much as it does, so the others are not read. */
export function spellAlone(corpus: Corpus, key: TermKey): string {
  const stem = textOf(key);
  if (corpus.analyzer.hasFilters || !/^[!-~]+$/.test(stem)) return spell(corpus, key);
  const near = Array.from(corpus.terms(SPELLING, stem.slice(0, Math.max(1, stem.length - 2))), (term) => term.key);
  const spellings = near.filter((spelling) => corpus.analyzer.keyOfWord(textOf(spelling)) === key);
  return withCapitals(corpus, key, commonest(corpus, key, spellings));
}

/** The same without its capitals. It reads no text, so it suits a whole vocabulary. */
export function spellInLowerCase(corpus: Corpus, key: TermKey): string {
  const others = corpus.derived(findSpellings).spellings.get(key);
  return others === undefined ? textOf(key) : commonest(corpus, key, others);
}

/** A first capital alone may only begin a sentence, and is left out. */
export function withoutFirstCapital(word: string): string {
  return INNER_CAPITAL.test(word) ? word : word.toLowerCase();
}

/** `nextTick` or `NASA`, if it is mostly written so. */
function withCapitals(corpus: Corpus, key: TermKey, word: string): string {
  if (!corpus.analyzer.options.case || !/[a-z]/.test(word)) return word;
  const { size, documents } = corpus.holders(key);
  const sample = [...documents.subarray(0, Math.min(size, SAMPLE))];
  if (!GAP.test(word) && !sample.some((document) => wordsWithCapitals(corpus, document).includes(word))) return word;
  const pattern = new RegExp(`(?<![a-z])${escapeRegExp(word)}(?![a-z])`, "gi");
  const written = sample.flatMap((document) => corpus.textsOf(document).join("\n").match(pattern) ?? []);
  const [usual = []] = [...groupBy(written, (form) => form).values()].sort((a, b) => b.length - a.length);
  return 2 * usual.length > written.length ? withoutFirstCapital(usual[0]) : word;
}

/** A document's words with a capital inside, in lower case. They are kept, since one text is a sample for many words. */
function wordsWithCapitals(corpus: Corpus, document: number): string {
  const known = corpus.derived(capitalsByDocument);
  if (!known.has(document)) {
    const words = corpus.textsOf(document).join("\n").split(GAP);
    known.set(document, words.filter((word) => INNER_CAPITAL.test(word)).join(" ").toLowerCase());
  }
  return known.get(document)!;
}

function capitalsByDocument(): Map<number, string> {
  return new Map();
}

function findSpellings(corpus: Corpus): { spellings: Map<TermKey, TermKey[]>; chosen: Map<TermKey, string> } {
  const keys = Array.from(corpus.terms(SPELLING), ({ key }) => key);
  return { spellings: groupBy(keys, (key) => corpus.analyzer.keyOfWord(textOf(key))), chosen: new Map() };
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
