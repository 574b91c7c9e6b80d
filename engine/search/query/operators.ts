// From the parsed query language to a condition.
import { LIMITS, overLimit } from "../../../core/limits.ts";
import type { Analyzer } from "../../../text/analyzer.ts";
import { isUnspacedAt } from "../../../text/character_terms.ts";
import type { Synonyms } from "../../../text/synonyms.ts";
import { WORD } from "../../../text/term.ts";
import { type Condition, joined, type Pattern, patternOf, termCondition, textCondition } from "./conditions.ts";
import type { Leaf, Syntax } from "./parse.ts";

const MOST_SYNONYMS = 32;

/** Whether a query has nothing but words. */
export function isBare(node: Syntax): boolean {
  return node.type === "run" ? node.children.every(isBare) : node.type === "word" && node.field === undefined;
}

/** The same query, in which the last word may also be the beginning of a word. */
export function withOpenEnd(node: Syntax): Syntax {
  if (node.type === "not") return { type: "not", child: withOpenEnd(node.child) };
  if ("children" in node) return { ...node, children: node.children.with(-1, withOpenEnd(node.children.at(-1)!)) };
  return node.type === "word" ? { type: "or", children: [node, { ...node, type: "prefix" }] } : node;
}

/** Reads one query. What is under no NOT is wanted, and scores. */
export class OperatorReader {
  readonly wantedTexts: string[] = [];
  readonly wantedPatterns: Pattern[] = [];
  readonly #analyzer: Analyzer;
  readonly #synonyms: Synonyms;
  /** What words side by side mean. */
  readonly #runType: "and" | "or";
  #patterns = 0;

  constructor(analyzer: Analyzer, synonyms: Synonyms, runType: "and" | "or") {
    this.#analyzer = analyzer;
    this.#synonyms = synonyms;
    this.#runType = runType;
  }

  read(root: Syntax): Condition {
    const condition = this.#condition(root, true) ?? joined("or", []);
    if (this.#patterns > LIMITS.queryPatterns) {
      throw overLimit("search", "the number of words with * or ~", this.#patterns, LIMITS.queryPatterns);
    }
    return condition;
  }

  /** Nothing if the node has no terms. */
  #condition(node: Syntax, isWanted: boolean): Condition | undefined {
    if (node.type === "not") {
      const child = this.#condition(node.child, !isWanted);
      return child && { type: "not", child };
    }
    if (!("children" in node)) return this.#leaf(node, isWanted);
    const telling = node.type === "run" ? node.children.filter((child) => !this.#isStopWord(child)) : [];
    const nodes = telling.length > 0 ? telling : node.children;
    const children = nodes.flatMap((child) => this.#condition(child, isWanted) ?? []);
    return children.length > 0 ? joined(node.type === "run" ? this.#runType : node.type, children) : undefined;
  }

  /** One in capitals is a name. */
  #isStopWord(node: Syntax): boolean {
    return node.type === "word" && this.#analyzer.isStopWord(node.text) && !/^[A-Z]{2,4}$/.test(node.text);
  }

  #leaf(leaf: Leaf, isWanted: boolean): Condition | undefined {
    const { text, field } = leaf;
    // In 用gz*, only the Latin letters are a prefix.
    const mixed = leaf.type === "prefix" ? /^(.*\p{Ideographic})([!-~]+)$/u.exec(text) : null;
    if (mixed !== null) {
      const parts: Leaf[] = [{ type: "word", text: mixed[1], field }, { ...leaf, text: mixed[2] }];
      return joined("and", parts.flatMap((part) => this.#leaf(part, isWanted) ?? []));
    }
    const ways: Condition[] = [];
    if (leaf.type === "prefix" || leaf.type === "fuzzy") ways.push(this.#pattern(leaf, isWanted));
    // Chinese text is there to be seen even where no word begins with it.
    if (leaf.type !== "prefix" || isUnspacedAt(text, 0)) ways.push(...this.#spellings(leaf, isWanted));
    return ways.length > 0 ? joined("or", ways) : undefined;
  }

  #pattern(leaf: Leaf, isWanted: boolean): Pattern {
    const word = this.#analyzer.normalize(leaf.text);
    const pattern = leaf.type === "fuzzy"
      ? patternOf("fuzzy", word, leaf.distance ?? Math.min(2, Math.floor(word.length / 3)))
      : patternOf("prefix", word);
    const placed = { ...pattern, field: leaf.field };
    this.#patterns++;
    if (isWanted) this.wantedPatterns.push(placed);
    return placed;
  }

  /** The text as it is written and, outside quotes, its synonyms and its other forms. */
  #spellings({ type, text, field }: Leaf, isWanted: boolean): Condition[] {
    if (isWanted) this.wantedTexts.push(text);
    const analyzer = this.#analyzer;
    const occurrences = type === "word" ? analyzer.occurrences(text) : [];
    const synonyms = this.#synonyms.find(text, occurrences)
      .filter(({ equivalent }) => equivalent)
      .slice(0, MOST_SYNONYMS)
      .map((synonym) => text.slice(0, synonym.start) + synonym.text + text.slice(synonym.end));
    const written = [text, ...synonyms]
      .map((spelling) => textCondition(analyzer, spelling, type === "phrase", field))
      .filter(({ keys }) => keys.length > 0);
    const forms = occurrences
      .filter((term) =>
        term.isVariant && !term.isBroader && term.kind === WORD && term.end - term.start === text.length
      )
      .map(({ key }) => ({ ...termCondition(key), field }));
    return [...written, ...forms];
  }
}
