// Completes the last word of a query, with the words of the documents that hold the words before it.
import { isUnspacedAt } from "../../text/character_terms.ts";
import { keyOf, SPELLING, SUB_WORD, WORD } from "../../text/term.ts";
import { fieldText } from "../document.ts";
import type { Scope } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import { type Condition, joined, textCondition } from "./query/conditions.ts";
import { holds, Matcher, type Test } from "./query/match.ts";
import type { Planner } from "./query/planner.ts";
import { both } from "./query_run.ts";
import { commonest, writtenWords } from "./written_words.ts";

/** The pieces of words, and what a token filter adds, are no words to offer. */
const WHOLE_WORDS: Scope = { fields: "all", variants: false };
const LONGEST_CHINESE_BEGINNING = 6;
const LONGEST_QUERY = 200;
/** How many documents are read to learn what follows a word. */
const SAMPLE = 100;

export function suggest(
  query: string,
  documents: Documents,
  planner: Planner,
  passes: Test | undefined,
  limit: number,
): string[] {
  if (query.length > LONGEST_QUERY) return [];
  const { index, analyzer } = documents;
  const suggestions = new Set<string>();
  for (const start of startsOfLastWord(query, documents)) {
    if (suggestions.size >= limit) break;
    const before = query.slice(0, start);
    const typed = analyzer.normalize(query.slice(start));
    const kinds = /[^\p{L}\p{N}]/u.test(typed) ? [WORD, SPELLING, SUB_WORD] : [WORD, SPELLING];
    const keys = kinds.flatMap((kind) => index.keys(keyOf(kind, typed)));
    const accepts = both(passes, contextTest(query, start, documents, planner));
    for (const word of writtenWords(documents, commonest(index, keys, WHOLE_WORDS, accepts), limit)) {
      if (analyzer.normalize(word).startsWith(typed)) suggestions.add(before + word);
    }
  }
  for (const word of suggestions.size < limit ? nextWords(query, documents, planner, passes) : []) {
    suggestions.add(query + word);
  }
  return [...suggestions].slice(0, limit);
}

/** The words that run on from Chinese at the end of a query, commonest first: much that is one word to people is two. */
function nextWords(query: string, documents: Documents, planner: Planner, passes: Test | undefined): string[] {
  const run = query.slice(-LONGEST_CHINESE_BEGINNING).match(/\p{Ideographic}+$/u)?.[0];
  if (run === undefined) return [];
  const { index, analyzer } = documents;
  const matcher = new Matcher(documents);
  const conditions = [planner.plan(query, { match: "all" }).counted(), textCondition(analyzer, run)];
  const holders = matcher.list(matcher.match(joined("and", conditions))).filter(passes ?? (() => true));
  const counts = new Map<string, number>();
  for (const text of holders.slice(0, SAMPLE).flatMap((document) => index.values(document).map(fieldText))) {
    const at = text.indexOf(run);
    if (at < 0) continue;
    const passage = text.slice(at, at + run.length + LONGEST_CHINESE_BEGINNING);
    const next = analyzer.occurrences(passage).find(({ kind, start }) => kind === WORD && start === run.length);
    if (next === undefined || !isUnspacedAt(passage, next.start)) continue;
    const word = passage.slice(next.start, next.end);
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([word]) => word);
}

/** Where the unfinished word may begin, longest first. A segmenter cuts half a Chinese word into several. */
function startsOfLastWord(query: string, { analyzer }: Documents): number[] {
  const words = analyzer.occurrences(query).filter(({ kind, isVariant }) => kind < SPELLING && !isVariant);
  const isChinese = (start: number) => [...query.slice(start)].every((character) => isUnspacedAt(character, 0));
  const starts = words.filter(({ kind, start, end }) => {
    if (!isUnspacedAt(query, start)) return /^[-._]?$/.test(query.slice(end));
    return kind !== SUB_WORD && query.length - start <= LONGEST_CHINESE_BEGINNING && isChinese(start);
  });
  return [...new Set(starts.map(({ start }) => start))].sort((a, b) => a - b);
}

/** Passes the documents that hold the words before `start`, and Chinese that runs on there as it was typed. */
function contextTest(query: string, start: number, documents: Documents, planner: Planner): Test | undefined {
  const plan = planner.plan(query.slice(0, start), { match: "all" });
  if (plan.words.length === 0) return undefined;
  const conditions: Condition[] = [plan.counted()];
  if (documents.analyzer.options.subWords && isUnspacedAt(query, start - 1) && isUnspacedAt(query, start)) {
    conditions.push(textCondition(documents.analyzer, query.slice(start - 1, start + 1)));
  }
  const { bits } = new Matcher(documents).match(joined("and", conditions));
  return (document) => holds({ bits }, document);
}
