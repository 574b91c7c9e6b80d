import type { LatentModel, Model, SparseMatrix } from "../core/model.ts";
import { BOOLEAN, checkOptions, integerIn, REFERENCE, type Rule } from "../core/options.ts";
import { type Reference, saved } from "../core/plugin.ts";
import { truncatedSvd } from "./svd/truncated_svd.ts";

/** Options of {@linkcode lsa}. */
export interface LsaOptions {
  /** The number of dimensions. Default: half the number of documents up to 150, rising to 200 at 2,000 documents. */
  readonly rank?: number;
  /** The model that weighs the words. Default: `"vsm"`. */
  readonly weighting?: Reference<Model>;
  /** Whether to scale each text's weights to length 1, so that long documents do not rule the fit. Default: true. */
  readonly normalize?: boolean;
  /** The least number of documents for a word of the basis. Default: 1 below 10,000 documents, and otherwise 3. */
  readonly minDocuments?: number;
  /** The most words in the basis; the commonest are kept. Default: 100,000. */
  readonly maxWords?: number;
  /** Decides the SVD's starting vectors. Default: 1. */
  readonly seed?: number;
}

export const LSA_RULES: Record<string, Rule> = {
  rank: integerIn(1),
  weighting: REFERENCE,
  normalize: BOOLEAN,
  minDocuments: integerIn(1),
  maxWords: integerIn(1),
  seed: integerIn(0),
};

/**
 * Latent semantic analysis: words are weighed by any model, and projected onto the leading singular vectors.
 *
 * ```ts
 * import { createPipeline, lsa } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: lsa({ rank: 2 }) });
 * pipeline.add(["green tea", "black coffee", "night bus"].map((text, id) => ({ id, text })));
 * pipeline.search("tea")[0].id; // "0"
 * ```
 */
export function lsa(options: LsaOptions = {}): LatentModel {
  checkOptions('create model "lsa"', options, LSA_RULES);
  const { rank, weighting = "vsm", normalize = true, minDocuments, maxWords = 100_000, seed } = options;
  return {
    name: "lsa",
    options: { ...options, weighting: saved(weighting) },
    similarity: "cosine",
    weighting,
    normalize,
    vocabulary: (documents) => ({ minDocuments: minDocuments ?? defaultMinDocuments(documents), maxWords }),
    project: (matrix) => truncatedSvd(matrix, { rank: rank ?? defaultRank(matrix), seed }),
  };
}

function defaultMinDocuments(documents: number): number {
  return documents < 10_000 ? 1 : 3;
}

/** A few documents get a rank well below their number: at full rank, no two words would be drawn together. */
function defaultRank(matrix: SparseMatrix): number {
  const documents = countDocumentsWithWords(matrix);
  const usualRank = Math.min(200, Math.max(150, 4.5 * Math.sqrt(documents)));
  return Math.max(2, Math.round(Math.min(usualRank, documents / 2)));
}

function countDocumentsWithWords({ columns, indices }: SparseMatrix): number {
  const hasWords = new Uint8Array(columns);
  for (let entry = 0; entry < indices.length; entry++) hasWords[indices[entry]] = 1;
  return hasWords.reduce((sum, has) => sum + has, 0);
}
