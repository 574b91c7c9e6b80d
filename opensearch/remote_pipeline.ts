import { checkOptions, checkValue, listOf, show, STRING } from "../core/options.ts";
import type { Configuration } from "../engine/configuration.ts";
import {
  asBatch,
  assemble,
  checkDocument,
  type CheckedDocument,
  checkId,
  type Document,
  type StoredDocument,
} from "../engine/document.ts";
import { checkFilter, checkProperty, type FacetCount, sortFacets } from "../engine/filter.ts";
import { checkStored, decorate } from "../engine/hits.ts";
import { Planner, type QueryPlan } from "../engine/query/plan.ts";
import {
  type Hit,
  MATCH_RULES,
  type MatchOptions,
  SEARCH_RULES,
  type SearchOptions,
} from "../engine/search_options.ts";
import { Analyzer } from "../text/analyzer.ts";
import { Synonyms } from "../text/synonyms.ts";
import { BulkLoader, RejectedDocumentsError } from "./bulk.ts";
import type { Connection } from "./connection.ts";
import { encodeDocument, propertyToken, valueOfToken, VALUES } from "./encoding.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import { translate } from "./translate.ts";

interface Found {
  hits: {
    total: { value: number };
    hits: { _id: string; _score: number; sort: unknown[]; _source: { stored: string } }[];
  };
  aggregations: Record<string, { sum_other_doc_count: number; buckets: { key: string; doc_count: number }[] }>;
}

/** The server's default limit on hits in one answer, and ours on the values of one facet. */
const WINDOW = 10_000;
const LONGEST_ID = 512;

/** A pipeline whose documents are in OpenSearch. Text is cut here, and only terms are searched there. */
export class RemotePipeline implements AsyncDisposable {
  /** @internal */
  readonly configuration: Configuration;
  readonly #connection: Connection;
  readonly #scoring: Scoring;
  readonly #analyzer: Analyzer;
  readonly #planner: Planner;
  readonly #revision: number | undefined;

  /** @internal */
  constructor(connection: Connection, configuration: Configuration) {
    this.configuration = configuration;
    this.#connection = connection;
    this.#scoring = scoringOf(configuration);
    this.#analyzer = new Analyzer(configuration.segmenter, configuration.terms);
    this.#planner = new Planner(this.#analyzer, new Synonyms(this.#analyzer, configuration.synonyms), this.fields);
    this.#revision = configuration.segmenter.revision;
  }

  /** The names of the searched fields. */
  get fields(): string[] {
    return this.configuration.fields.map(({ name }) => name);
  }

