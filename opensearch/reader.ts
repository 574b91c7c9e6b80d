import type { CheckedDocument } from "../engine/document.ts";
import { all, any } from "./boolean.ts";
import type { Connection } from "./connection.ts";
import type { Layout } from "./layout.ts";

/** The server's default limit on hits in one answer, and ours on the values of one facet. */
export const WINDOW = 10_000;

export interface ServerHit {
  _id: string;
  _score: number;
  sort: unknown[];
  _source: Record<string, string>;
  /** Present if it matches the query that `best` was given to mark hits with. */
  matched_queries?: string[];
}

/** The counts of some tokens. */
export interface Tally {
  sum_other_doc_count: number;
  buckets: { key: string; doc_count: number }[];
}

interface Found<Aggregation> {
  hits: { total: { value: number }; hits: ServerHit[] };
  aggregations: Record<string, Aggregation>;
}

/** Runs queries on an index. */
export class Reader {
  readonly layout: Layout;
  readonly #connection: Connection;

  constructor(connection: Connection, layout: Layout) {
    this.#connection = connection;
    this.layout = layout;
  }

  /** The `limit` best hits, however many answers that takes. */
  async best(query: object, limit: number, withDocuments: boolean, marked?: object): Promise<ServerHit[]> {
    const request = {
      query,
      // This lets every hit pass. Here, its clauses are counted apart from the query's, and it is tried only on the hits.
      post_filter: marked && { bool: { filter: all([]), should: { bool: { filter: marked, _name: "marked" } } } },
      sort: ["_score", this.layout.idField],
      track_total_hits: false,
      _source: withDocuments && [this.layout.storedField],
    };
    const hits: ServerHit[] = [];
    while (hits.length < limit) {
      const size = Math.min(WINDOW, limit - hits.length);
      const found = await this.#search({ ...request, size, search_after: hits.at(-1)?.sort });
      hits.push(...found.hits.hits);
      if (found.hits.hits.length < size) break;
    }
    return hits;
  }

  documentOf(hit: ServerHit): CheckedDocument {
    return JSON.parse(hit._source[this.layout.storedField]);
  }

  async count(query: object): Promise<number> {
    const found = await this.#search({ query, size: 0, track_total_hits: true });
    return found.hits.total.value;
  }

  /** How many documents match each of some queries. */
  async countEach(queries: object[]): Promise<number[]> {
    if (queries.length === 0) return [];
    const aggs = { each: { filters: { filters: queries } } };
    const found = await this.#search<Pick<Tally, "buckets">>({ query: any(queries), size: 0, aggs });
    return found.aggregations.each.buckets.map(({ doc_count: count }) => count);
  }

  /** The answer to each of some `terms` aggregations. */
  async tally(query: object, aggregations: readonly object[]): Promise<Tally[]> {
    const named = aggregations.map((terms, i) => [i, { terms: { ...terms, size: WINDOW } }]);
    const found = await this.#search<Tally>({ query, size: 0, aggs: Object.fromEntries(named) });
    return aggregations.map((_, i) => found.aggregations[i]);
  }

  #search<Aggregation>(body: object): Promise<Found<Aggregation>> {
    return this.#connection.request({
      action: "search",
      method: "POST",
      path: "/_search",
      // Even a count is sorted: that fails on an index that was cut in another way.
      body: { sort: [this.layout.idField], ...body },
      // Statistics come from all shards, and a missing shard is an error rather than fewer hits.
      querystring: { search_type: "dfs_query_then_fetch", allow_partial_search_results: false },
    });
  }
}
