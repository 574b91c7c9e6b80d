import { checkOptions } from "../core/options.ts";
import { wordModelOf } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { type PackedMatrix, transpose } from "../internal/sparse.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { Study } from "./study/study.ts";
import { weightsOf } from "./study/weights.ts";

/** The weighted words of every document, for other tools to learn from. */
export interface Features {
  /** The id of each row. */
  readonly ids: string[];
  /** The word of each column, as the documents write it, commonest first. */
  readonly words: string[];
  /** For each word, the number of documents that hold it. */
  readonly documentCounts: number[];
  /** Documents by words, in compressed rows. */
  readonly matrix: PackedMatrix;
}

/**
 * The document-by-word matrix under the pipeline's model. It has phrases only with `phrases: true`.
 *
 * ```ts
 * import { createPipeline, features } from "@wenmai/wenmai";
 *
 * features(createPipeline().add({ id: 1, text: "绿茶的清香" })).words; // 绿茶, 清香
 * ```
 */
export function features(pipeline: Pipeline, options: MiningOptions = {}): Features {
  checkOptions("make features", options, MINING_RULES);
  const study = Study.of(pipeline, { ...options, phrases: options.phrases ?? false });
  return {
    ids: study.documents.map((_, row) => study.idOf(row)),
    words: Array.from({ length: study.size }, (_, word) => study.spellInLowerCase(word)),
    documentCounts: Array.from(study.documentCounts),
    matrix: transpose(weightsOf(study, wordModelOf(pipeline))),
  };
}