  /**
   * Adds documents, reading them no faster than the server takes them, and returns how many it stored. They can be found
   * when it returns. If any is rejected, it stores all the others and then throws a `RejectedDocumentsError`.
   */
  async add(documents: Document | Iterable<Document> | AsyncIterable<Document>): Promise<number> {
    this.#checkSegmenter();
    const loader = new BulkLoader(this.#connection), { fields } = this.configuration;
    const source = Symbol.asyncIterator in Object(documents)
      ? documents as AsyncIterable<Document>
      : asBatch(documents as Document);
    let position = 0;
    try {
      for await (const document of source) {
        try {
          const checked = checkDocument(document, ++position, fields);
          // The server would refuse the whole batch for one such id.
          if (new TextEncoder().encode(checked.id).length > LONGEST_ID) {
            throw new RangeError(`its id is over ${LONGEST_ID} bytes long`);
          }
          await loader.add(checked.id, encodeDocument(checked, this.#analyzer, fields));
        } catch (error) {
          loader.rejected.push({ id: (document as Document)?.id?.toString(), reason: (error as Error).message });
        }
      }
    } finally {
      await loader.finish();
    }
    const refreshing = this.#connection.request("refresh the index", "POST", "/_refresh");
    if (loader.rejected.length === 0) return await refreshing.then(() => loader.stored);
    // The list of rejections matters more than a failure to refresh.
    await Promise.allSettled([refreshing]);
    throw new RejectedDocumentsError(loader.rejected, loader.stored);
  }

  /** Removes a document, and returns whether there was one. */
  async remove(id: string | number): Promise<boolean> {
    const action = "remove a document", body = `${JSON.stringify({ delete: { _id: checkId(action, id) } })}\n`;
    type Answer = { items: { delete: { result?: string; error?: { reason: string } } }[] };
    const { result, error } =
      (await this.#connection.request<Answer>(action, "POST", "/_bulk", body, { refresh: true })).items[0].delete;
    if (error) throw new Error(`Cannot ${action}: ${error.reason}`);
    return result === "deleted";
  }

  /** A document's stored fields and metadata. */
  async get(id: string | number): Promise<StoredDocument | undefined> {
    const [hit] = (await this.#search({ query: { ids: { values: [String(id)] } } })).hits.hits;
    return hit && assemble(JSON.parse(hit._source.stored), this.configuration.fields);
  }

  /** The best documents for a query, as a local pipeline gives them. `relevant`, `feedback` and `explain` are refused. */
  async search(query: string, options: SearchOptions = {}): Promise<Hit[]> {
    checkOptions("search", options, SEARCH_RULES);
    const refused = (["relevant", "feedback", "explain"] as const).find((option) => options[option]);
    if (refused) throw new TypeError(`Cannot search: the option "${refused}" cannot be used on OpenSearch`);
    const { limit = 10, offset = 0 } = options, { fields } = this.configuration, plan = this.#plan(query, options);
    checkStored(options, fields);
    const request = {
      query: this.#translate(plan, options),
      sort: ["_score", "id"],
      track_total_hits: false,
      _source: Boolean(options.document || options.snippet || options.highlights),
    };
    let found: Found["hits"]["hits"] = [];
    for (let size = 0, asked = 0; found.length === asked && asked < offset + limit && limit > 0; asked += size) {
      size = Math.min(WINDOW, offset + limit - asked);
      found = found.concat((await this.#search({ ...request, size, search_after: found.at(-1)?.sort })).hits.hits);
    }
    found = found.slice(offset);
    const hits = found.map(({ _id, _score }) => ({ id: _id, score: _score }));
    const documentOf = (rank: number): CheckedDocument => JSON.parse(found[rank]._source.stored);
    decorate(hits, documentOf, plan.counts.keys(), { analyzer: this.#analyzer, fields }, options);
    return hits;
  }

  /** How many documents match. An empty query matches all. */
  async count(query: string, options: MatchOptions = {}): Promise<number> {
    return (await this.#search({ query: this.#matching(query, options), size: 0, track_total_hits: true })).hits.total
      .value;
  }

  /** For each of some metadata properties, its values among the matching documents, commonest first. */
  async facets(
    query: string,
    properties: readonly string[],
    options: MatchOptions = {},
  ): Promise<Record<string, FacetCount[]>> {
    checkValue("count facets", "the properties", properties, listOf(STRING));
    for (const property of properties) checkProperty("count the values of", property, this.fields);
    const aggs = properties.map((
      property,
      i,
    ) => [i, { terms: { field: VALUES, include: `${propertyToken(property)}.+`, size: WINDOW } }]);
    const { aggregations } = await this.#search({
      query: this.#matching(query, options),
      size: 0,
      aggs: Object.fromEntries(aggs),
    });
    return Object.fromEntries(properties.map((property, i) => {
      const { buckets, sum_other_doc_count: uncounted } = aggregations[i];
      if (uncounted > 0) {
        throw new RangeError(`Cannot count the values of ${show(property)}: it has over ${WINDOW} different ones`);
      }
      return [property, sortFacets(buckets.map(({ key, doc_count }) => [valueOfToken(property, key), doc_count]))];
    }));
  }

  /** Closes the connections. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  /** The same as `close`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #search(body: object): Promise<Found> {
    // Statistics come from all shards, and a missing shard is an error rather than fewer hits.
    const settings = { search_type: "dfs_query_then_fetch", allow_partial_search_results: false };
    return this.#connection.request("search", "POST", "/_search", body, settings);
  }

  #checkSegmenter(): void {
    if (this.configuration.segmenter.revision === this.#revision) return;
    throw new TypeError("Cannot use the pipeline: its dictionary has changed since the OpenSearch index was made");
  }

  #plan(query: string, { syntax, expand }: SearchOptions): QueryPlan {
    checkValue("search", "the query", query, STRING);
    this.#checkSegmenter();
    return this.#planner.plan(query, syntax, expand);
  }

  #matching(query: string, options: MatchOptions): object {
    checkOptions("count", options, MATCH_RULES);
    const plan = this.#plan(query, options);
    return this.#translate(query.trim() === "" ? undefined : plan, options);
  }

  #translate(plan: QueryPlan | undefined, { filter = {} }: MatchOptions): object {
    return translate(plan, checkFilter(filter, this.fields), this.configuration.fields, this.#scoring);
  }
}
