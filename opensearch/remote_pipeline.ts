import { checkOptions, checkValue, listOf, STRING } from "../core/options.ts";
import type { Configuration } from "../engine/configuration.ts";
import { asBatch, assemble, type CheckedDocument, checkId, type Document, type Stored } from "../engine/document.ts";
import { checkProperty, type FacetCount } from "../engine/metadata.ts";
import { checkFilter } from "../engine/search/filter.ts";
import { checkStored, decorate } from "../engine/search/hits.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { Planner } from "../engine/search/query/planner.ts";
import {
  type Hit,
  isBrowsing,
  MATCH_RULES,
  type MatchOptions,
  SEARCH_RULES,
  type SearchOptions,
  type SuggestOptions,
} from "../engine/search/search_options.ts";
import { Analyzer } from "../text/analyzer.ts";
import { Synonyms } from "../text/synonyms.ts";
import { all } from "./boolean.ts";
import { conditionQuery } from "./conditions.ts";
import type { Connection } from "./connection.ts";
import { encodeDocument } from "./encoding.ts";
import { countFacets } from "./facets.ts";
import { clauseQuery } from "./filters.ts";
import { forgive } from "./forgive.ts";
import type { Layout } from "./layout.ts";
import { checkNotNested, fitToLayout1 } from "./layout_1.ts";
import { load } from "./load.ts";
import { marksOf } from "./marks.ts";
import { rankingQuery } from "./ranking.ts";
import { Reader, type ServerHit } from "./reader.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import { Writer } from "./writer.ts";
import type { Marks } from "../engine/search/highlights.ts";

/** How an index is spread over its cluster. */
export interface Spread {
  readonly shards: number;
  readonly replicas: number;
}

/** The options that the server cannot follow faithfully. */
const REFUSED = ["relevant", "feedback", "explain", "sort", "distinct", "vector"] as const;

/**
 * A pipeline whose documents are in OpenSearch. Text is cut here, and only terms are searched there. `D` is the type of
 * the documents that go in, and `Found` that of those that come back.
 *
 * ```ts ignore
 * import { openPipeline } from "@wenmai/wenmai/opensearch";
 *
 * await using pipeline = await openPipeline({ url: "http://localhost:9200/library" });
 * await pipeline.search("图书馆", { limit: 3 });
 * ```
 */
export class RemotePipeline<D extends Document = Document, Found = Stored<D>> implements AsyncDisposable {
  /** @internal */
  readonly configuration: Configuration;
  readonly #connection: Connection;
  readonly #layout: Layout;
  readonly #reader: Reader;
  readonly #writer: Writer;
  readonly #scoring: Scoring;
  readonly #analyzer: Analyzer;
  readonly #planner: Planner;
  readonly #revision: number | undefined;

