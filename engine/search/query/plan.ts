import { LIMITS, overLimit } from "../../../core/limits.ts";
import { show } from "../../../core/options.ts";
import type { Analyzer, Occurrence } from "../../../text/analyzer.ts";
import { classAt, HAN } from "../../../text/characters.ts";
import type { Synonyms } from "../../../text/synonyms.ts";
import { SPELLING, STOP_WORD, SUB_WORD, type TermKey, WORD } from "../../../text/term.ts";
import type { Field } from "../../document.ts";
import { type Leaf, parseQuery, type Syntax } from "./parse.ts";

/** Every word that begins with `text`, or that is within `distance` edits of it. */
export interface Pattern {
  readonly type: "prefix" | "fuzzy";
  readonly text: string;
  readonly distance: number;
  /** The kinds of term that it is tried on. */
  readonly kinds: readonly number[];
  readonly field?: number;
}

/** Holds where one field has all of `keys` and, if it has several links, `sequence` without a gap. */
export interface TextCondition {
  readonly type: "text";
  readonly keys: readonly TermKey[];
  readonly sequence: readonly TermKey[];
  /** As the user wrote it. */
  readonly text: string;
  readonly quoted: boolean;
  readonly field?: number;
}

/** Whether a condition's sequence is to be checked. That takes the text, so a phrase in quotes is refused without it. */
export function checkPhrase({ text, quoted, sequence, field }: TextCondition, fields: readonly Field[]): boolean {
  const isStored = fields.every(({ stored }, f) => stored || (field !== undefined && f !== field));
  if (quoted && !isStored) throw new TypeError(`Cannot search for the phrase ${show(text)}: the text is not stored`);
  return isStored && sequence.length > 1;
}

/** What a document must satisfy. */
export type Condition =
  | TextCondition
  | Pattern
  | { readonly type: "and" | "or"; readonly children: readonly Condition[] }
  | { readonly type: "not"; readonly child: Condition };

/** A query in terms, with no reference to any index. The local engine and OpenSearch both run it. */
export class QueryPlan {
  /** The terms that score, with their counts. */
  readonly counts: Map<TermKey, number> = new Map();
  /** A factor on each term's weight. */
  readonly boosts: Map<TermKey, number> = new Map();
  /** The patterns that score. */
  readonly patterns: Pattern[] = [];
  /** Without one, a document matches if it has any term that scores. */
  condition?: Condition;

  /** Adds a term that the user did not write, unless it is there already with more weight. */
  suggest(key: TermKey, boost: number): void {
    if (!this.counts.has(key)) this.counts.set(key, 1);
    this.boosts.set(key, Math.max(boost, this.boosts.get(key) ?? 0));
  }
}

/** Turns query text into plans. */
export class Planner {
  readonly #analyzer: Analyzer;
  readonly #synonyms: Synonyms;
  readonly #fields: readonly string[];

  constructor(analyzer: Analyzer, synonyms: Synonyms, fields: readonly string[]) {
    this.#analyzer = analyzer;
    this.#synonyms = synonyms;
    this.#fields = fields;
  }

  plan(query: string, syntax = false, expand?: Readonly<Record<string, number>>): QueryPlan {
    const plan = this.#read(query, syntax);
    for (const word in expand) this.#suggest(plan, word, expand[word]);
    return plan;
  }

