import type { CorpusStatistics } from "../../../core/model.ts";
import { VectorTable } from "../../../internal/kernels/vector_table.ts";
import type { TermKey } from "../../../text/term.ts";
import type { DocumentVectors } from "./document_vectors.ts";
import type { Fit } from "./projection.ts";

/** A fit and the vectors of the living documents, as plain arrays. */
export interface SavedSpace {
  readonly corpus: CorpusStatistics;
  readonly words: readonly TermKey[];
  readonly statistics: Float64Array;
  readonly s: Float64Array;
  readonly u: Float32Array;
  readonly vectors: Float32Array;
  readonly sizes: Float64Array;
}

export function saveSpace(
  { projection: { fit }, table, sizes }: DocumentVectors,
  living: readonly number[],
): SavedSpace {
  const vectors = new Float32Array(living.length * table.dimensions);
  const livingSizes = new Float64Array(2 * living.length);
  living.forEach((document, i) => {
    vectors.set(table.at(document), i * table.dimensions);
    livingSizes.set(sizes.subarray(2 * document, 2 * document + 2), 2 * i);
  });
  return { ...fit, u: fit.u.toArray(), vectors, sizes: livingSizes };
}

export function restoreFit({ corpus, words, statistics, s, u }: SavedSpace): Fit {
  return { corpus, words, statistics, s, u: VectorTable.from(u, words.length, s.length) };
}

export function restoreVectors({ vectors, sizes, s }: SavedSpace, into: DocumentVectors): void {
  into.sizes = sizes;
  into.table = VectorTable.from(vectors, sizes.length / 2, s.length);
}
