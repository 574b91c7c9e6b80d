// What a document gains beyond its terms: for holding every word of the query, and for having the query as its title.
import { isTitle } from "../../text/analyzer.ts";
import { HEADING, keyOf, SPELLING, type TermKey } from "../../text/term.ts";
import { type IndexReader, Postings } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import { labelOf } from "./forgive.ts";
import { joined } from "./query/conditions.ts";
import { smallUnits, type Unit, unitCondition } from "./query/held.ts";
import { Holders } from "./query/holders.ts";
import type { Matcher } from "./query/match.ts";
import type { QueryPlan } from "./query/plan.ts";
import { isPlain, weighTerms } from "./query/words.ts";
import type { Bonus } from "./ranker.ts";
import { unite } from "./unite.ts";

const K = (globalThis as any).K ?? {};
/** Hardly a document holds all of more words. */
const MOST_WORDS = K.MOSTW ?? 6;
/** What a title gains that begins with the query, from a small part of it to nearly all, beside 1 for the query itself. */
const LEAST_FOR_BEGINNING = K.LB ?? 0.5;
const MOST_FOR_BEGINNING = K.MB ?? 0.75;
const FOR_SWAP = 0.75;
/** What a section's heading gains, beside 1 for a page's title. */
const FOR_SECTION = K.SEC ?? 0.8;
/** A query that begins more titles says nothing about which is meant. */
const MOST_TITLES = 200;
const LONGEST_SWAPPED_TITLE = 80;

export function bonusesOf(plan: QueryPlan, documents: Documents, matcher: Matcher): Bonus[] {
  return [allWordsBonus(plan, matcher), titleBonus(plan, documents)].filter((bonus) => bonus !== undefined);
}

/** It is as much as any one word can gain, however often that is repeated. */
function allWordsBonus(plan: QueryPlan, matcher: Matcher): Bonus | undefined {
  const { words, reading } = plan;
  const units = smallUnits(words);
  const isOneTerm = words.length === 1 && (isPlain(words[0]) || words[0].end - words[0].start === 1);
  if (units.length === 0 || units.length > MOST_WORDS || isOneTerm) return undefined;
  const isForgiven = words.some(({ guesses }) => guesses !== undefined);
  return {
    name: `+ ${plan.isUnfinished} ${isForgiven} ${reading.text}`,
    label: keyOf(SPELLING, reading.text),
    groups: units.map(termsOf),
    share: K.ALL ?? 1,
    postings() {
      const condition = joined("and", units.map((unit) => unitCondition(reading, unit, true)));
      const documents = matcher.list(matcher.match(condition));
      const postings = new Postings();
      postings.reserve(documents.length);
      postings.size = documents.length;
      postings.documents.set(documents);
      postings.counts.fill(1);
      return postings;
    },
  };
}

function termsOf(unit: Unit): TermKey[] {
  const keys: TermKey[] = [];
  for (const word of unit) {
    weighTerms(word, (key) => keys.push(key));
    keys.push(...[word.beginnings, word.guesses].filter((patterns) => patterns !== undefined).map(labelOf));
  }
  return keys;
}

function titleBonus({ reading, isUnfinished, isForgiving }: QueryPlan, { index }: Documents): Bonus | undefined {
  if (!index.fields.some((field, f) => isTitle(field) && index.fieldLengths[f].documents > 0)) return undefined;
  const heading = reading.analyzer.headingOf(reading.text);
  if (heading === "") return undefined;
  return {
    name: `= ${isUnfinished} ${isForgiving} ${heading}`,
    label: keyOf(HEADING, heading),
    share: K.HEAD ?? 1,
    postings: () => titledSo(index, titlesLike(heading, index, isUnfinished || isForgiving, isForgiving)),
  };
}

/** The titles that a query may mean, each with what it gains. */
function titlesLike(heading: string, index: IndexReader, mayBegin: boolean, maySwap: boolean): Map<TermKey, number> {
  const key = keyOf(HEADING, heading);
  const titles = new Map<TermKey, number>();
  for (const longer of mayBegin ? titlesFrom(key, index) : []) {
    const typed = heading.length / (longer.length - 1);
    titles.set(longer, LEAST_FOR_BEGINNING + (MOST_FOR_BEGINNING - LEAST_FOR_BEGINNING) * typed);
  }
  if (Holders.of(index).has(key)) titles.set(key, 1);
  if (titles.size > 0 || !maySwap || heading.length > LONGEST_SWAPPED_TITLE) return titles;
  return new Map(swapsOf(heading).map((other) => [keyOf(HEADING, other), FOR_SWAP]));
}

function titlesFrom(start: TermKey, index: IndexReader): TermKey[] {
  const titles: TermKey[] = [];
  for (const { key } of index.terms(start)) {
    if (index.living < index.slots && !index.has(key)) continue;
    if (titles.push(key) > MOST_TITLES) return [];
  }
  return titles;
}

/** A text with each two neighbours swapped. Two characters alone would make another word, as would digits another number. */
function swapsOf(text: string): string[] {
  const swaps: string[] = [];
  for (let i = 1; i < text.length && text.length > 2; i++) {
    if (!/^\d\d$/.test(text.slice(i - 1, i + 1))) {
      swaps.push(text.slice(0, i - 1) + text[i] + text[i - 1] + text.slice(i + 1));
    }
  }
  return swaps;
}

/** A page's own title is counted twice in the index, and a section's once. */
function titledSo(index: IndexReader, titles: ReadonlyMap<TermKey, number>): Postings {
  const scope = { fields: "all" as const, variants: true, worth: index.fields.map(() => 1) };
  return unite(index, titles, scope, new Postings(), (count) => count > 1 ? 1 : FOR_SECTION);
}
