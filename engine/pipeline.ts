import type { AnyModel } from "../core/dense_model.ts";
import { checkOptions, checkValue, listOf, STRING } from "../core/options.ts";
import type { Segmenter } from "../core/segmenter.ts";
import type { Similarity } from "../core/similarity.ts";
import { Synonyms } from "../text/synonyms.ts";
import { Collection } from "./collection.ts";
import {
  type Configuration,
  RANKING_RULES,
  type RankingOptions,
  resolveRanking,
  saveConfiguration,
} from "./configuration.ts";
import { asBatch, assemble, checkId, checkText, type Document, type Stored } from "./document.ts";
import { VECTOR } from "./embedder.ts";
import { checkProperty, type FacetCount } from "./metadata.ts";
import { registerParts } from "./parts.ts";
import { checkReplacements, idsPassing } from "./passing_documents.ts";
import { bagOfFields } from "./search/bag.ts";
import { compileFilter } from "./search/compile_filter.ts";
import { type Correction, correctionsOf } from "./search/corrections.ts";
import { createRankers, type Rankers } from "./search/create_ranker.ts";
import type { Filter } from "./search/filter.ts";
import type { QueryPlan } from "./search/query/plan.ts";
import { Planner } from "./search/query/planner.ts";
import {
  type Hit,
  HIT_RULES,
  type HitOptions,
  MATCH_RULES,
  type MatchOptions,
  SEARCH_RULES,
  type SearchOptions,
  SUGGEST_RULES,
  type SuggestOptions,
} from "./search/search_options.ts";
import { QueryRun } from "./search/query_run.ts";
import { suggest } from "./search/suggest.ts";
import { vectorOfDocument } from "./search_vectors.ts";
import { Searchers } from "./searchers.ts";
import { writeFormat2 } from "./store/format_2.ts";

/**
 * Documents, and one way to search and compare them. Make one with `createPipeline` or `loadPipeline`. `D` is the type
 * of the documents that go in, and `Found` that of those that come back.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline();
 * pipeline.add([{ id: "a", text: "市立图书馆周末开放" }, { id: "b", text: "周末的茶会" }]);
 * pipeline.search("图书馆"); // [{ id: "a", score: … }]
 * ```
 */
export class Pipeline<D extends Document = Document, Found = Stored<D>> {
  readonly #configuration: Configuration;
  readonly #collection: Collection;
  readonly #planner: Planner;
  readonly #rankers: Rankers;
  readonly #searchers: Searchers;

