// From terms back to words that can be shown: as the documents write them, and never a bare stem.
import { keyOf, kindOf, SPELLING, type TermKey, textOf, WORD } from "../../text/term.ts";
import { closedUp } from "../../text/word_forms.ts";
import { fieldText } from "../document.ts";
import { EVERYWHERE, type IndexReader, Postings, type Scope } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import type { Test } from "./query/match.ts";

/** A term, how many documents hold it, and a way to list them. */
export interface Candidate {
  readonly key: TermKey;
  readonly documents: number;
  holders(): Iterable<number>;
}

const postings = new Postings();

/** Those of `keys` that an accepted document holds, commonest first. */
export function commonest(index: IndexReader, keys: Iterable<TermKey>, scope: Scope, accepts?: Test): Candidate[] {
  const candidates: Candidate[] = [];
  for (const key of keys) {
    const holders = () => {
      const { size, documents } = index.postings(key, scope, postings);
      return accepts === undefined ? documents.subarray(0, size) : documents.subarray(0, size).filter(accepts);
    };
    const { length } = holders();
    if (length > 0) candidates.push({ key, documents: length, holders });
  }
  return candidates.sort((a, b) => b.documents - a.documents || (textOf(a.key) < textOf(b.key) ? -1 : 1));
}

/** The first different words that some candidates stand for. Of those with one stem, only the first is taken. */
export function writtenWords(documents: Documents, candidates: readonly Candidate[], limit: number): string[] {
  const byStem = new Map<TermKey, string>();
  for (const candidate of candidates) {
    if (byStem.size >= limit) break;
    const { key } = candidate;
    const stem = kindOf(key) === SPELLING ? documents.analyzer.keyOfWord(textOf(key)) : key;
    if (byStem.has(stem) || (kindOf(key) === WORD && isOnlyStem(documents, key))) continue;
    byStem.set(stem, writtenIn(documents, candidate) ?? textOf(key));
  }
  return [...new Set(byStem.values())];
}

/** The word with its capitals and punctuation, if the text is stored. */
function writtenIn({ index, analyzer, idOrder }: Documents, { key, holders }: Candidate): string | undefined {
  // The first by id, since the order of numbers depends on the history of edits.
  const example = [...holders()].reduce((first, other) => idOrder.isBefore(other, first) ? other : first);
  const isSpelt = (word: string) => closedUp(analyzer.normalize(word)) === closedUp(analyzer.normalize(textOf(key)));
  for (const [field, value] of index.values(example).entries()) {
    const text = fieldText(value);
    const found = analyzer.occurrences(text, index.fields[field]).filter((term) => term.key === key);
    // A word that is the term comes before one that only has it as a variant.
    found.sort((a, b) => Number(a.isVariant) - Number(b.isVariant));
    const word = found.map(({ start, end }) => text.slice(start, end)).find(isSpelt);
    if (word === undefined) continue;
    // A capital that only begins a sentence is no part of the word.
    return /^\p{Lu}\p{Ll}+$/u.test(word) && analyzer.options.case ? word.toLowerCase() : word;
  }
}

/** Whether every occurrence of a term is written in another way, as `comput` is. */
function isOnlyStem({ index, analyzer }: Documents, key: TermKey): boolean {
  const text = textOf(key);
  if (!analyzer.options.stem || !/^[a-z']+$/.test(text)) return false;
  const spellings = index.keys(keyOf(SPELLING, text.slice(0, Math.max(1, text.length - 1))));
  let unspelt = countOf(index, key);
  for (const spelling of spellings) {
    if (analyzer.keyOfWord(textOf(spelling)) === key) unspelt -= countOf(index, spelling);
  }
  return unspelt < 1e-9;
}

function countOf(index: IndexReader, key: TermKey): number {
  const { size, counts } = index.postings(key, EVERYWHERE, postings);
  return counts.subarray(0, size).reduce((sum, count) => sum + count, 0);
}
