import type { TermKey } from "../../text/term.ts";
import { bagOf } from "./bag.ts";
import { bonusesOf } from "./bonuses.ts";
import type { Documents } from "./documents.ts";
import { forgive, membersOf, unionOf } from "./forgive.ts";
import type { Marks } from "./highlights.ts";
import type { Condition } from "./query/conditions.ts";
import { Matcher, type Test } from "./query/match.ts";
import type { QueryPlan } from "./query/plan.ts";
import { faintTermsOf } from "./query/words.ts";
import type { ListKeeper, Probe, Selection } from "./ranker.ts";

export type Restriction = Omit<Selection, "limit">;

export function both(first: Test | undefined, second: Test | undefined): Test | undefined {
  if (first === undefined || second === undefined) return first ?? second;
  return (document) => first(document) && second(document);
}

function remembered(test: Test): Test {
  const answers = new Map<number, boolean>();
  return (document) => {
    if (!answers.has(document)) answers.set(document, test(document));
    return answers.get(document)!;
  };
}

/** One plan as it meets one index. */
export class QueryRun {
  readonly plan: QueryPlan;
  readonly #documents: Documents;
  readonly #matcher: Matcher;
  #counted?: Condition;

  constructor(plan: QueryPlan, documents: Documents, keeper?: ListKeeper) {
    this.plan = plan;
    this.#matcher = new Matcher(documents, keeper);
    this.#documents = documents;
  }

  /** Adds guesses for the words that the index lacks, if the plan allows. */
  forgive(): this {
    if (this.plan.isForgiving) forgive(this.plan, this.#documents, this.#matcher);
    return this;
  }

  probe(relevant: readonly number[]): Probe {
    const { plan } = this;
    const unions = plan.expansions.map((expansion) => unionOf(expansion, this.#documents));
    const bonuses = () => bonusesOf(plan, this.#documents, this.#matcher);
    const { counts, boosts, boostsOfVariants } = plan;
    return { bag: bagOf(counts), query: { boosts, boostsOfVariants, relevant, unions, bonuses } };
  }

  /** Which documents may be hits, among those that pass a filter. */
  restriction(passes: Test | undefined): Restriction {
    const condition = this.plan.required();
    if (condition === undefined) return { accepts: passes };
    const matches = this.#matcher.match(condition);
    const confirms = matches.confirms && remembered(matches.confirms);
    return { within: this.#matcher.list(matches), accepts: both(passes, confirms) };
  }

  /** All the documents that are counted, among those that pass a filter. */
  counted(passes: Test | undefined): number[] {
    const matches = this.#matcher.match(this.plan.counted());
    const candidates = this.#matcher.list(matches);
    const accepts = both(passes, matches.confirms);
    return accepts === undefined ? candidates : candidates.filter((document) => accepts(document));
  }

  /** Whether a hit is counted. */
  counts(document: number): boolean {
    if (this.plan.condition !== undefined) return true;
    this.#counted ??= this.plan.counted();
    return this.#matcher.satisfies(this.#counted, document);
  }

  marks(): Marks {
    const { counts, expansions, words } = this.plan;
    const matched: TermKey[] = expansions.flatMap(({ patterns }) => [...membersOf(patterns, this.#documents).keys()]);
    const faint = faintTermsOf(words);
    for (const key of matched) faint.delete(key);
    return { keys: [...counts.keys(), ...matched], faint };
  }
}