  /** @internal */
  constructor(configuration: Configuration, collection: Collection = new Collection(configuration), sibling?: Rankers) {
    const { analyzer } = collection;
    this.#configuration = configuration;
    this.#collection = collection;
    this.#planner = new Planner(analyzer, new Synonyms(analyzer, configuration.synonyms), configuration.fields);
    this.#rankers = createRankers(collection, configuration, sibling);
    this.#searchers = new Searchers(collection, configuration.model, this.#rankers);
    registerParts(this, { collection, latent: this.#rankers.latent, wordModel: this.#rankers.wordModel });
  }

  /** Your own JSON, saved and loaded with the index. */
  get notes(): Record<string, unknown> {
    return this.#collection.notes;
  }

  set notes(notes: Record<string, unknown>) {
    this.#collection.notes = notes;
  }

  /** The number of documents. */
  get size(): number {
    return this.#collection.size;
  }

  /** The names of the searched fields. */
  get fields(): string[] {
    return this.#configuration.fields.map(({ name }) => name);
  }

  /** Its segmenter. */
  get segmenter(): Segmenter {
    return this.#configuration.segmenter;
  }

  /** Its model. */
  get model(): AnyModel {
    return this.#configuration.model;
  }

  /** Its similarity. */
  get similarity(): Similarity {
    return this.#configuration.similarity;
  }

  /** @internal */
  get configuration(): Configuration {
    return this.#configuration;
  }

  /** Adds one document or many. A known id is replaced. If any document is refused, nothing changes. */
  add(documents: D | Iterable<D>): this {
    this.#collection.add(asBatch(documents));
    return this;
  }

  /** Removes a document, and returns whether there was one. */
  remove(id: string | number): boolean {
    return this.#collection.remove(checkId("remove a document", id));
  }

  /** Removes the documents that pass a filter, and returns how many there were. */
  removeWhere(filter: Filter): number {
    const ids = idsPassing("remove documents", filter, this.#collection.index);
    for (const id of ids) this.#collection.remove(id);
    return ids.length;
  }

  /** Puts some documents in place of all that pass a filter. If any is refused, nothing changes. */
  replaceWhere(filter: Filter, documents: D | Iterable<D>): this {
    const stale = new Set(idsPassing("replace documents", filter, this.#collection.index));
    const fresh = [...asBatch(documents)] as Document[];
    if (stale.size === 0) checkReplacements(filter, fresh, this.#collection.fields);
    this.#collection.add(fresh);
    for (const { id } of fresh) stale.delete(String(id));
    for (const id of stale) this.#collection.remove(id);
    return this;
  }

  /** Whether a document has this id. */
  has(id: string | number): boolean {
    return this.#collection.numbers.has(String(id));
  }

  /** A copy of a document's stored fields and metadata and, under a dense model, of its vector. */
  get(id: string | number): Found | undefined {
    const collection = this.#collection;
    const document = collection.numbers.get(String(id));
    if (document === undefined) return undefined;
    const stored = assemble(collection.document(document), collection.fields);
    if (collection.vectors !== undefined) stored[VECTOR] = vectorOfDocument(collection, document) ?? null;
    return stored as Found;
  }

  /** The ids of all documents, in the order in which they were last added. */
  ids(): string[] {
    return [...this.#collection.numbers.keys()];
  }

  /** The best documents for a query, best first. Equal scores are ordered by id. */
  search(query: string, options: SearchOptions = {}): Hit<Found>[] {
    checkOptions("search", options, SEARCH_RULES);
    const plan = this.#plan(query, options);
    const numberOf = (id: string | number) => this.#numberOf(id, "use relevance feedback");
    return this.#searchers.search(query, plan, options, numberOf) as Hit<Found>[];
  }

  /** The words of a query that the corpus lacks, and what `search` tries in their place with the same options. */
  corrections(query: string, options: SearchOptions = {}): Correction[] {
    checkOptions("find corrections", options, SEARCH_RULES);
    const plan = this.#plan(query, options);
    new QueryRun(plan, this.#collection).forgive();
    return correctionsOf(plan, this.#collection, compileFilter(options.filter, this.#collection.index));
  }

  /** The query with its last word completed from the corpus, commonest completion first. */
  suggest(query: string, options: SuggestOptions = {}): string[] {
    checkValue("suggest", "the query", query, STRING);
    checkOptions("suggest", options, SUGGEST_RULES);
    const collection = this.#collection;
    const passes = compileFilter(options.filter, collection.index);
    return suggest(query, collection, this.#planner, passes, options.limit ?? 10);
  }

  /** The documents most like the one with this id, which is itself left out. */
  similar(id: string | number, options: HitOptions = {}): Hit<Found>[] {
    const action = "find similar documents";
    checkOptions(action, options, HIT_RULES);
    return this.#searchers.similar(this.#numberOf(id, action), options) as Hit<Found>[];
  }

  /** The similarity of two texts, each weighed as a document of this corpus would be. */
  compare(a: string, b: string): number {
    const bagOf = (text: string) => bagOfFields(this.#collection.analyzer, [checkText(text)]);
    return this.#searchers.byWords.score(this.#rankers.ranker.compare(bagOf(a), bagOf(b)));
  }

  /** How many documents hold any of the words of a query, or all under `match: "all"`. An empty query counts all. */
  count(query: string, options: MatchOptions = {}): number {
    return this.#searchers.byWords.count(this.#matches(query, options), options);
  }

  /** For each of some metadata properties, its values among the matching documents, commonest first. */
  facets(query: string, properties: readonly string[], options: MatchOptions = {}): Record<string, FacetCount[]> {
    checkValue("count facets", "the properties", properties, listOf(STRING));
    for (const property of properties) checkProperty("count the values of", property, this.fields);
    const matches = this.#matches(query, options);
    return Object.fromEntries(
      properties.map((property) => [property, this.#searchers.byWords.facet(matches, property, options)]),
    );
  }

  /** Fits a latent model to the documents as they are now. Other models are always up to date, and need no call. */
  refit(): this {
    this.#collection.followSegmenter();
    this.#rankers.latent?.refit();
    return this;
  }

  /** Another way to rank the same documents, with no indexing. An edit through either pipeline shows in both. */
  using(options: RankingOptions): Pipeline<D, Found> {
    checkOptions("change the ranking", options, RANKING_RULES);
    const current = this.#configuration;
    const similarity = options.similarity ?? (options.model === undefined ? current.similarity : undefined);
    const ranking = resolveRanking(current.registry, options.model ?? current.model, similarity);
    const synonyms = structuredClone(options.synonyms ?? current.synonyms);
    const sibling = ranking.model === current.model ? this.#rankers : undefined;
    return new Pipeline<D, Found>({ ...current, ...ranking, synonyms }, this.#collection, sibling);
  }

  /** The whole pipeline as bytes, for `loadPipeline`. Removed documents leave no trace in them. */
  save(): Uint8Array<ArrayBuffer> {
    return concatenate([...this.saveChunks()]);
  }

  /** The same bytes in pieces, for an index too large to hold twice. Write each one out before the next edit. */
  *saveChunks(): Generator<Uint8Array<ArrayBuffer>> {
    const collection = this.#collection;
    const segment = collection.write();
    const { version, notes } = collection;
    const { analysis } = this.#configuration;
    const configuration = saveConfiguration(this.#configuration);
    const space = this.#rankers.latent?.save();
    for (const chunk of writeFormat2({ analysis, configuration, segment, notes, space, vectors: collection.vectors })) {
      yield chunk;
      if (collection.version !== version) throw new TypeError("Cannot save the pipeline: it was edited meanwhile");
    }
  }

  /** Closes the file of a pipeline from `openFromFile`, which cannot be used afterwards. Any other needs no closing. */
  close(): void {
    this.#collection.close?.();
  }

  /** The same as `close`. */
  [Symbol.dispose](): void {
    this.close();
  }

  #numberOf(id: string | number, action: string): number {
    this.#collection.followSegmenter();
    return this.#collection.numberOf(checkId(action, id), action);
  }

  #plan(query: string, options: SearchOptions): QueryPlan {
    if (typeof query !== "string") checkValue("search", "the query", query, STRING);
    this.#collection.followSegmenter();
    return this.#planner.plan(query, options);
  }

  #matches(query: string, options: MatchOptions): readonly number[] {
    checkOptions("count", options, MATCH_RULES);
    const plan = this.#plan(query, options);
    return this.#searchers.byWords.matches(query.trim() === "" ? undefined : plan, options.filter);
  }
}

function concatenate(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
