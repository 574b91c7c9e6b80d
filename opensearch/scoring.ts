import { show } from "../core/options.ts";
import type { Configuration } from "../engine/configuration.ts";
import { type Bm25Options, saturated } from "../models/bm25.ts";

/** How the server is to score as a pipeline does. */
export interface Scoring {
  /** The index's similarity settings. */
  readonly settings: object;
  /** The scoring form of a query for one term, which the query holds `count` times. */
  clause(query: object, count: number, boost: number): object;
}

/** Refuses, by name, whatever the server cannot score faithfully. */
export function scoringOf({ model, similarity, fields }: Configuration): Scoring {
  const refuse = (what: string, why: string) => new TypeError(`Cannot use ${what} on OpenSearch: ${why}`);
  if (model.name !== "bm25" && model.name !== "boolean") {
    throw refuse(`the model ${show(model.name)}`, 'it has only "bm25" and "boolean"');
  }
  if (similarity.name !== "inner-product") {
    throw refuse(`the similarity ${show(similarity.name)}`, 'it has only "inner-product"');
  }
  for (const { name, weight } of fields) {
    if (!Number.isInteger(weight) || weight > 20) {
      throw refuse(`the weight ${weight} of ${show(name)}`, "field weights must be whole numbers up to 20");
    }
  }
  if (model.name === "boolean") {
    return { settings: {}, clause: (filter, _, boost) => ({ constant_score: { filter, boost } }) };
  }
  const { k1, b, k2, idf } = model.options as Required<Bm25Options>;
  if (idf !== "positive") throw refuse(`the idf ${show(idf)}`, "its scores cannot be negative");
  return {
    settings: { similarity: { default: { type: "BM25", k1, b } } },
    // Lucene leaves out the factor k1 + 1.
    clause: (must, count, boost) => ({ bool: { must, boost: boost * (k1 + 1) * saturated(count, k2) } }),
  };
}
