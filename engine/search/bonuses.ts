// What a document gains beyond its terms: for holding every word of the query, and for having the query as its title.
import { isTitle, type Origin } from "../../text/analyzer.ts";
import { HEADING, keyOf, SPELLING, type TermKey, textOf } from "../../text/term.ts";
import { Postings } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import { labelOf, membersOf } from "./forgive.ts";
import { hasBit } from "./query/bits.ts";
import { isShortRun, type Reading, smallUnits, type Unit, unitCondition, wholeCondition } from "./query/held.ts";
import type { Matcher } from "./query/match.ts";
import type { QueryPlan } from "./query/plan.ts";
import { weighTerms } from "./query/words.ts";
import type { Bonus } from "./ranker.ts";
import { titledLike } from "./titles.ts";

/** Hardly a document holds all of more words. */
const MOST_WORDS = 6;
const MOST_CORRECTIONS = 16;
/** What the right title gains, beside the most that all else can. */
export const TITLE_SHARE = 2;

// Scratch space, shared by all searches.
const holders = new Postings();

export function bonusesOf(plan: QueryPlan, documents: Documents, matcher: Matcher): Bonus[] {
  return [allWordsBonus(plan, matcher), titleBonus(plan, documents)].filter((bonus) => bonus !== undefined);
}

/** The words that a document must hold for the first bonus. There are none if the query has no such bonus. */
export function rewardedUnits({ words }: QueryPlan): Unit[] {
  const units = smallUnits(words);
  // Where every hit would gain it, it changes no order.
  const isHeldByAll = words.length === 1 &&
    words[0].parts.length + words[0].hints.length <= Number(words[0].isUnspaced);
  return isHeldByAll || units.length > MOST_WORDS ? [] : units;
}

/** It is as much as any one word can gain, however often that is repeated. */
function allWordsBonus(plan: QueryPlan, matcher: Matcher): Bonus | undefined {
  const { words, reading } = plan;
  const units = rewardedUnits(plan);
  if (units.length === 0) return undefined;
  // Beside an operator, a query that is being typed has no open word.
  const isOpen = words.some(({ beginnings }) => beginnings !== undefined);
  const isForgiven = words.some(({ guesses }) => guesses !== undefined);
  return {
    name: `+ ${isOpen} ${isForgiven} ${reading.text}`,
    label: keyOf(SPELLING, reading.text),
    groups: units.map(termsOf),
    share: 1,
    postings: () => holdersOfAll(units, reading, matcher),
  };
}

/** The documents that hold every unit, each with its worth in place of a count. They last until the next call. */
function holdersOfAll(units: readonly Unit[], reading: Reading, matcher: Matcher): Postings {
  const documents = matcher.listWithAll(units.map((unit) => unitCondition(reading, unit, true)));
  holders.reserve(documents.length);
  holders.size = documents.length;
  holders.documents.set(documents);
  holders.counts.fill(1, 0, holders.size);
  if (documents.length === 0 || units.length === 1 || !isShortRun(reading)) return holders;
  // The run as it is written outweighs its words, however often they stand apart.
  const { bits } = matcher.match(wholeCondition(reading));
  documents.forEach((document, i) => {
    if (hasBit(bits, document)) holders.counts[i] += units.length;
  });
  return holders;
}

function termsOf(unit: Unit): TermKey[] {
  const keys: TermKey[] = [];
  for (const word of unit) {
    weighTerms(word, (key) => keys.push(key));
    keys.push(...[word.beginnings, word.guesses].filter((patterns) => patterns !== undefined).map(labelOf));
  }
  return keys;
}

function titleBonus({ reading, isUnfinished, isForgiving }: QueryPlan, documents: Documents): Bonus | undefined {
  const { index } = documents;
  const title = index.fields.find((field, f) => isTitle(field) && index.fieldLengths[f].documents > 0);
  const heading = title === undefined ? "" : reading.analyzer.headingOf(reading.text);
  if (heading === "") return undefined;
  const latitude = {
    mayBegin: isUnfinished || isForgiving,
    maySwap: isForgiving,
    otherwise: () => [...correctedHeadings(reading, documents), ...filteredHeading(reading, title!, heading)],
  };
  return {
    name: `= ${isUnfinished} ${isForgiving} ${reading.text}`,
    label: keyOf(HEADING, heading),
    share: TITLE_SHARE,
    postings: () => titledLike(heading, index, latitude),
  };
}

/** The query as a title, with each guess at its first mistyped word in that word's place. */
function correctedHeadings({ analyzer, text, words }: Reading, documents: Documents): string[] {
  const word = words.find(({ guesses }) => guesses?.[0].type === "fuzzy");
  if (word === undefined) return [];
  const guesses = [...membersOf(word.guesses!, documents).keys()].slice(0, MOST_CORRECTIONS);
  return guesses.map((key) => analyzer.headingOf(text.slice(0, word.start) + textOf(key) + text.slice(word.end)));
}

/** The longest other term that the query would have as a title. Too many words of two characters sound alike. */
function filteredHeading({ analyzer, text }: Reading, title: Origin, heading: string): string[] {
  if (!analyzer.hasFilters || heading.length <= 2) return [];
  const headings = analyzer.occurrences(text, title).filter(({ kind }) => kind === HEADING).map(({ key }) =>
    textOf(key)
  );
  return headings.filter((other) => other.length > heading.length).sort((a, b) => b.length - a.length).slice(0, 1);
}
