import type { AnyModel } from "../core/dense_model.ts";
import type { Rankers } from "./search/create_ranker.ts";
import { vectorOfDocument, vectorOfQuery } from "./search_vectors.ts";
import type { Documents } from "./search/documents.ts";
import type { QueryPlan } from "./search/query/plan.ts";
import { type Hit, type HitOptions, isBrowsing, type SearchOptions } from "./search/search_options.ts";
import { Searcher } from "./search/searcher.ts";

/** Chooses what a search goes by: words, a vector, or both. */
export class Searchers {
  readonly byWords: Searcher;
  readonly #byVector?: Searcher;
  readonly #byBoth?: Searcher;
  readonly #documents: Documents;
  readonly #model: AnyModel;

  constructor(documents: Documents, model: AnyModel, { ranker, dense }: Rankers) {
    this.byWords = new Searcher(documents, ranker);
    this.#byVector = dense && new Searcher(documents, dense.alone);
    this.#byBoth = dense && new Searcher(documents, dense.withText);
    this.#documents = documents;
    this.#model = model;
  }

  /** `numberOf` finds a document that is known to be relevant. */
  search(query: string, plan: QueryPlan, options: SearchOptions, numberOf: (id: string | number) => number): Hit[] {
    const vector = vectorOfQuery(this.#documents, this.#model, query, options.vector);
    const hasWords = query.trim() !== "" || Object.keys(options.expand ?? {}).length > 0;
    if (vector && !hasWords) return this.#byVector!.nearest(vector, options);
    if (isBrowsing(query, options)) return this.byWords.browse(options);
    const relevant = options.relevant === undefined ? [] : [...new Set(options.relevant.map(numberOf))];
    const searcher = vector ? this.#byBoth! : this.byWords;
    return searcher.search(plan, relevant, options, vector);
  }

  similar(document: number, options: HitOptions): Hit[] {
    const vector = this.#byVector && vectorOfDocument(this.#documents, document);
    const searcher = vector ? this.#byVector! : this.byWords;
    return searcher.similar(document, options, vector);
  }
}
