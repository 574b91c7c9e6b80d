import type { Model } from "../core/model.ts";
import { checkOptions, numberIn, oneOf } from "../core/options.ts";
import { documentShare, relevanceOdds } from "./odds.ts";

/** Options of {@linkcode bm25}. */
export interface Bm25Options {
  /** How slowly a term's count in a document saturates. Default: 1.2. */
  readonly k1?: number;
  /** How much a document's length counts against it, from 0 to 1. Default: 0.75. */
  readonly b?: number;
  /** How slowly a term's count in the query saturates. Default: 100. */
  readonly k2?: number;
  /** `"positive"`, the default, is ln(1 + odds). `"robertson"` is ln odds: negative for a term in most documents. */
  readonly idf?: "positive" | "robertson";
}

/** What a term that the query holds `count` times counts for. */
export function saturated(count: number, k2: number): number {
  return (k2 + 1) * count / (k2 + count);
}

/**
 * Okapi BM25, the default model.
 *
 * ```ts
 * import { bm25, createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: bm25({ k1: 0.9, b: 0.4 }) });
 * pipeline.add(["green tea", "black coffee", "night bus"].map((text, id) => ({ id, text })));
 * pipeline.search("tea")[0].id; // "0"
 * ```
 */
export function bm25(options: Bm25Options = {}): Model {
  const rules = { k1: numberIn(0), b: numberIn(0, 1), k2: numberIn(0), idf: oneOf("positive", "robertson") };
  checkOptions('create model "bm25"', options, rules);
  const { k1 = 1.2, b = 0.75, k2 = 100, idf = "positive" } = options;
  const logarithm = idf === "positive" ? Math.log1p : Math.log;
  return {
    name: "bm25",
    options: { k1, b, k2, idf },
    similarity: "inner-product",
    fit: (corpus) => ({
      document(term) {
        const most = documentShare(corpus, term) * (k1 + 1);
        const base = k1 * (1 - b);
        const slope = k1 * b / corpus.averageLength;
        return (count, { length }) => most * (count / (base + slope * length + count));
      },
      query(term, feedback) {
        const weight = logarithm(relevanceOdds(corpus, term, feedback)) / documentShare(corpus, term);
        return (count) => weight * saturated(count, k2);
      },
      lengthFactor: (relativeLength) => 1 - b + b * relativeLength,
    }),
  };
}
