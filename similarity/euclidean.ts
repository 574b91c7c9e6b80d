import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";

/**
 * √(x·x + y·y − 2 x·y), a distance: the nearest comes first.
 *
 * ```ts
 * import { euclidean } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * euclidean().score(1, 1, 4); // √3
 * ```
 */
export function euclidean(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "euclidean"', options, {});
  return {
    name: "euclidean",
    order: "ascending",
    score: distance,
    bound: distance,
  };
}

function distance(dot: number, qq: number, dd: number): number {
  const squared = qq + dd - 2 * dot;
  // The root would magnify the rounding error of two equal vectors.
  return squared <= 1e-14 * (qq + dd) ? 0 : Math.sqrt(squared);
}
