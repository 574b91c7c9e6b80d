import { LIMITS, overLimit } from "../core/limits.ts";
import type { LatentModel, Model } from "../core/model.ts";
import { checkOptions, checkValue, listOf, STRING } from "../core/options.ts";
import type { Segmenter } from "../core/segmenter.ts";
import type { Similarity } from "../core/similarity.ts";
import { Analyzer } from "../text/analyzer.ts";
import { Synonyms } from "../text/synonyms.ts";
import { type Bag, bagOfFields } from "./bag.ts";
import { Collection } from "./collection.ts";
import {
  type Configuration,
  RANKING_RULES,
  type RankingOptions,
  resolveRanking,
  saveConfiguration,
} from "./configuration.ts";
import { createRankers, type Rankers } from "./create_ranker.ts";
import { asBatch, assemble, checkId, type Document, type StoredDocument } from "./document.ts";
import { checkProperty, type FacetCount, type Scalar, sortFacets, valuesOf } from "./filter.ts";
import type { LatentRanker } from "./latent/latent_ranker.ts";
import { Planner, type QueryPlan } from "./query/plan.ts";
import { writeCollection } from "./saved/collection_sections.ts";
import { writeLatent } from "./saved/latent_sections.ts";
import { jsonSection, type Section, writeSections } from "./saved/sections.ts";
import {
  type Hit,
  HIT_RULES,
  type HitOptions,
  MATCH_RULES,
  type MatchOptions,
  SEARCH_RULES,
  type SearchOptions,
} from "./search_options.ts";
import { Searcher } from "./searcher.ts";

/**
 * Documents, and one way to search and compare them. Make one with `createPipeline` or `loadPipeline`.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline();
 * pipeline.add([{ id: "a", text: "市立图书馆周末开放" }, { id: "b", text: "周末的茶会" }]);
 * pipeline.search("图书馆"); // [{ id: "a", score: … }]
 * ```
 */
export class Pipeline {
  /** Your own JSON, saved and loaded with the index. */
  notes: Record<string, unknown> = {};
  readonly #configuration: Configuration;
  readonly #collection: Collection;
  readonly #planner: Planner;
  readonly #rankers: Rankers;
  readonly #searcher: Searcher;

  /** @internal */
  constructor(configuration: Configuration, collection?: Collection, sibling?: Rankers) {
    const { segmenter, terms, fields, synonyms } = configuration;
    this.#configuration = configuration;
    this.#collection = collection ??= new Collection(new Analyzer(segmenter, terms), fields);
    this.#planner = new Planner(collection.analyzer, new Synonyms(collection.analyzer, synonyms), this.fields);
    this.#rankers = createRankers(collection, configuration, sibling);
    this.#searcher = new Searcher(collection, this.#rankers.ranker);
  }

