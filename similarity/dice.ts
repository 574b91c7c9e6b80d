import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/**
 * 2 x·y / (x·x + y·y).
 *
 * ```ts
 * import { dice } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * dice().score(1, 1, 4); // 0.4
 * ```
 */
export function dice(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "dice"', options, {});
  return {
    name: "dice",
    score: (dot, qq, dd) => ratio(2 * dot, qq + dd),
    bound: (maxDot, qq, minDd) => ratioBound(2 * maxDot, qq + minDd),
  };
}
