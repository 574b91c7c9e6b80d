import type { CorpusStatistics, LatentModel, Model } from "../core/model.ts";
import { checkOptions, numberIn, REFERENCE } from "../core/options.ts";
import { type Reference, saved } from "../core/plugin.ts";
import { lsa, LSA_RULES, type LsaOptions } from "./lsa.ts";

/** Options of {@linkcode hybrid}. Those of `lsa` apply to its latent part. */
export interface HybridOptions extends LsaOptions {
  /** The model that matches words exactly. Default: `"bm25"`. */
  readonly model?: Reference<Model>;
  /** LSA's share of the score, from 0 to 1. Default: 0.4, and less where documents average under 100 terms. */
  readonly share?: number;
}

/**
 * BM25 and LSA together: exact words count most, and documents that say the same in other words are found too.
 *
 * ```ts
 * import { createPipeline, hybrid } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: hybrid({ share: 0.3 }) });
 * pipeline.add(["green tea", "black coffee", "night bus"].map((text, id) => ({ id, text })));
 * pipeline.search("tea")[0].id; // "0"
 * ```
 */
export function hybrid(options: HybridOptions = {}): LatentModel {
  checkOptions('create model "hybrid"', options, { ...LSA_RULES, model: REFERENCE, share: numberIn(0, 1) });
  const { model = "bm25", share, ...rest } = options;
  const latent = lsa(rest);
  return {
    ...latent,
    name: "hybrid",
    options: { ...latent.options, model: saved(model), share },
    blend: { model, share: (corpus) => share ?? defaultShare(corpus) },
  };
}

/** Short documents show few words together, so LSA learns little from them and does more harm than good. */
function defaultShare({ averageLength }: CorpusStatistics): number {
  return 0.4 * Math.min(1, averageLength / 100);
}