  #read(query: string, syntax: boolean): QueryPlan {
    if (query.length > LIMITS.queryLength) {
      throw overLimit("search", "the query's length", query.length, LIMITS.queryLength);
    }
    const plan = new QueryPlan();
    const parsed = syntax ? parseQuery(query, this.#fields) : undefined;
    if (parsed === undefined || isBare(parsed)) {
      this.#score(plan, query);
      return plan;
    }
    const wanted: string[] = [], patterns: Pattern[] = [];
    plan.condition = this.#condition(parsed, true, (leaf, isWanted) => {
      if (typeof leaf !== "string") patterns.push(leaf);
      if (isWanted) typeof leaf === "string" ? wanted.push(leaf) : plan.patterns.push(leaf);
    }) ?? { type: "or", children: [] };
    if (patterns.length > LIMITS.queryPatterns) {
      throw overLimit("search", "the number of words with * or ~", patterns.length, LIMITS.queryPatterns);
    }
    this.#score(plan, wanted.join("\n"));
    return plan;
  }

  #score(plan: QueryPlan, text: string): void {
    const occurrences = this.#analyzer.occurrences(text);
    for (const { key, kind } of withoutStopWords(occurrences, text.length)) {
      plan.counts.set(key, (plan.counts.get(key) ?? 0) + 1);
      plan.boosts.set(key, kindWeight(key, kind));
    }
    for (const synonym of this.#synonyms.find(text, occurrences)) this.#suggest(plan, synonym.text, synonym.weight);
  }

  /** Adds the terms of a synonym. Its single characters are left out: alone they mean something else. */
  #suggest(plan: QueryPlan, text: string, weight: number): void {
    for (const { key, kind, inSequence } of withoutStopWords(this.#analyzer.occurrences(text), text.length)) {
      if (kind !== SUB_WORD || !inSequence || text.length === 1) plan.suggest(key, weight * kindWeight(key, kind));
    }
  }

  /** The condition of a node, or nothing if it has no terms. `meet` learns of each leaf, and whether it is wanted. */
  #condition(
    node: Syntax,
    wanted: boolean,
    meet: (leaf: string | Pattern, wanted: boolean) => void,
  ): Condition | undefined {
    if (node.type === "not") {
      const child = this.#condition(node.child, !wanted, meet);
      return child && { type: "not", child };
    }
    if (!("children" in node)) return this.#leaf(node, (leaf) => meet(leaf, wanted));
    let children = node.children.flatMap((child) => this.#condition(child, wanted, meet) ?? []);
    const others = node.type === "run" ? children.filter((child) => !this.#isStopWord(child)) : [];
    if (others.length > 0) children = others;
    return children.length > 1 ? { type: node.type === "and" ? "and" : "or", children } : children[0];
  }

  #isStopWord(condition: Condition): boolean {
    return condition.type === "text" && !condition.quoted && this.#analyzer.isStopWord(condition.text);
  }

  #leaf(leaf: Leaf, meet: (leaf: string | Pattern) => void): Condition | undefined {
    const { text, field } = leaf;
    const children: Condition[] = [];
    // In 用gz*, only the Latin letters are a prefix.
    const [, chinese, latin] = leaf.type === "prefix" && /^(.*\p{Ideographic})([!-~]+)$/u.exec(text) || [];
    if (latin) {
      const parts = [
        this.#leaf({ type: "word", text: chinese!, field }, meet),
        this.#leaf({ ...leaf, text: latin }, meet),
      ];
      return { type: "and", children: parts.filter((part) => part !== undefined) };
    }
    if (leaf.type === "prefix" || leaf.type === "fuzzy") {
      const word = this.#analyzer.normalize(text);
      const distance = leaf.type === "fuzzy" ? leaf.distance ?? Math.min(2, Math.floor(word.length / 3)) : 0;
      // Only a whole compound, which is a sub-word, holds punctuation.
      const kinds = [WORD, STOP_WORD, SPELLING, .../[^\p{L}\p{N}]/u.test(word) ? [SUB_WORD] : []];
      const pattern = { type: leaf.type, text: word, distance, kinds, field };
      children.push(pattern), meet(pattern);
    }
    // Chinese text is there to be seen even where no word begins with it.
    if (leaf.type !== "prefix" || classAt(text, 0) === HAN) {
      meet(text);
      const synonyms = leaf.type === "word" ? this.#synonyms.find(text, this.#analyzer.occurrences(text)) : [];
      const variants = synonyms.filter((s) => s.equivalent).map((s) =>
        text.slice(0, s.start) + s.text + text.slice(s.end)
      );
      for (const variant of [text, ...variants.slice(0, 32)]) {
        const condition = this.#text(variant, leaf.type === "phrase", field);
        if (condition.keys.length > 0) children.push(condition);
      }
    }
    return children.length > 1 ? { type: "or", children } : children[0];
  }

  #text(text: string, quoted: boolean, field: number | undefined): TextCondition {
    const sequence = this.#analyzer.sequence(text);
    const isPair = (o: Occurrence) => o.kind === SUB_WORD && !o.inSequence && classAt(text, o.start) === HAN;
    const pairs = this.#analyzer.occurrences(text).filter(isPair).map(({ key }) => key);
    const isOnePair = pairs.length === 1 && sequence.length === 2;
    if (isOnePair) return { type: "text", keys: pairs, sequence: [], text, quoted, field };
    return { type: "text", keys: [...new Set([...pairs, ...sequence])], sequence, text, quoted, field };
  }
}

/** What a term counts for in a query. A whole compound counts least, since its parts already count in full. */
function kindWeight(key: TermKey, kind: number): number {
  return kind !== SUB_WORD ? 1 : classAt(key, 1) === HAN ? 0.5 : 0.25;
}

/** Whether a query has nothing but words. */
function isBare(node: Syntax): boolean {
  return node.type === "run" ? node.children.every(isBare) : node.type === "word" && node.field === undefined;
}

/** Drops stop words and the characters inside them, if any other word remains. */
function withoutStopWords(occurrences: readonly Occurrence[], length: number): Occurrence[] {
  const terms = occurrences.filter(({ kind }) => kind !== SPELLING);
  if (!terms.some(({ kind }) => kind === STOP_WORD) || !terms.some(({ kind }) => kind === WORD)) return terms;
  const stopped = new Uint8Array(length);
  for (const { kind, start, end } of terms) if (kind === STOP_WORD) stopped.fill(1, start, end);
  return terms.filter(({ kind, start, end }) =>
    kind === WORD || (kind === SUB_WORD && stopped.subarray(start, end).includes(0))
  );
}
