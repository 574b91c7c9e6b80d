import type { CheckedDocument } from "../engine/document.ts";
import type { Connection } from "./connection.ts";
import type { Layout } from "./layout.ts";

/** The server's default limit on hits in one answer, and ours on the values of one facet. */
export const WINDOW = 10_000;

export interface ServerHit {
  _id: string;
  _score: number;
  sort: unknown[];
  _source: Record<string, string>;
}

/** The counts of some tokens. */
export interface Tally {
  sum_other_doc_count: number;
  buckets: { key: string; doc_count: number }[];
}

interface Found {
  hits: { total: { value: number }; hits: ServerHit[] };
  aggregations: Record<string, Tally>;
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
  async best(query: object, limit: number, withDocuments: boolean): Promise<ServerHit[]> {
    const request = {
      query,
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

  /** The answer to each of some `terms` aggregations. */
  async tally(query: object, aggregations: readonly object[]): Promise<Tally[]> {
    const named = aggregations.map((terms, i) => [i, { terms: { ...terms, size: WINDOW } }]);
    const found = await this.#search({ query, size: 0, aggs: Object.fromEntries(named) });
    return aggregations.map((_, i) => found.aggregations[i]);
  }

  #search(body: object): Promise<Found> {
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
