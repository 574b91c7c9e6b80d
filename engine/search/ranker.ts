import type { IdOrder } from "./id_order.ts";
import type { TermKey } from "../../text/term.ts";
import type { Postings } from "../index/reader.ts";
import type { Bag } from "./bag.ts";
import { Best, type Ranked } from "../../internal/best.ts";
import type { TermList } from "./term_list.ts";

export type Visit = (document: number, merit: number) => void;

/** Several terms that score as one word. */
export interface Union {
  /** Tells it from any other. */
  readonly name: string;
  /** What it is called in an explanation. */
  readonly label: TermKey;
  readonly boost: number;
  /** Each term, with a factor on its counts. */
  members(): ReadonlyMap<TermKey, number>;
}

/** A gain for some documents that is sized by what the query's terms can gain. */
export interface Bonus {
  /** Tells it from any other. */
  readonly name: string;
  /** What it is called in an explanation. */
  readonly label: TermKey;
  /** It is `share` of the most that any one of these groups of terms can gain. Without groups, of all before it. */
  readonly groups?: readonly (readonly TermKey[])[];
  readonly share: number;
  /** The documents, each with a factor on it. */
  postings(): Postings;
}

/** What to rank documents against. */
export interface Probe {
  readonly bag: Bag;
  /** For a dense model. */
  readonly vector?: Float32Array;
  /** Present for a query; a text without it is weighed as a document. */
  readonly query?: {
    /** A factor on each term's weight. Default: 1. */
    readonly boosts: ReadonlyMap<TermKey, number>;
    /** What a ranker that reads no variants adds to those. */
    readonly boostsOfVariants: ReadonlyMap<TermKey, number>;
    /** The documents known to be relevant. */
    readonly relevant: readonly number[];
    readonly unions: readonly Union[];
    /** A ranker that keeps to a textbook formula does not ask. */
    bonuses(): readonly Bonus[];
  };
}

/** Which documents may be hits, and how many are wanted. */
export interface Selection {
  readonly limit: number;
  /** If given, exactly these documents match, whether or not they share a term with the probe. */
  readonly within?: readonly number[];
  /** A last test, asked only of documents that could be hits. Beside `within` it may be slow. */
  readonly accepts?: (document: number) => boolean;
}

/** What has the lists of some terms at hand, which saves reading those terms again and keeping them twice. */
export interface ListKeeper {
  listAtHand?(key: TermKey): TermList | undefined;
}

/** Scores the documents under one model and one similarity. */
export interface Ranking extends ListKeeper {
  /** What turns a merit into a score: −1 for a distance, and otherwise 1. */
  readonly sign: number;
  /** Set if it also finds documents that share no term with the probe. */
  readonly isLatent?: boolean;
  /** The best documents, best first. */
  rank(probe: Probe, selection: Selection): Ranked[];
  /** Visits every match, or else every document `within`. */
  scoreAll(probe: Probe, within: readonly number[] | undefined, visit: Visit): void;
  /** What each term of the probe adds to its dot product with each of `documents`. */
  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[];
}

/** A ranking that can also score two texts against each other. */
export interface Ranker extends Ranking {
  /** The score of two texts, both weighed as documents. */
  compare(a: Bag, b: Bag): number;
}

/** `rank`, for a ranker that must score every document anyway. */
export function rankAll(ranker: Ranker, probe: Probe, { limit, within, accepts }: Selection, order: IdOrder): Ranked[] {
  const best = new Best(limit, order);
  ranker.scoreAll(probe, within, (document, merit) => {
    if (best.admits(document, merit) && (accepts === undefined || accepts(document))) best.add(document, merit);
  });
  return best.sorted();
}
