import type { Blend, LatentModel, Model } from "./model.ts";
import type { Plugin, Reference } from "./plugin.ts";
import type { Similarity } from "./similarity.ts";

/** A document or a query, as a dense model sees it. */
export interface Embeddable {
  /** Which of the two it is. Some models embed them differently. */
  readonly role: "document" | "query";
  /** A document's searched fields, a line each, or the query. */
  readonly text: string;
  /** The document's `vector`, or the option of that name. It holds finite numbers. */
  readonly vector?: ArrayLike<number>;
}

/**
 * Says what the vectors are, one text at a time. The pipeline stores those of its documents, and saves them.
 *
 * Laws: all its vectors have one length, and hold finite numbers; they depend on the argument alone.
 */
export interface DenseModel extends Plugin {
  /** Nothing where it has none to give. Such a query is ranked by its words, and such a document is found by its words. */
  embed(source: Embeddable): ArrayLike<number> | undefined;
  /** What ranks a query's words. Without it, `bm25` ranks only the queries that have no vector. */
  readonly blend?: Blend;
  /** The similarity to use when the pipeline names none. Default: `inner-product`. */
  readonly similarity?: Reference<Similarity>;
}

export function isDense(model: Plugin): model is DenseModel {
  return "embed" in model;
}

/** A model of any of the three shapes. */
export type AnyModel = Model | LatentModel | DenseModel;
