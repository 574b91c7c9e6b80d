import { LIMITS, overLimit } from "../../../core/limits.ts";
import type { Analyzer } from "../../../text/analyzer.ts";
import type { Synonyms } from "../../../text/synonyms.ts";
import { kindOf, SUB_WORD, textOf, WORD } from "../../../text/term.ts";
import type { Field } from "../../document.ts";
import type { SearchOptions } from "../search_options.ts";
import { beginningsOf } from "./guesses.ts";
import { isBare, OperatorReader, withOpenEnd } from "./operators.ts";
import { parseQuery, QuerySyntaxError } from "./parse.ts";
import { QueryPlan } from "./plan.ts";
import { isFoundByCharacters, isPlain, type QueryWord, weighTerms, wordsOf } from "./words.ts";

/** A word that is being typed counts partly as itself, and partly as all that it begins. */
const AS_ITSELF = 0.5;
const AS_BEGINNING = 0.6;
/** In a query of up to this many words, two neighbours may be one word that was typed open: `log in`. */
const MOST_WORDS_TO_CLOSE = 3;
/** Two words, or a word and a number either way round. Two numbers would make a third. */
const CLOSABLE = /^(?:[a-z]+ [a-z\d]+|\d+ [a-z]+)$/i;
/** No word of a text this short can pass the limit, even where a sign such as ㎏ is spelt out. */
const SAFE_LENGTH = LIMITS.termLength / 10;
/** A longer query is a passage, which has enough words that are known. */
const MOST_WORDS_TO_FORGIVE = 16;

/** Turns query text into plans. */
export class Planner {
  readonly #analyzer: Analyzer;
  readonly #synonyms: Synonyms;
  readonly #fields: readonly Field[];

  constructor(analyzer: Analyzer, synonyms: Synonyms, fields: readonly Field[]) {
    this.#analyzer = analyzer;
    this.#synonyms = synonyms;
    this.#fields = fields;
  }

  plan(query: string, options: SearchOptions): QueryPlan {
    const { prefix = false, expand } = options;
    if (query.length > LIMITS.queryLength && !prefix) {
      throw overLimit("search", "the query's length", query.length, LIMITS.queryLength);
    }
    const plan = this.#read(query.slice(0, LIMITS.queryLength), options);
    plan.needsAllWords = options.match === "all";
    plan.isUnfinished = prefix;
    // Operators and verbatim terms ask for exact answers.
    const { forgive = !this.#analyzer.isVerbatim } = options;
    plan.isForgiving = forgive && plan.condition === undefined && plan.words.length <= MOST_WORDS_TO_FORGIVE;
    for (const word in expand) this.#suggest(plan, word, expand[word]);
    return plan;
  }

  #read(query: string, options: SearchOptions): QueryPlan {
    const { syntax, prefix = false } = options;
    try {
      return (syntax ? this.#readOperators(query, options) : undefined) ?? this.#readProse(query, prefix);
    } catch (error) {
      // What is half typed need not parse yet.
      if (!prefix || !(error instanceof QuerySyntaxError || error instanceof RangeError)) throw error;
      return this.#readProse(error instanceof RangeError ? query.slice(0, SAFE_LENGTH) : query, prefix);
    }
  }

  /** Nothing if the query has no operators. */
  #readOperators(query: string, { prefix, match }: SearchOptions): QueryPlan | undefined {
    // Without the text a phrase would be refused.
    const text = prefix && !this.#fields.every(({ stored }) => stored) ? query.replace(/["“”]/g, " ") : query;
    const parsed = parseQuery(text, this.#fields.map(({ name }) => name));
    if (isBare(parsed)) return undefined;
    const reader = new OperatorReader(this.#analyzer, this.#synonyms, match === "all" ? "and" : "or");
    const condition = reader.read(prefix && /[\p{L}\p{N}]$/u.test(text) ? withOpenEnd(parsed) : parsed);
    const plan = this.#readProse(reader.wantedTexts.join("\n"), false);
    plan.condition = condition;
    for (const pattern of reader.wantedPatterns) plan.expansions.push({ patterns: [pattern], weight: 1 });
    return plan;
  }

  #readProse(text: string, isUnfinished: boolean): QueryPlan {
    const analyzer = this.#analyzer;
    const occurrences = analyzer.occurrences(text);
    const words = wordsOf(text, occurrences, isUnfinished);
    const synonyms = this.#synonyms.find(text, occurrences);
    const plan = new QueryPlan({ text, occurrences, words, synonyms, analyzer });
    if (isUnfinished) this.#openLastWord(plan);
    if (analyzer.options.subWords) this.#closeNeighbours(plan);
    for (const word of words) {
      const factor = word.beginnings === undefined ? 1 : AS_ITSELF;
      if (isPlain(word)) plan.add(word.key, 1);
      else this.#add(plan, word, factor);
    }
    for (const synonym of synonyms) this.#suggest(plan, synonym.text, synonym.weight);
    return plan;
  }

  #add(plan: QueryPlan, word: QueryWord, factor: number): void {
    weighTerms(word, (key, share) => {
      plan.add(key, factor * share);
      if (key === word.key) plan.boostsOfVariants.set(key, factor * (1 - share));
    });
  }

  /** Characters and pairs find unfinished Chinese already. */
  #openLastWord(plan: QueryPlan): void {
    const { text } = plan.reading;
    const last = plan.words.at(-1);
    if (last === undefined || isFoundByCharacters(last) || /\s/.test(text.slice(last.end))) return;
    last.beginnings = beginningsOf(this.#analyzer, text.slice(last.start, last.end));
    plan.expansions.push({ patterns: last.beginnings, weight: AS_BEGINNING });
  }

  /** Lets `wi fi` find `WiFi`. */
  #closeNeighbours({ reading: { text, occurrences, words } }: QueryPlan): void {
    if (words.length > MOST_WORDS_TO_CLOSE) return;
    const typed = occurrences.filter(({ inSequence, kind }) => inSequence && kind !== SUB_WORD);
    for (let i = 1; i < typed.length; i++) {
      const { start } = typed[i - 1];
      const { end } = typed[i];
      const open = text.slice(start, end);
      if (!CLOSABLE.test(open)) continue;
      const key = this.#analyzer.keyOfWord(open.replace(" ", ""));
      const closed = { key, kind: WORD, inSequence: false, isVariant: true, isBroader: false, start, end };
      for (const word of words.filter((word) => word.start >= start && word.end <= end)) word.forms.push(closed);
    }
  }

  /** Adds the terms of a synonym. Its single characters are left out: alone they mean something else. */
  #suggest(plan: QueryPlan, text: string, weight: number): void {
    for (const word of wordsOf(text, this.#analyzer.occurrences(text), false)) {
      weighTerms(word, (key, share) => {
        const isCharacter = kindOf(key) === SUB_WORD && [...textOf(key)].length === 1;
        if (!isCharacter || text.length === 1) plan.suggest(key, weight * share);
        if (key === word.key && !plan.boostsOfVariants.has(key)) plan.boostsOfVariants.set(key, weight * (1 - share));
      });
    }
  }
}
