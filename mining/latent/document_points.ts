import { embeddingsOf } from "../../engine/corpus.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import type { VectorTable } from "../../internal/kernels/vector_table.ts";
import { unitVectors } from "../k_means.ts";
import type { MiningOptions } from "../options.ts";
import { spaceOf } from "./space_of.ts";

/**
 * Where some documents lie, as vectors of length 1: by their own under a dense model, and otherwise by the first
 * `lsaDimensions` of LSA. `kept` has the numbers of those that have a place.
 */
export function documentPoints(
  pipeline: Pipeline,
  documents: readonly number[],
  lsaDimensions: number,
  options: MiningOptions = {},
): { points: VectorTable; kept: number[] } {
  const own = embeddingsOf(pipeline);
  if (own !== undefined) {
    const held = documents.filter((document) => own.has(document));
    return unitVectors(own.table, held, new Float64Array(own.dimensions).fill(1));
  }
  const { s, vectors } = spaceOf(pipeline, options);
  return unitVectors(vectors, documents, new Float64Array(Math.min(lsaDimensions, s.length)).fill(1));
}