  /** The number of documents. */
  get size(): number {
    return this.#collection.index.living;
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
  get model(): Model | LatentModel {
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

  /** @internal The documents, cut as the segmenter now cuts. */
  get collection(): Collection {
    this.#collection.followSegmenter();
    return this.#collection;
  }

  /** @internal */
  get latent(): LatentRanker | undefined {
    return this.#rankers.latent;
  }

  /** Adds one document or many. A known id is replaced. If any document is refused, nothing changes. */
  add(documents: Document | Iterable<Document>): this {
    this.#collection.add(asBatch(documents));
    return this;
  }

  /** Removes a document, and returns whether there was one. */
  remove(id: string | number): boolean {
    return this.#collection.remove(checkId("remove a document", id));
  }

  /** Whether a document has this id. */
  has(id: string | number): boolean {
    return this.#collection.numbers.has(String(id));
  }

  /** A copy of a document's stored fields and metadata. */
  get(id: string | number): StoredDocument | undefined {
    const collection = this.#collection, document = collection.numbers.get(String(id));
    return document === undefined ? undefined : assemble(collection.document(document), collection.fields);
  }

  /** The ids of all documents, in the order in which they were last added. */
  ids(): string[] {
    return this.#collection.livingDocuments().map((document) => this.#collection.ids[document]);
  }

  /** The best documents for a query, best first. Equal scores are ordered by id. */
  search(query: string, options: SearchOptions = {}): Hit[] {
    checkOptions("search", options, SEARCH_RULES);
    return this.#searcher.search(this.#plan(query, options), options);
  }

  /** The documents most like the one with this id, which is itself left out. */
  similar(id: string | number, options: HitOptions = {}): Hit[] {
    const action = "find similar documents";
    checkOptions(action, options, HIT_RULES);
    return this.#searcher.similar(this.collection.numberOf(checkId(action, id), action), options);
  }

  /** The similarity of two texts, each weighed as a document of this corpus would be. */
  compare(a: string, b: string): number {
    return this.#searcher.score(this.#rankers.ranker.compare(this.bagOf(a), this.bagOf(b)));
  }

  /** How many documents match. An empty query matches all. */
  count(query: string, options: MatchOptions = {}): number {
    return this.#matches(query, options).length;
  }

  /** For each of some metadata properties, its values among the matching documents, commonest first. */
  facets(query: string, properties: readonly string[], options: MatchOptions = {}): Record<string, FacetCount[]> {
    checkValue("count facets", "the properties", properties, listOf(STRING));
    const matches = this.#matches(query, options), { ids, metadata } = this.#collection;
    return Object.fromEntries(properties.map((property) => {
      checkProperty("count the values of", property, this.fields);
      const counts = new Map<Scalar, number>();
      for (const document of matches) {
        const values = valuesOf(ids[document], metadata.get(document), property);
        for (const value of values.length > 1 ? new Set(values) : values) {
          counts.set(value, (counts.get(value) ?? 0) + 1);
        }
      }
      return [property, sortFacets(counts)];
    }));
  }

  /** Fits a latent model to the documents as they are now. Other models are always up to date, and need no call. */
  refit(): this {
    this.#collection.followSegmenter();
    this.latent?.refit().catchUp();
    return this;
  }

  /** Another way to rank the same documents, with no indexing. An edit through either pipeline shows in both. */
  using(options: RankingOptions): Pipeline {
    checkOptions("change the ranking", options, RANKING_RULES);
    const current = this.#configuration;
    const similarity = options.similarity ?? (options.model === undefined ? current.similarity : undefined);
    const ranking = resolveRanking(current.registry, options.model ?? current.model, similarity);
    const synonyms = structuredClone(options.synonyms ?? current.synonyms);
    const other = new Pipeline(
      { ...current, ...ranking, synonyms },
      this.#collection,
      ranking.model === current.model ? this.#rankers : undefined,
    );
    other.notes = this.notes;
    return other;
  }

  /** The whole pipeline as bytes, for `loadPipeline`. Removed documents leave no trace in them. */
  save(): Uint8Array<ArrayBuffer> {
    const chunks = [...this.saveChunks()];
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
    return bytes;
  }

  /** The same bytes in pieces, for an index too large to hold twice. Write each one out before the next edit. */
  *saveChunks(): Generator<Uint8Array<ArrayBuffer>> {
    const collection = this.collection;
    collection.compact();
    const { version } = collection;
    for (const chunk of writeSections(this.#sections())) {
      yield chunk as Uint8Array<ArrayBuffer>;
      if (collection.version !== version) throw new TypeError("Cannot save the pipeline: it was edited meanwhile");
    }
  }

  /** @internal The terms of a text. */
  bagOf(text: string): Bag {
    checkValue("read a text", "it", text, STRING);
    if (text.length > LIMITS.documentLength) {
      throw overLimit("read a text", "its length", text.length, LIMITS.documentLength);
    }
    return bagOfFields(this.collection.analyzer, [text], [{ weight: 1 }]);
  }

  *#sections(): Generator<Section> {
    yield jsonSection("CONF", saveConfiguration(this.#configuration));
    yield jsonSection("NOTE", this.notes);
    yield* writeCollection(this.#collection);
    if (this.latent) yield* writeLatent(this.latent);
  }

  #plan(query: string, { syntax, expand }: SearchOptions): QueryPlan {
    if (typeof query !== "string") checkValue("search", "the query", query, STRING);
    this.#collection.followSegmenter();
    return this.#planner.plan(query, syntax, expand);
  }

  #matches(query: string, options: MatchOptions): readonly number[] {
    checkOptions("count", options, MATCH_RULES);
    const plan = this.#plan(query, options);
    return this.#searcher.matches(query.trim() === "" ? undefined : plan, options.filter);
  }
}
