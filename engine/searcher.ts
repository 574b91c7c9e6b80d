import { SPELLING, STOP_WORD } from "../text/term.ts";
import { bagOf } from "./bag.ts";
import type { Collection } from "./collection.ts";
import { checkId } from "./document.ts";
import { expandFrom, resolveFeedback } from "./feedback.ts";
import { checkFilter, compileTest, type Filter, valuesOf } from "./filter.ts";
import { checkStored, decorate, shares } from "./hits.ts";
import { EVERY_FIELD } from "./inverted_index.ts";
import { Matcher } from "./query/match.ts";
import { expandPattern } from "./query/patterns.ts";
import type { Pattern, QueryPlan } from "./query/plan.ts";
import type { Probe, Ranker, Selection } from "./ranker.ts";
import type { Hit, HitOptions, SearchOptions } from "./search_options.ts";

type Test = (document: number) => boolean;
type Restriction = Omit<Selection, "limit">;

function both(first: Test | undefined, second: Test | undefined): Test | undefined {
  return first && second ? (document) => first(document) && second(document) : first ?? second;
}

function remembered(test: Test): Test {
  const answers = new Map<number, boolean>();
  return (document) => answers.get(document) ?? answers.set(document, test(document)).get(document)!;
}

/** Runs planned queries on a collection: it restricts, ranks, and builds the hits. */
export class Searcher {
  readonly #collection: Collection;
  readonly #ranker: Ranker;

  constructor(collection: Collection, ranker: Ranker) {
    this.#collection = collection;
    this.#ranker = ranker;
  }

  /** Turns a ranker's merit back into a score. Adding 0 turns −0 into 0. */
  score(merit: number): number {
    return this.#ranker.sign * merit + 0;
  }

  search(plan: QueryPlan, options: SearchOptions): Hit[] {
    const collection = this.#collection, action = "use relevance feedback";
    const relevant = [...new Set(options.relevant?.map((id) => collection.numberOf(checkId(action, id), action)))];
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
      expandFrom(plan, collection, sources, feedback);
    }
    return this.#hits(probe(), restriction, options);
  }

  similar(document: number, options: HitOptions): Hit[] {
    const accepts = both((other) => other !== document, this.#filter(options.filter));
    return this.#hits({ bag: this.#collection.bagOf(document) }, { accepts }, options);
  }

  /** Every document that has a term of the plan or satisfies its condition. An empty query matches all. */
  matches(plan: QueryPlan | undefined, filter: Filter | undefined): readonly number[] {
    const collection = this.#collection;
    let { within, accepts }: Restriction = plan ? this.#restrict(plan, filter) : { accepts: this.#filter(filter) };
    if (plan && within === undefined) {
      const matcher = new Matcher(collection, () => []);
      const terms = Array.from(plan.counts.keys(), (key) => collection.index.terms.findKey(key));
      within = matcher.list({ bits: matcher.withAny(terms) });
    }
    within ??= collection.livingDocuments();
    return accepts ? within.filter(accepts) : within;
  }

  #hits(probe: Probe, { within, accepts }: Restriction, options: HitOptions): Hit[] {
    const collection = this.#collection, { limit = 10, offset = 0 } = options;
    checkStored(options, collection.fields);
    if (limit === 0) return [];
    const ranked = this.#ranker.rank(probe, { limit: offset + limit, within, accepts }).slice(offset);
    const hits = ranked.map(({ document, merit }): Hit => ({ id: collection.ids[document], score: this.score(merit) }));
    decorate(hits, (rank) => collection.document(ranked[rank].document), probe.bag.counts.keys(), collection, options);
    if (options.explain) {
      const parts = this.#ranker.explain(probe, ranked.map(({ document }) => document));
      hits.forEach((hit, rank) => hit.explanation = shares(parts[rank], hit.score));
    }
    return hits;
  }

  #filter(filter: Filter | undefined): Test | undefined {
    if (filter === undefined) return undefined;
    const { ids, metadata, fields } = this.#collection;
    const tests = checkFilter(filter, fields.map(({ name }) => name)).map((t) => [t.property, compileTest(t)] as const);
    return (d) => tests.every(([property, passes]) => passes(valuesOf(ids[d], metadata.get(d), property)));
  }

  /** Evaluates the plan's condition, and adds to its terms the words that its patterns match. */
  #restrict(plan: QueryPlan, filter: Filter | undefined): Restriction {
    const passes = this.#filter(filter);
    if (plan.condition === undefined) return { accepts: passes };
    const matcher = new Matcher(this.#collection, (pattern) => this.#expand(pattern, plan));
    const matches = matcher.match(plan.condition);
    return { within: matcher.list(matches), accepts: both(passes, matches.confirms && remembered(matches.confirms)) };
  }

  #expand(pattern: Pattern, plan: QueryPlan): Iterable<number> {
    const { index, analyzer } = this.#collection, { terms } = index;
    const found = expandPattern(pattern, terms);
    for (const [term, edits] of plan.patterns.includes(pattern) ? found : []) {
      const kind = terms.kinds[term];
      if (kind === STOP_WORD || index.read(term, EVERY_FIELD) === 0) continue;
      // A spelling scores as the word that it spells.
      plan.suggest(kind === SPELLING ? analyzer.keyOfWord(terms.text(term)) : terms.key(term), 0.5 ** edits);
    }
    return found.keys();
  }
}