  /** @internal */
  constructor(connection: Connection, configuration: Configuration, layout: Layout) {
    this.configuration = configuration;
    this.#connection = connection;
    this.#layout = layout;
    this.#reader = new Reader(connection, layout);
    this.#writer = new Writer(connection, layout);
    this.#scoring = scoringOf(configuration);
    this.#analyzer = new Analyzer(configuration);
    this.#planner = new Planner(
      this.#analyzer,
      new Synonyms(this.#analyzer, configuration.synonyms),
      configuration.fields,
    );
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
  async add(documents: D | Iterable<D> | AsyncIterable<D>): Promise<number> {
    this.#checkSegmenter();
    const { fields } = this.configuration;
    const isStream = Symbol.asyncIterator in Object(documents);
    const source = isStream ? documents as AsyncIterable<Document> : asBatch(documents as Document);
    const encode = (document: CheckedDocument): object =>
      encodeDocument(document, this.#analyzer, fields, this.#layout);
    return await load(source, fields, encode, this.#writer);
  }

  /** Removes a document, and returns whether there was one. */
  async remove(id: string | number): Promise<boolean> {
    return await this.#writer.remove(checkId("remove a document", id));
  }

  /** A document's stored fields and metadata. */
  async get(id: string | number): Promise<Found | undefined> {
    const [hit] = await this.#reader.best({ ids: { values: [String(id)] } }, 1, true);
    return hit && assemble(this.#reader.documentOf(hit), this.configuration.fields) as Found;
  }

  /** The best documents for a query. `relevant`, `feedback`, `explain`, `sort` and `distinct` are refused. */
  async search(query: string, options: SearchOptions = {}): Promise<Hit<Found>[]> {
    checkOptions("search", options, SEARCH_RULES);
    checkNotRefused("search", options);
    const { limit = 10, offset = 0 } = options;
    const { fields } = this.configuration;
    const plan = this.#plan(query, options);
    checkStored(options, fields);
    const filter = await this.#filter(options);
    const ranks = !isBrowsing(query, options);
    const must = ranks ? await this.#ranking(plan) : [];
    // Operators let only documents that are counted be hits.
    const counted = ranks && plan.condition === undefined ? conditionQuery(plan.counted(), fields) : undefined;
    const withDocuments = Boolean(options.document || options.snippet || options.highlights);
    const depth = limit > 0 ? offset + limit : 0;
    const best = await this.#reader.best({ bool: { must, filter } }, depth, withDocuments, counted);
    const found = best.slice(offset);
    const hits = found.map((hit) => hitOf(hit, counted !== undefined));
    const documents = withDocuments ? found.map((hit) => this.#reader.documentOf(hit)) : [];
    const marks = (): Marks => marksOf(plan, documents, fields);
    decorate(hits, (rank) => documents[rank], marks, { analyzer: this.#analyzer, fields }, options);
    return hits as Hit<Found>[];
  }

  /** Always refused, since the server does not list its words. */
  corrections(_query: string, _options?: SearchOptions): Promise<never> {
    return Promise.reject(new TypeError('Cannot find corrections: "corrections" cannot be used on OpenSearch'));
  }

  /** Always refused, for the same reason. */
  suggest(_query: string, _options?: SuggestOptions): Promise<never> {
    return Promise.reject(new TypeError('Cannot suggest: "suggest" cannot be used on OpenSearch'));
  }

  /** How many documents hold any of the words of a query, or all under `match: "all"`. An empty query counts all. */
  async count(query: string, options: MatchOptions = {}): Promise<number> {
    return await this.#reader.count(await this.#matching(query, options));
  }

  /** For each of some metadata properties, its values among the matching documents, commonest first. */
  async facets(
    query: string,
    properties: readonly string[],
    options: MatchOptions = {},
  ): Promise<Record<string, FacetCount[]>> {
    checkValue("count facets", "the properties", properties, listOf(STRING));
    const action = "count the values of";
    for (const property of properties) {
      checkProperty(action, property, this.fields);
      if (this.#layout.version === 1) await checkNotNested(this.#reader, action, property);
    }
    return await countFacets(this.#reader, await this.#matching(query, options), properties);
  }

  /** @internal */
  async spread(): Promise<Spread> {
    type Settings = Record<string, { settings: { index: Record<string, string> } }>;
    const request = { action: "read the index's settings", method: "GET", path: "/_settings" };
    const [{ settings }] = Object.values(await this.#connection.request<Settings>(request));
    return { shards: Number(settings.index.number_of_shards), replicas: Number(settings.index.number_of_replicas) };
  }

  /** Closes the connections. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  /** The same as `close`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #checkSegmenter(): void {
    if (this.configuration.segmenter.revision === this.#revision) return;
    throw new TypeError("Cannot use the pipeline: its dictionary has changed since the OpenSearch index was made");
  }

  #plan(query: string, options: SearchOptions): QueryPlan {
    checkValue("search", "the query", query, STRING);
    this.#checkSegmenter();
    return this.#planner.plan(query, options);
  }

  async #ranking(plan: QueryPlan): Promise<object> {
    const { fields } = this.configuration;
    if (plan.isForgiving) await forgive(plan, this.#reader, fields);
    return await rankingQuery(plan, this.#reader, fields, this.#scoring);
  }

  /** Matches the documents that are counted. */
  async #matching(query: string, options: MatchOptions): Promise<object> {
    checkOptions("count", options, MATCH_RULES);
    checkNotRefused("count", options);
    const plan = this.#plan(query, options);
    const filter = await this.#filter(options);
    return query.trim() === "" ? filter : all([filter, conditionQuery(plan.counted(), this.configuration.fields)]);
  }

  async #filter({ filter = {} }: MatchOptions): Promise<object> {
    const clauses = checkFilter(filter, this.fields);
    const fitted = this.#layout.version === 1 ? await fitToLayout1(this.#reader, clauses) : clauses;
    return all(fitted.map(clauseQuery));
  }
}

function checkNotRefused(action: string, options: SearchOptions): void {
  const refused = REFUSED.find((option) => options[option] !== undefined && options[option] !== false);
  if (refused) throw new TypeError(`Cannot ${action}: the option "${refused}" cannot be used on OpenSearch`);
}

function hitOf({ _id: id, _score: score, matched_queries: marks }: ServerHit, areCountedMarked: boolean): Hit {
  return areCountedMarked && marks === undefined ? { id, score, approximate: true } : { id, score };
}
