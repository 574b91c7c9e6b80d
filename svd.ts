/**
 * The truncated SVD alone, without the dictionary or the search engine.
 *
 * @module
 */
export type { SparseMatrix } from "./core/model.ts";
export { type DenseMatrix, type Svd, type SvdOptions, truncatedSvd } from "./lsa/svd/truncated_svd.ts";
