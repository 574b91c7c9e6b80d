import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";

/** √(x·x + y·y − 2 x·y), a distance: the nearest comes first. */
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
