import type { TermKey } from "../../../text/term.ts";
import { type Condition, joined, type Pattern } from "./conditions.ts";
import {
  countedCondition,
  countedUnits,
  isShortRun,
  isTwoWords,
  type Reading,
  smallUnits,
  type Unit,
  wholeCondition,
} from "./held.ts";
import { isPlain, type QueryWord } from "./words.ts";

/** The words that some patterns match, which score together as one word. */
export interface Expansion {
  readonly patterns: readonly Pattern[];
  readonly weight: number;
}

/** A query in terms, with no reference to any index. The local engine and OpenSearch both run it. */
export class QueryPlan {
  /** The words that score. */
  readonly reading: Reading;
  /** The terms that score, with their counts. */
  readonly counts: Map<TermKey, number> = new Map();
  /** A factor on each term's weight. */
  readonly boosts: Map<TermKey, number> = new Map();
  /** What a word's own term gains where its variants are not read, as in a latent space. */
  readonly boostsOfVariants: Map<TermKey, number> = new Map();
  readonly expansions: Expansion[] = [];
  /** What the operators of the query language ask for. A query without any has none. */
  condition?: Condition;
  needsAllWords = false;
  /** Whether it is being typed. */
  isUnfinished = false;
  /** Whether what the corpus lacks may be guessed at. */
  isForgiving = false;
  #hasSuggestions = false;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  get words(): readonly QueryWord[] {
    return this.reading.words;
  }

  /** Whether each term that scores is a whole word of the query, so that any document with one is counted. */
  get hasOnlyWords(): boolean {
    return !this.#hasSuggestions && this.words.every(isPlain);
  }

  /** Adds one occurrence of a term. Its boost is the mean of their weights. */
  add(key: TermKey, weight: number): void {
    const count = this.counts.get(key) ?? 0;
    this.boosts.set(key, count === 0 ? weight : (this.boosts.get(key)! * count + weight) / (count + 1));
    this.counts.set(key, count + 1);
  }

  /** Adds a term that the user did not write, unless it is there already with more weight. */
  suggest(key: TermKey, boost: number): void {
    if (!this.counts.has(key)) this.counts.set(key, 1);
    this.boosts.set(key, Math.max(boost, this.boosts.get(key) ?? 0));
    this.#hasSuggestions = true;
  }

  /** What a hit must satisfy. Without it, a document is a hit if it has any term that scores. */
  required(): Condition | undefined {
    return this.condition ?? (this.needsAllWords ? this.#holdsWords(true) : undefined);
  }

  /** What a document must satisfy to be counted. A hit that does not is approximate. */
  counted(): Condition {
    return this.condition ?? this.#holdsWords(false);
  }

  #holdsWords(forgiving: boolean): Condition {
    const { reading, words } = this;
    const isLoose = (unit: Unit) => forgiving && isTwoWords(unit);
    if (isShortRun(reading) && !isLoose(words)) return wholeCondition(reading);
    const units = countedUnits(words)
      .flatMap((unit) => isLoose(unit) ? smallUnits(unit) : [unit])
      .map((unit) => countedCondition(reading, unit, forgiving));
    return joined(this.needsAllWords && units.length > 0 ? "and" : "or", units);
  }
}
