import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/**
 * x·y / min(x·x, y·y): how far the smaller text lies inside the larger.
 *
 * ```ts
 * import { overlap } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * overlap().score(1, 1, 4); // 1
 * ```
 */
export function overlap(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "overlap"', options, {});
  return {
    name: "overlap",
    score: (dot, qq, dd) => ratio(dot, Math.min(qq, dd)),
    bound: (maxDot, qq, minDd) => ratioBound(maxDot, Math.min(qq, minDd)),
  };
}
