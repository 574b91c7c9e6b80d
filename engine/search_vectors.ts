// The vectors that a search can go by: a query's, or a document's own.
import { type AnyModel, isDense } from "../core/dense_model.ts";
import { embed, VECTOR } from "./embedder.ts";
import type { Documents } from "./search/documents.ts";

/** A copy. Nothing if the document has none. */
export function vectorOfDocument({ vectors }: Documents, document: number): Float32Array | undefined {
  return vectors?.has(document) ? vectors.table.at(document).slice() : undefined;
}

/** Nothing where the query is to be ranked by its words alone. */
export function vectorOfQuery(
  documents: Documents,
  model: AnyModel,
  text: string,
  vector: ArrayLike<number> | undefined,
): Float32Array | undefined {
  if (isDense(model) && (vector !== undefined || text.trim() !== "")) {
    return embed(model, "search", { role: "query", text, vector }, () => dimensionsOf(documents, model));
  }
  if (vector === undefined) return undefined;
  throw new TypeError(`Cannot search by a vector: the model "${model.name}" takes none; use embeddings()`);
}

/** The length that a query's vector must have, or 0 if there are no documents. */
function dimensionsOf(documents: Documents, model: AnyModel): number {
  const dimensions = documents.vectors?.dimensions ?? 0;
  if (dimensions > 0 || documents.index.living === 0) return dimensions;
  throw new TypeError(
    `Cannot search by a vector: no document has one; add them with a "${VECTOR}" to a pipeline that is made with ` +
      `the model "${model.name}"`,
  );
}
