import {
  BOOLEAN,
  either,
  integerIn,
  isRecord,
  LIMIT,
  listOf,
  OBJECT,
  oneOf,
  POSITIVE,
  type Rule,
  rule,
  STRING,
} from "../../core/options.ts";
import type { StoredDocument } from "../document.ts";
import type { FeedbackOptions } from "./feedback.ts";
import type { Filter } from "./filter.ts";
import type { Highlight, Snippet } from "./highlights.ts";

/** Options that decide which documents match. */
export interface MatchOptions {
  /** Read the query language: AND, OR, NOT, parentheses, "phrases", `field:word`, `prefix*` and `typo~`. */
  readonly syntax?: boolean;
  /** Whether a document needs any of the query's words, which is the default, or all of them. */
  readonly match?: "any" | "all";
  /** Take the last word as unfinished, for search as you type. No query is then an error. */
  readonly prefix?: boolean;
  /** Try a word that the corpus lacks as a beginning, and then as a typo. Default: true, unless terms are verbatim. */
  readonly forgive?: boolean;
  /** Tests on metadata. */
  readonly filter?: Filter;
  /** A metadata property. Documents that share a value of it are taken as one, and the best stands for them. */
  readonly distinct?: string;
}

/** Options of `similar`, which `search` has too. */
export interface HitOptions {
  /** The most hits to return. Default: 10. */
  readonly limit?: number;
  /** How many of the best hits to skip, for paging. Default: 0. */
  readonly offset?: number;
  /** Tests on metadata. */
  readonly filter?: Filter;
  /** A metadata property. Of the hits that share a value of it, only the first is kept. */
  readonly distinct?: string;
  /** Give each hit its stored fields and metadata. */
  readonly document?: boolean;
  /** Give each hit the places where it matches. */
  readonly highlights?: boolean;
  /** Give each hit its best passage: `true`, or its length. Default length: 160. */
  readonly snippet?: boolean | number;
  /** Give each hit the share that each term has in its score. */
  readonly explain?: boolean;
}

/** Metadata properties, each with its direction. */
export type Sort = Readonly<Record<string, "asc" | "desc">>;

/** Options of `suggest`. */
export interface SuggestOptions {
  /** The most completions to return. Default: 10. */
  readonly limit?: number;
  /** Take them only from the documents that pass these tests. */
  readonly filter?: Filter;
}

/** Options of `search`. */
export interface SearchOptions extends MatchOptions, HitOptions {
  /** Metadata to order the hits by, in place of their scores: `{ date: "desc" }`. Later properties break ties. */
  readonly sort?: Sort;
  /** For a dense model such as `embeddings`. With an empty query it ranks alone, and with words the two are blended. */
  readonly vector?: ArrayLike<number>;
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
  /** A sub-word is a Chinese character or pair, or a compound token taken whole. The last two kinds are bonuses. */
  kind: "word" | "stop word" | "sub-word" | "title" | "all words";
  /** What it adds to the dot product. */
  dot: number;
  /** The same part of the score. The shares add up to the score, unless the dot product is 0. */
  share: number;
}

/** A document that was found. */
export interface Hit<Found = StoredDocument> {
  /** The document's id. */
  id: string;
  /** Its similarity to the query. For a distance, lower is better. */
  score: number;
  /** Set where it does not hold the query's words, but only resembles them. `count` leaves such a hit out. */
  approximate?: true;
  /** With `document: true`. */
  document?: Found;
  /** With `highlights: true`. */
  highlights?: Highlight[];
  /** With `snippet`. */
  snippet?: Snippet;
  /** With `explain: true`: largest share first. */
  explanation?: TermShare[];
}

export const MATCH_RULES: Record<string, Rule> = {
  syntax: BOOLEAN,
  match: oneOf("any", "all"),
  prefix: BOOLEAN,
  forgive: BOOLEAN,
  filter: OBJECT,
  distinct: STRING,
};

export const SUGGEST_RULES: Record<string, Rule> = { limit: LIMIT, filter: OBJECT };

export const HIT_RULES: Record<string, Rule> = {
  limit: LIMIT,
  offset: integerIn(0),
  filter: OBJECT,
  distinct: STRING,
  document: BOOLEAN,
  highlights: BOOLEAN,
  snippet: either(BOOLEAN, integerIn(1, 10_000)),
  explain: BOOLEAN,
};

export const SEARCH_RULES: Record<string, Rule> = {
  ...MATCH_RULES,
  ...HIT_RULES,
  sort: rule(
    'an object of "asc" or "desc"',
    (x) => isRecord(x) && Object.values(x).every(oneOf("asc", "desc").accepts),
  ),
  vector: rule("a list of numbers", (x) => Array.isArray(x) || ArrayBuffer.isView(x)),
  relevant: listOf(rule("an id", (x) => typeof x === "string" || typeof x === "number")),
  expand: rule("an object of weights above 0", (x) => isRecord(x) && Object.values(x).every(POSITIVE.accepts)),
  feedback: either(BOOLEAN, OBJECT),
};

/** Whether a search asks for all that pass a filter. An empty search box alone finds nothing. */
export function isBrowsing(query: string, { filter, sort, expand, feedback, vector }: SearchOptions): boolean {
  return (filter !== undefined || sort !== undefined) && !expand && !feedback && !vector && query.trim() === "";
}
