// Search in the page: the library's own plan, count and ranking, as site search uses them.
import { LIMITS } from "../../core/limits.ts";
import type { Collection } from "../../engine/collection.ts";
import { partsOf } from "../../engine/parts.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { contentOf } from "../../engine/search/bag.ts";
import { type Correction, correctionsOf } from "../../engine/search/corrections.ts";
import { Highlighter, mergeSpans, type Span } from "../../engine/search/highlights.ts";
import { QuerySyntaxError } from "../../engine/search/query/parse.ts";
import type { QueryPlan } from "../../engine/search/query/plan.ts";
import { Planner } from "../../engine/search/query/planner.ts";
import { QueryRanker } from "../../engine/search/query_ranker.ts";
import { QueryRun } from "../../engine/search/query_run.ts";
import { bm25 } from "../../models/bm25.ts";
import { innerProduct } from "../../similarity/inner_product.ts";
import { Synonyms } from "../../text/synonyms.ts";

/** The rows that a query counts. */
export interface Found {
  readonly query: string;
  readonly rows: Int32Array;
  /** Why its operators could not be read. Its words were then searched without them. */
  readonly problem?: string;
  /** What the corpus has in place of words that it lacks. */
  corrections(): Correction[];
}

/** Only a query with one of these is read as the query language, where `a:b` or `-x` would mean something else. */
const OPERATORS = /["“”「」]|\b(?:AND|OR|NOT)\b|[\p{L}\p{N}][*~]/u;

export class Finder {
  readonly #pipeline: Pipeline;
  readonly #documents: Collection;
  readonly #planner: Planner;
  readonly #ranker: QueryRanker;
  #last?: Found;

  /** The pipeline's documents are the report's rows, in order. */
  constructor(pipeline: Pipeline) {
    const { collection } = partsOf(pipeline);
    const { synonyms, fields } = pipeline.configuration;
    this.#pipeline = pipeline;
    this.#documents = collection;
    this.#planner = new Planner(collection.analyzer, new Synonyms(collection.analyzer, synonyms), fields);
    this.#ranker = new QueryRanker(collection, bm25(), innerProduct());
  }

  get fields(): string[] {
    return this.#pipeline.fields;
  }

  /** The text of each field. */
  textsOf(row: number): string[] {
    return contentOf(this.#documents.index, row);
  }

  find(query: string): Found {
    if (this.#last?.query === query) return this.#last;
    const documents = this.#documents;
    const { plan, problem } = this.#plan(query);
    const rows = Int32Array.from(new QueryRun(plan, documents).counted(undefined));
    const corrections = () => correctionsOf(this.#run(query).forgive().plan, documents, undefined);
    this.#last = { query, rows, corrections, problem };
    return this.#last;
  }

  /** Builds the tables that the first search would have to wait for. */
  prepare(word: string): void {
    this.#ranker.rank(this.#run(word).probe([]), { limit: 1 });
  }

  /** The best rows for a query, among those that have 1 in `has`. */
  rank(query: string, has: Uint8Array, limit: number): number[] {
    const ranked = this.#ranker.rank(this.#run(query).probe([]), { limit, accepts: (row) => has[row] === 1 });
    return ranked.map(({ item }) => item);
  }

  /** Gives the places in a row's texts that answer any of some queries. With `isExact`, no part of a word will do. */
  highlighter(queries: readonly string[], { isExact = false } = {}): (texts: readonly string[]) => Span[][] {
    const { analyzer, fields } = this.#documents;
    const highlighters = queries.map((query) => {
      const { keys, faint } = this.#run(query).marks();
      return new Highlighter(analyzer, { keys: [...keys].filter((key) => !isExact || !faint.has(key)), faint });
    });
    return (texts) => {
      const found = highlighters.map((highlighter) => highlighter.find(texts, fields));
      return texts.map((_, field) => mergeSpans(found.flatMap((spans) => spans[field])));
    };
  }

  #run(query: string): QueryRun {
    return new QueryRun(this.#plan(query).plan, this.#documents);
  }

  #plan(typed: string): { plan: QueryPlan; problem?: string } {
    const query = typed.slice(0, LIMITS.queryLength);
    try {
      return { plan: this.#planner.plan(query, { syntax: OPERATORS.test(query) }) };
    } catch (error) {
      // What is half typed need not parse yet, and what is pasted may pass a limit of the query language.
      if (!(error instanceof QuerySyntaxError || error instanceof RangeError)) throw error;
      return { plan: this.#planner.plan(query, {}), problem: error.message };
    }
  }
}
