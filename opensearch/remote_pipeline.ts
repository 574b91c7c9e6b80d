import { checkOptions, checkValue, listOf, STRING } from "../core/options.ts";
import type { Configuration } from "../engine/configuration.ts";
import {
  asBatch,
  assemble,
  type CheckedDocument,
  checkId,
  type Document,
  type StoredDocument,
} from "../engine/document.ts";
import { checkProperty, type FacetCount } from "../engine/metadata.ts";
import { checkFilter } from "../engine/search/filter.ts";
import { checkStored, decorate } from "../engine/search/hits.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { Planner } from "../engine/search/query/planner.ts";
import { faintTermsOf } from "../engine/search/query/words.ts";
import {
  type Hit,
  MATCH_RULES,
  type MatchOptions,
  SEARCH_RULES,
  type SearchOptions,
} from "../engine/search/search_options.ts";
import { Analyzer } from "../text/analyzer.ts";
import { Synonyms } from "../text/synonyms.ts";
import type { Connection } from "./connection.ts";
import { encodeDocument } from "./encoding.ts";
import { countFacets } from "./facets.ts";
import type { Layout } from "./layout.ts";
import { checkNotNested, fitToLayout1 } from "./layout_1.ts";
import { load } from "./load.ts";
import { patternTerms } from "./pattern_terms.ts";
import { Reader } from "./reader.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import { translate } from "./translate.ts";
import { Writer } from "./writer.ts";

/** How an index is spread over its cluster. */
export interface Spread {
  readonly shards: number;
  readonly replicas: number;
}

/** A pipeline whose documents are in OpenSearch. Text is cut here, and only terms are searched there. */
export class RemotePipeline implements AsyncDisposable {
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
  async add(documents: Document | Iterable<Document> | AsyncIterable<Document>): Promise<number> {
    this.#checkSegmenter();
    const { fields } = this.configuration;
    const isStream = Symbol.asyncIterator in Object(documents);
    const source = isStream ? documents as AsyncIterable<Document> : asBatch(documents as Document);
    const encode = (document: CheckedDocument) => encodeDocument(document, this.#analyzer, fields, this.#layout);
    return await load(source, fields, encode, this.#writer);
  }

  /** Removes a document, and returns whether there was one. */
  async remove(id: string | number): Promise<boolean> {
    return await this.#writer.remove(checkId("remove a document", id));
  }

  /** A document's stored fields and metadata. */
  async get(id: string | number): Promise<StoredDocument | undefined> {
    const [hit] = await this.#reader.best({ ids: { values: [String(id)] } }, 1, true);
    return hit && assemble(this.#reader.documentOf(hit), this.configuration.fields);
  }

  /** The best documents for a query, as a local pipeline gives them. `relevant`, `feedback` and `explain` are refused. */
  async search(query: string, options: SearchOptions = {}): Promise<Hit[]> {
    checkOptions("search", options, SEARCH_RULES);
    const refused = (["relevant", "feedback", "explain"] as const).find((option) => options[option]);
    if (refused) throw new TypeError(`Cannot search: the option "${refused}" cannot be used on OpenSearch`);
    const { limit = 10, offset = 0 } = options;
    const { fields } = this.configuration;
    const plan = this.#plan(query, options);
    checkStored(options, fields);
    const withDocuments = Boolean(options.document || options.snippet || options.highlights);
    const depth = limit > 0 ? offset + limit : 0;
    const best = await this.#reader.best(await this.#translate(plan, options), depth, withDocuments);
    const found = best.slice(offset);
    const hits = found.map(({ _id, _score }) => ({ id: _id, score: _score }));
    if (!withDocuments) return hits;
    const documents = found.map((hit) => this.#reader.documentOf(hit));
    const patterns = options.snippet || options.highlights ? plan.expansions.flatMap(({ patterns }) => patterns) : [];
    const terms = [...plan.counts.keys(), ...patternTerms(patterns, documents, this.#analyzer)];
    decorate(hits, (rank) => documents[rank], () => ({ keys: terms, faint: faintTermsOf(plan.words) }), {
      analyzer: this.#analyzer,
      fields,
    }, options);
    return hits;
  }

  /** How many documents match. An empty query matches all. */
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

  #matching(query: string, options: MatchOptions): Promise<object> {
    checkOptions("count", options, MATCH_RULES);
    const plan = this.#plan(query, options);
    return this.#translate(query.trim() === "" ? undefined : plan, options);
  }

  async #translate(plan: QueryPlan | undefined, { filter = {} }: MatchOptions): Promise<object> {
    let tests = checkFilter(filter, this.fields);
    if (this.#layout.version === 1) {
      tests = await fitToLayout1(this.#reader, tests);
    }
    return translate(plan, tests, this.configuration.fields, this.#scoring);
  }
}
