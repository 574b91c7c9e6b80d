import type { TermKey } from "../text/term.ts";
import type { Bag } from "./bag.ts";
import type { Ranked } from "./best.ts";

/** What to rank documents against. */
export interface Probe {
  readonly bag: Bag;
  /** Present for a query; a text without it is weighed as a document. */
  readonly query?: {
    /** A factor on each term's weight. Default: 1. */
    readonly boosts: ReadonlyMap<TermKey, number>;
    /** The documents known to be relevant. */
    readonly relevant: readonly number[];
  };
}

/** Which documents may be hits, and how many are wanted. */
export interface Selection {
  readonly limit: number;
  /** If given, exactly these documents match, whether or not they share a term with the probe. */
  readonly within?: readonly number[];
  /** A last test, which may be slow: it is asked only of documents that would otherwise be hits. */
  readonly accepts?: (document: number) => boolean;
}

/** Scores a collection's documents under one model and one similarity. */
export interface Ranker {
  /** The best documents, best first. */
  rank(probe: Probe, selection: Selection): Ranked[];
  /** What each term of the probe adds to its dot product with each of `documents`. */
  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[];
  /** The score of two texts, both weighed as documents. */
  compare(a: Bag, b: Bag): number;
}
