import { show } from "../core/options.ts";
import type { Configuration } from "../engine/configuration.ts";
import { type Bm25Options, saturated } from "../models/bm25.ts";
import { constant } from "./boolean.ts";

/** How the server is to score as a pipeline does. */
export interface Scoring {
  /** The index's similarity settings. */
  readonly settings: object;
  /** Whether titles and the holding of all words count, beyond what the textbook gives. */
  readonly hasBonuses: boolean;
  /** The scoring form of a query for one term. */
  clause(query: object, weight: number): object;
  /** What a term that the query holds `count` times counts for. */
  inQuery(count: number): number;
  /** The same for a document of average length. */
  inDocument(count: number): number;
  idf(holders: number, documents: number): number;
}

/** Refuses, by name, whatever the server cannot score faithfully. */
export function scoringOf({ model, similarity, fields, terms }: Configuration): Scoring {
  const refuse = (what: string, why: string): TypeError => new TypeError(`Cannot use ${what} on OpenSearch: ${why}`);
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
    const one = (): number => 1;
    return { settings: {}, hasBonuses: false, clause: constant, inQuery: one, inDocument: one, idf: one };
  }
  const { k1, b, k2, idf } = model.options as Required<Bm25Options>;
  if (idf !== "positive") throw refuse(`the idf ${show(idf)}`, "its scores cannot be negative");
  return {
    settings: { similarity: { default: { type: "BM25", k1, b } } },
    hasBonuses: Object.values(terms).some(Boolean),
    // Lucene leaves out the factor k1 + 1.
    clause: (must, weight) => ({ bool: { must, boost: weight * (k1 + 1) } }),
    inQuery: (count) => saturated(count, k2),
    inDocument: (count) => (k1 + 1) / (1 + k1 / count),
    idf: (holders, documents) => Math.log1p(Math.max(0, documents - holders + 0.5) / (holders + 0.5)),
  };
}
