import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";
import { ratio, ratioBound } from "./ratio.ts";

/**
 * x·y / √(x·x × y·y): the angle between two vectors, whatever their lengths.
 *
 * ```ts
 * import { cosine } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * cosine().score(1, 1, 4); // 0.5
 * ```
 */
export function cosine(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "cosine"', options, {});
  return {
    name: "cosine",
    score: (dot, qq, dd) => Math.max(-1, Math.min(1, ratio(dot, Math.sqrt(qq * dd)))),
    bound: (maxDot, qq, minDd) => ratioBound(maxDot, Math.sqrt(qq * minDd)),
  };
}
