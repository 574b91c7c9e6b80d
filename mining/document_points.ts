import { embeddingsOf } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import type { VectorTable } from "../internal/kernels/vector_table.ts";
import { unitVectors } from "./k_means.ts";
import { WordSpace } from "./word_space.ts";

/**
 * Where some documents lie, as vectors of length 1: by their own under a dense model, and otherwise by the first
 * `lsaDimensions` of LSA. `kept` has the numbers of those that have a place.
 */
export function documentPoints(
  pipeline: Pipeline,
  documents: readonly number[],
  lsaDimensions: number,
): { points: VectorTable; kept: number[] } {
  const own = embeddingsOf(pipeline);
  if (own !== undefined) {
    const held = documents.filter((document) => own.has(document));
    return unitVectors(own.table, held, new Float64Array(own.dimensions).fill(1));
  }
  const { fit, vectors } = new WordSpace(pipeline);
  return unitVectors(vectors.table, documents, new Float64Array(Math.min(lsaDimensions, fit.s.length)).fill(1));
}
