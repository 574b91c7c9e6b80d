import { PluginError } from "../../../core/plugin.ts";
import type { Similarity } from "../../../core/similarity.ts";
import type { Best } from "../../../internal/best.ts";
import type { IdOrder } from "../id_order.ts";
import type { Norms } from "../norms.ts";
import type { Selection } from "../ranker.ts";
import type { TermList } from "../term_list.ts";

/** One dimension of a query's vector. */
export interface QueryTerm {
  readonly list: TermList;
  readonly weight: number;
}

/** A sparse search. */
export interface Search extends Selection {
  /** Shortest list first. Every dot product is summed in this order, so pruning never changes a score. */
  readonly terms: readonly QueryTerm[];
  readonly qq: number;
  readonly norms: Norms;
  readonly similarity: Similarity;
  readonly order: IdOrder;
}

/** Covers rounding in a bound. */
const SLACK = 1e-9;

/** A score with its sign set so that more is better. */
export function meritOf(similarity: Similarity, dot: number, qq: number, dd: number): number {
  const score = similarity.score(dot, qq, dd);
  if (!Number.isFinite(score)) throw new PluginError("similarity", similarity, `it gave the score ${score}`);
  return similarity.order === "ascending" ? -score : score;
}

/** The best merit with a dot product of at most `dot` and a norm from `least` to `most`. */
export function ceiling({ similarity, qq }: Search, dot: number, least: number, most: number): number {
  const sign = similarity.order === "ascending" ? -1 : 1;
  const merit = sign * similarity.bound!(dot, qq, least);
  // A large norm softens a negative dot product.
  return dot < 0 && most > least ? Math.max(merit, sign * similarity.bound!(dot, qq, most)) : merit;
}

export function canReach(merit: number, { floor }: Pick<Best, "floor">): boolean {
  return !(merit < floor - SLACK * Math.abs(floor));
}

export function gainOf({ list, weight }: QueryTerm): number {
  return Math.max(0, weight * list.max, weight * list.min);
}

/** The most that `terms` can add to a dot product. Summed in the order of a real one, it bounds its rounding too. */
export function mostGain(terms: readonly QueryTerm[]): number {
  let gain = 0;
  for (const term of terms) gain += gainOf(term);
  return gain;
}
