import {
  BOOLEAN,
  either,
  integerIn,
  isRecord,
  LIMIT,
  listOf,
  OBJECT,
  POSITIVE,
  type Rule,
  rule,
} from "../../core/options.ts";
import type { StoredDocument } from "../document.ts";
import type { FeedbackOptions } from "./feedback.ts";
import type { Filter } from "./filter.ts";
import type { Highlight, Snippet } from "./highlights.ts";

/** Options that decide which documents match. */
export interface MatchOptions {
  /** Read the query language: AND, OR, NOT, parentheses, "phrases", `field:word`, `prefix*` and `typo~`. */
  readonly syntax?: boolean;
  /** Tests on metadata. */
  readonly filter?: Filter;
}

/** Options of `similar`, which `search` has too. */
export interface HitOptions {
  /** The most hits to return. Default: 10. */
  readonly limit?: number;
  /** How many of the best hits to skip, for paging. Default: 0. */
  readonly offset?: number;
  /** Tests on metadata. */
  readonly filter?: Filter;
  /** Give each hit its stored fields and metadata. */
  readonly document?: boolean;
  /** Give each hit the places where it matches. */
  readonly highlights?: boolean;
  /** Give each hit its best passage: `true`, or its length. Default length: 160. */
  readonly snippet?: boolean | number;
  /** Give each hit the share that each term has in its score. */
  readonly explain?: boolean;
}

/** Options of `search`. */
export interface SearchOptions extends MatchOptions, HitOptions {
  /** More words to look for, each with its weight beside 1 for a word of the query. `expansionOf` finds some. */
  readonly expand?: Readonly<Record<string, number>>;
  /** Ids of documents known to be relevant. The model weighs the query's terms by them. */
  readonly relevant?: readonly (string | number)[];
  /** Add the words that mark the `relevant` documents or, without those, the first hits. */
  readonly feedback?: boolean | FeedbackOptions;
}

/** One term's part in a score. */
export interface TermShare {
  /** The term, folded and stemmed. */
  term: string;
  /** A sub-word is a Chinese character or pair, or a compound token taken whole. */
  kind: "word" | "stop word" | "sub-word";
  /** What it adds to the dot product. */
  dot: number;
  /** The same part of the score. The shares add up to the score, unless the dot product is 0. */
  share: number;
}

/** A document that was found. */
export interface Hit {
  /** The document's id. */
  id: string;
  /** Its similarity to the query. For a distance, lower is better. */
  score: number;
  /** With `document: true`. */
  document?: StoredDocument;
  /** With `highlights: true`. */
  highlights?: Highlight[];
  /** With `snippet`. */
  snippet?: Snippet;
  /** With `explain: true`: largest share first. */
  explanation?: TermShare[];
}

export const MATCH_RULES: Record<string, Rule> = { syntax: BOOLEAN, filter: OBJECT };

export const HIT_RULES: Record<string, Rule> = {
  limit: LIMIT,
  offset: integerIn(0),
  filter: OBJECT,
  document: BOOLEAN,
  highlights: BOOLEAN,
  snippet: either(BOOLEAN, integerIn(1, 10_000)),
  explain: BOOLEAN,
};

export const SEARCH_RULES: Record<string, Rule> = {
  ...MATCH_RULES,
  ...HIT_RULES,
  relevant: listOf(rule("an id", (x) => typeof x === "string" || typeof x === "number")),
  expand: rule("an object of weights above 0", (x) => isRecord(x) && Object.values(x).every(POSITIVE.accepts)),
  feedback: either(BOOLEAN, OBJECT),
};
