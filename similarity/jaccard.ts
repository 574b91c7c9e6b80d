import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/**
 * x·y / (x·x + y·y − x·y). Under the Boolean model, the intersection over the union.
 *
 * ```ts
 * import { jaccard } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * jaccard().score(1, 1, 4); // 0.25
 * ```
 */
export function jaccard(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "jaccard"', options, {});
  return {
    name: "jaccard",
    score: (dot, qq, dd) => ratio(dot, qq + dd - dot),
    // The formula has a pole where one document's dot meets another's norm. Dice, which orders alike, has none.
    bound(maxDot, qq, minDd) {
      const dice = Math.min(1, ratioBound(2 * maxDot, qq + minDd));
      // This route rounds differently, and must not come out lower.
      return dice / (2 - dice) + 1e-14;
    },
  };
}
