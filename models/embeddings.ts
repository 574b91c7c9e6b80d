import type { DenseModel } from "../core/dense_model.ts";
import type { Model } from "../core/model.ts";
import { checkOptions, numberIn, REFERENCE } from "../core/options.ts";
import { type Reference, saved } from "../core/plugin.ts";

/** Options of {@linkcode embeddings}. */
export interface EmbeddingsOptions {
  /** The model that matches a query's words. Default: `"bm25"`. */
  readonly model?: Reference<Model>;
  /** The vector's share of the score where a query has words too, from 0 to 1. Default: 0.5. */
  readonly share?: number;
}

/**
 * Vectors that you bring, from any embedding model. A query gives text, a vector or both.
 *
 * ```ts
 * import { createPipeline, embeddings } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: embeddings() }).add({ id: "a", text: "绿茶", vector: [0.6, 0.8] });
 * pipeline.search("", { vector: [1, 0] }); // [{ id: "a", score: 0.6 }]
 * ```
 */
export function embeddings(options: EmbeddingsOptions = {}): DenseModel {
  checkOptions('create model "embeddings"', options, { model: REFERENCE, share: numberIn(0, 1) });
  const { model = "bm25", share = 0.5 } = options;
  return {
    name: "embeddings",
    options: { model: saved(model), share },
    similarity: "cosine",
    blend: { model, share: () => share },
    embed: ({ vector }) => vector,
  };
}
