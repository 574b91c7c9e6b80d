import { Best, type Ranked } from "../../internal/best.ts";
import { kindOf, SUB_WORD, textOf } from "../../text/term.ts";
import { livingDocuments } from "../index/reader.ts";
import { type FacetCount, type Scalar, sortFacets } from "../metadata.ts";
import { firstOfEach, groupsBy, sortByMetadata } from "./arrange.ts";
import { bagOf, bagOfDocument } from "./bag.ts";
import { compileFilter } from "./compile_filter.ts";
import type { Documents } from "./documents.ts";
import { expandFrom, type FeedbackOptions, resolveFeedback } from "./feedback.ts";
import type { Filter } from "./filter.ts";
import type { Marks } from "./highlights.ts";
import { checkStored, decorate, shares } from "./hits.ts";
import type { Test } from "./query/match.ts";
import type { QueryPlan } from "./query/plan.ts";
import { both, QueryRun, type Restriction } from "./query_run.ts";
import type { Probe, Ranking } from "./ranker.ts";
import type { Hit, HitOptions, MatchOptions, SearchOptions, Sort } from "./search_options.ts";
import { shownValues } from "./shown_values.ts";

/** Where hits come from. */
interface Source {
  /** The first `limit`, in order. */
  best(limit: number): Ranked[];
  marks(): Marks;
  readonly probe?: Probe;
  /** Without it, every hit is counted. */
  readonly counts?: Test;
}

const NO_MARKS: Marks = { keys: [], faint: new Set() };

/** Runs planned queries: it restricts, ranks, and builds the hits. */
export class Searcher {
  readonly #documents: Documents;
  readonly #ranker: Ranking;

  constructor(documents: Documents, ranker: Ranking) {
    this.#documents = documents;
    this.#ranker = ranker;
  }

  /** Turns a ranker's merit back into a score. Adding 0 turns −0 into 0. */
  score(merit: number): number {
    return this.#ranker.sign * merit + 0;
  }

