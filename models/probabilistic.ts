import type { Model } from "../core/model.ts";
import { checkOptions, numberIn } from "../core/options.ts";
import { documentShare, relevanceOdds } from "./odds.ts";

/** Options of {@linkcode probabilistic}. */
export interface ProbabilisticOptions {
  /** What is added to each count in the odds. At 0, a search needs relevant documents. Default: 0.5. */
  readonly smoothing?: number;
}

/**
 * The binary independence model: a document scores the sum of ln odds over the query terms that it holds.
 *
 * ```ts
 * import { createPipeline, probabilistic } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: probabilistic({ smoothing: 1 }) });
 * pipeline.add(["green tea", "black coffee", "night bus"].map((text, id) => ({ id, text })));
 * pipeline.search("tea")[0].id; // "0"
 * ```
 */
export function probabilistic(options: ProbabilisticOptions = {}): Model {
  checkOptions('create model "probabilistic"', options, { smoothing: numberIn(0) });
  const { smoothing = 0.5 } = options;
  return {
    name: "probabilistic",
    options: { smoothing },
    similarity: "inner-product",
    fit: (corpus) => ({
      document(term) {
        const share = documentShare(corpus, term);
        return () => share;
      },
      query(term, feedback) {
        const weight = Math.log(relevanceOdds(corpus, term, feedback, smoothing)) / documentShare(corpus, term);
        if (Number.isFinite(weight)) return () => weight;
        throw new RangeError(
          `with smoothing 0 the weight is undefined for a term in ${term.documents} of ${corpus.documents} documents ` +
            `and ${feedback.containing} of ${feedback.relevant} relevant ones`,
        );
      },
    }),
  };
}
