import { EVERYWHERE } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import { membersOf } from "./forgive.ts";
import type { Test } from "./query/match.ts";
import type { QueryPlan } from "./query/plan.ts";
import { commonest, writtenWords } from "./written_words.ts";

/** A word of a query that the corpus lacks, and what search tries in its place. */
export interface Correction {
  /** As it was typed. */
  word: string;
  /** Where it begins in the query. */
  start: number;
  /** Where it ends. */
  end: number;
  /** What it was taken for. */
  as: "beginning" | "typo";
  /** The commonest of the words that are tried, at most five. */
  tried: string[];
}

const MOST_SHOWN = 5;

/** The guesses of a plan that a run has forgiven. Only words of the documents that pass are shown. */
export function correctionsOf(plan: QueryPlan, documents: Documents, passes: Test | undefined): Correction[] {
  return plan.words.flatMap(({ start, end, guesses }): Correction[] => {
    if (guesses === undefined) return [];
    const candidates = commonest(documents.index, membersOf(guesses, documents).keys(), EVERYWHERE, passes);
    const tried = writtenWords(documents, candidates, MOST_SHOWN);
    const as = guesses[0].type === "prefix" ? "beginning" : "typo";
    return tried.length > 0 ? [{ word: plan.reading.text.slice(start, end), start, end, as, tried }] : [];
  });
}