  /** `relevant` has the numbers of the documents that are known to be. */
  search(plan: QueryPlan, relevant: readonly number[], options: SearchOptions, vector?: Float32Array): Hit[] {
    const run = new QueryRun(plan, this.#documents, this.#ranker).forgive();
    const { within, accepts } = run.restriction(this.#filter(options.filter));
    if (options.feedback) this.#addFeedback(run, relevant, { within, accepts }, options.feedback);
    const probe = { ...run.probe(relevant), vector };
    const mayBeApproximate = this.#ranker.isLatent || !plan.hasOnlyWords || !this.#documents.analyzer.isVerbatim;
    const source = {
      probe,
      best: (limit: number) => this.#ranker.rank(probe, { limit, within, accepts }),
      marks: () => run.marks(),
      counts: mayBeApproximate ? (document: number) => run.counts(document) : undefined,
    };
    return this.#hits(this.#sorted(source, options.sort), options);
  }

  /** The hits of an empty query: all that pass the filter, by id, with a score of 0. */
  browse(options: SearchOptions): Hit[] {
    const passing = this.matches(undefined, options.filter);
    const best = (limit: number) => {
      const first = new Best(limit, this.#documents.idOrder);
      for (const document of passing) {
        if (first.admits(document, 0)) first.add(document, 0);
      }
      return first.sorted();
    };
    return this.#hits(this.#sorted({ best, marks: () => NO_MARKS }, options.sort), options);
  }

  /** The hits of a vector alone. */
  nearest(vector: Float32Array, options: SearchOptions): Hit[] {
    const accepts = this.#filter(options.filter);
    const probe = { bag: bagOf(new Map()), vector };
    const best = (limit: number) => this.#ranker.rank(probe, { limit, accepts });
    return this.#hits(this.#sorted({ probe, best, marks: () => NO_MARKS }, options.sort), options);
  }

  /** With `vector`, the document's text is not read. */
  similar(document: number, options: HitOptions, vector?: Float32Array): Hit[] {
    const accepts = both((other) => other !== document, this.#filter(options.filter));
    const probe = { bag: vector ? bagOf(new Map()) : bagOfDocument(this.#documents, document), vector };
    const marks = () => {
      const keys = [...probe.bag.counts.keys()];
      return { keys, faint: new Set(keys.filter((key) => kindOf(key) === SUB_WORD && textOf(key).length === 1)) };
    };
    const best = (limit: number) => this.#ranker.rank(probe, { limit, accepts });
    return this.#hits({ probe, marks, best }, options);
  }

  /** Every document that is counted. Without a plan, all are. */
  matches(plan: QueryPlan | undefined, filter: Filter | undefined): readonly number[] {
    const passes = this.#filter(filter);
    if (plan !== undefined) return new QueryRun(plan, this.#documents, this.#ranker).counted(passes);
    const all = livingDocuments(this.#documents.index);
    return passes === undefined ? all : all.filter(passes);
  }

  /** How many there are of some documents, or of their groups. */
  count(documents: readonly number[], { distinct }: MatchOptions): number {
    if (distinct === undefined) return documents.length;
    return new Set(documents.map(groupsBy(this.#documents.index, distinct))).size;
  }

  /** The values of a metadata property among some documents, commonest first. */
  facet(documents: readonly number[], property: string, options: MatchOptions): FacetCount[] {
    const valuesOf = this.#documents.index.property(property);
    const holders = new Map<Scalar, number[]>();
    for (const document of documents) {
      for (const value of valuesOf(document)) {
        if (!holders.has(value)) holders.set(value, []);
        const earlier = holders.get(value)!;
        if (earlier.at(-1) !== document) earlier.push(document);
      }
    }
    return sortFacets(Array.from(holders, ([value, holding]) => [value, this.count(holding, options)] as const));
  }

  #addFeedback(
    run: QueryRun,
    relevant: readonly number[],
    restriction: Restriction,
    options: true | FeedbackOptions,
  ): void {
    const feedback = resolveFeedback(options);
    const selection = { limit: feedback.documents, ...restriction };
    const first = relevant.length > 0 ? [] : this.#ranker.rank(run.probe(relevant), selection);
    const sources = [
      ...relevant.map((document) => ({ document, trust: 1 })),
      ...first.map(({ item: document }, rank) => ({ document, trust: 1 / (rank + 1) })),
    ];
    expandFrom(run.plan, this.#documents, sources, feedback);
  }

  /** Approximate hits stay behind the others: the newest document that shares one character is no answer. */
  #sorted(source: Source, sort: Sort | undefined): Source {
    if (sort === undefined || Object.keys(sort).length === 0) return source;
    const ordered = sortByMetadata(source.best(Infinity), this.#documents.index, sort);
    const best = (limit: number) => {
      const counted: Ranked[] = [];
      const approximate: Ranked[] = [];
      for (const entry of ordered) {
        if (counted.length >= limit) break;
        if (source.counts?.(entry.item) === false) approximate.push(entry);
        else counted.push(entry);
      }
      return counted.concat(approximate).slice(0, limit);
    };
    return { ...source, best };
  }

  #hits({ best, marks, probe, counts }: Source, options: HitOptions): Hit[] {
    const { index } = this.#documents;
    const { limit = 10, offset = 0, distinct } = options;
    checkStored(options, index.fields);
    if (limit === 0) return [];
    const depth = offset + limit;
    const first = distinct === undefined ? best(depth) : firstOfEach(groupsBy(index, distinct), depth, best);
    const ranked = first.slice(offset);
    const hits = ranked.map(({ item: document, merit }): Hit => {
      const hit = { id: index.id(document), score: this.score(merit) };
      return counts === undefined || counts(document) ? hit : { ...hit, approximate: true };
    });
    const storedAt = (rank: number) => {
      const document = ranked[rank].item;
      const metadata = options.document ? index.metadata(document) : null;
      return { id: hits[rank].id, values: shownValues(index, document), metadata };
    };
    decorate(hits, storedAt, marks, this.#documents, options);
    if (options.explain) {
      const parts = probe && this.#ranker.explain(probe, ranked.map(({ item }) => item));
      for (const [rank, hit] of hits.entries()) hit.explanation = parts ? shares(parts[rank], hit.score) : [];
    }
    return hits;
  }

  #filter(filter: Filter | undefined): Test | undefined {
    return compileFilter(filter, this.#documents.index);
  }
}
