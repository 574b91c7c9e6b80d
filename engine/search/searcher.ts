import { kindOf, SPELLING, STOP_WORD, type TermKey, textOf } from "../../text/term.ts";
import { EVERYWHERE, livingDocuments } from "../index/reader.ts";
import { type FacetCount, type Scalar, sortFacets } from "../metadata.ts";
import { bagOf, bagOfDocument } from "./bag.ts";
import { compileFilter } from "./compile_filter.ts";
import { expandFrom, resolveFeedback } from "./feedback.ts";
import type { Filter } from "./filter.ts";
import { checkStored, decorate, shares } from "./hits.ts";
import { Matcher } from "./query/match.ts";
import { expandInIndex } from "./query/patterns.ts";
import type { Pattern, QueryPlan } from "./query/plan.ts";
import type { Documents } from "./documents.ts";
import type { Probe, Ranker, Selection } from "./ranker.ts";
import type { Hit, HitOptions, SearchOptions } from "./search_options.ts";

type Test = (document: number) => boolean;
type Restriction = Omit<Selection, "limit">;

function both(first: Test | undefined, second: Test | undefined): Test | undefined {
  return first && second ? (document) => first(document) && second(document) : first ?? second;
}

function remembered(test: Test): Test {
  const answers = new Map<number, boolean>();
  return (document) => {
    if (!answers.has(document)) answers.set(document, test(document));
    return answers.get(document)!;
  };
}

/** Runs planned queries: it restricts, ranks, and builds the hits. */
export class Searcher {
  readonly #documents: Documents;
  readonly #ranker: Ranker;

  constructor(documents: Documents, ranker: Ranker) {
    this.#documents = documents;
    this.#ranker = ranker;
  }

  /** Turns a ranker's merit back into a score. Adding 0 turns −0 into 0. */
  score(merit: number): number {
    return this.#ranker.sign * merit + 0;
  }

  /** `relevant` has the numbers of the documents that are known to be. */
  search(plan: QueryPlan, relevant: readonly number[], options: SearchOptions): Hit[] {
    const restriction = this.#restrict(plan, options.filter);
    const probe = () => ({ bag: bagOf(plan.counts), query: { boosts: plan.boosts, relevant } });
    if (options.feedback) {
      const feedback = resolveFeedback(options.feedback);
      const first = relevant.length > 0
        ? []
        : this.#ranker.rank(probe(), { limit: feedback.documents, ...restriction });
      const sources = [
        ...relevant.map((document) => ({ document, trust: 1 })),
        ...first.map(({ document }, rank) => ({ document, trust: 1 / (rank + 1) })),
      ];
      expandFrom(plan, this.#documents, sources, feedback);
    }
    return this.#hits(probe(), restriction, options);
  }

  similar(document: number, options: HitOptions): Hit[] {
    const accepts = both((other) => other !== document, this.#filter(options.filter));
    return this.#hits({ bag: bagOfDocument(this.#documents, document) }, { accepts }, options);
  }

  /** Every document that has a term of the plan or satisfies its condition. Without a plan, all match. */
  matches(plan: QueryPlan | undefined, filter: Filter | undefined): readonly number[] {
    const { within, accepts }: Restriction = plan ? this.#restrict(plan, filter) : { accepts: this.#filter(filter) };
    const candidates = within ?? (plan ? this.#withAnyTerm(plan) : livingDocuments(this.#documents.index));
    return accepts ? candidates.filter(accepts) : candidates;
  }

  /** The values of a metadata property among some documents, commonest first. */
  facet(documents: readonly number[], property: string): FacetCount[] {
    const valuesOf = this.#documents.index.property(property);
    const counts = new Map<Scalar, number>();
    for (const document of documents) {
      const values = valuesOf(document);
      for (const value of values.length > 1 ? new Set(values) : values) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return sortFacets(counts);
  }

  #withAnyTerm(plan: QueryPlan): number[] {
    const matcher = new Matcher(this.#documents, () => []);
    return matcher.list({ bits: matcher.withAny(plan.counts.keys()) });
  }

  #hits(probe: Probe, { within, accepts }: Restriction, options: HitOptions): Hit[] {
    const { index } = this.#documents;
    const { limit = 10, offset = 0 } = options;
    checkStored(options, index.fields);
    if (limit === 0) return [];
    const ranked = this.#ranker.rank(probe, { limit: offset + limit, within, accepts }).slice(offset);
    const hits = ranked.map(({ document, merit }): Hit => ({ id: index.id(document), score: this.score(merit) }));
    const storedAt = (rank: number) => {
      const { document } = ranked[rank];
      return { id: hits[rank].id, values: index.values(document), metadata: index.metadata(document) };
    };
    decorate(hits, storedAt, probe.bag.counts.keys(), this.#documents, options);
    if (options.explain) {
      const parts = this.#ranker.explain(probe, ranked.map(({ document }) => document));
      hits.forEach((hit, rank) => hit.explanation = shares(parts[rank], hit.score));
    }
    return hits;
  }

  #filter(filter: Filter | undefined): Test | undefined {
    return compileFilter(filter, this.#documents.index);
  }

  /** Evaluates the plan's condition, and adds to its terms the words that its patterns match. */
  #restrict(plan: QueryPlan, filter: Filter | undefined): Restriction {
    const passes = this.#filter(filter);
    if (plan.condition === undefined) return { accepts: passes };
    const matcher = new Matcher(this.#documents, (pattern) => this.#expand(pattern, plan));
    const matches = matcher.match(plan.condition);
    return { within: matcher.list(matches), accepts: both(passes, matches.confirms && remembered(matches.confirms)) };
  }

  #expand(pattern: Pattern, plan: QueryPlan): Iterable<TermKey> {
    const { index, analyzer } = this.#documents;
    const found = expandInIndex(pattern, index);
    for (const [key, edits] of plan.patterns.includes(pattern) ? found : []) {
      if (kindOf(key) === STOP_WORD || index.postings(key, EVERYWHERE).size === 0) continue;
      // A spelling scores as the word that it spells.
      plan.suggest(kindOf(key) === SPELLING ? analyzer.keyOfWord(textOf(key)) : key, 0.5 ** edits);
    }
    return found.keys();
  }
}
