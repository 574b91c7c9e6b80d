import { checkOptions, checkValue, isRecord, LIMIT, listOf, numberIn, oneOf, rule } from "../../core/options.ts";
import type { Hit } from "./search_options.ts";

/** Options of {@linkcode fuse}. */
export interface FusionOptions {
  /** `"rank"`, the default, is reciprocal rank fusion. `"score"` scales each list's scores to run from 1 down to 0. */
  readonly by?: "rank" | "score";
  /** One for each list. Default: all 1. */
  readonly weights?: readonly number[];
  /** What is added to each rank. More flattens the lead of the first hits. Default: 60. */
  readonly k?: number;
  /** The most hits to return. Default: all. */
  readonly limit?: number;
}

const ACTION = "fuse rankings";
const HIT = rule(
  "an object with an id and a finite score",
  (x) => isRecord(x) && ["string", "number"].includes(typeof x.id) && Number.isFinite(x.score),
);

/**
 * Merges rankings, such as a pipeline's and an embedding model's. Each must be best first, so distances work too.
 * A hit keeps whatever else its first appearance carries.
 *
 * ```ts
 * import { fuse } from "@wenmai/wenmai";
 *
 * fuse([[{ id: "a", score: 7 }, { id: "b", score: 3 }], [{ id: "b", score: 0.9 }]]); // b, then a
 * ```
 */
export function fuse(rankings: readonly (readonly Hit[])[], options: FusionOptions = {}): Hit[] {
  checkValue(ACTION, "the rankings", rankings, listOf(listOf(HIT)));
  checkOptions(ACTION, options, {
    by: oneOf("rank", "score"),
    weights: listOf(numberIn(0)),
    k: numberIn(0),
    limit: LIMIT,
  });
  const { by = "rank", weights = rankings.map(() => 1), k = 60, limit } = options;
  if (weights.length !== rankings.length) {
    throw new RangeError(`Cannot ${ACTION}: "weights" must have one number for each`);
  }
  const fused = new Map<string, Hit>();
  rankings.forEach((hits, list) => {
    const worths = by === "rank" ? hits.map((_, rank) => 1 / (k + rank + 1)) : scaledScores(hits, list);
    const seen = new Set<string>();
    hits.forEach((hit, rank) => {
      const id = String(hit.id);
      if (seen.has(id)) return;
      seen.add(id);
      if (!fused.has(id)) fused.set(id, { ...hit, id, score: 0 });
      fused.get(id)!.score += weights[list] * worths[rank];
    });
  });
  return [...fused.values()].sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1)).slice(0, limit);
}

/** The scores of ranking number `list`, scaled to run from 1 down to 0. */
function scaledScores(hits: readonly Hit[], list: number): number[] {
  const worst = hits.at(-1)?.score ?? 0;
  const range = (hits[0]?.score ?? 0) - worst;
  if (range === 0) return hits.map(() => 1);
  const goesBack = (hit: Hit, rank: number) => rank > 0 && (hits[rank - 1].score - hit.score) * range < 0;
  if (hits.some(goesBack)) {
    throw new RangeError(`Cannot ${ACTION}: ranking ${list + 1} is not in the order of its scores`);
  }
  return hits.map(({ score }) => (score - worst) / range);
}
