import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";

/**
 * x·y, the score of the Boolean, probabilistic and BM25 models.
 *
 * ```ts
 * import { innerProduct } from "@wenmai/wenmai";
 *
 * // x = (1, 0, 0, 0) and y = (1, 1, 1, 1), so x·y = 1, x·x = 1 and y·y = 4.
 * innerProduct().score(1, 1, 4); // 1
 * ```
 */
export function innerProduct(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "inner-product"', options, {});
  return {
    name: "inner-product",
    ignoresNorms: true,
    score: (dot) => dot,
    bound: (maxDot) => maxDot,
  };
}
