import { checkOptions } from "../core/options.ts";
import type { Similarity } from "../core/similarity.ts";

/** x·y, the score of the Boolean, probabilistic and BM25 models. */
export function innerProduct(options: Record<string, never> = {}): Similarity {
  checkOptions('create similarity "inner-product"', options, {});
  return {
    name: "inner-product",
    ignoresNorms: true,
    score: (dot) => dot,
    bound: (maxDot) => maxDot,
  };
}
