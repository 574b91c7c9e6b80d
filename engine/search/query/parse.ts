import { LIMITS, overLimit } from "../../../core/limits.ts";
import { show } from "../../../core/options.ts";

/** A word, phrase or pattern of a query. `field` is the number of the field that it is confined to. */
export type Leaf =
  | { readonly type: "word" | "phrase" | "prefix"; readonly text: string; readonly field?: number }
  | { readonly type: "fuzzy"; readonly text: string; readonly distance?: number; readonly field?: number };

/** A parsed query. A `run` is items side by side, which are ORed and bind more tightly than any operator. */
export type Syntax =
  | Leaf
  | { readonly type: "and" | "or" | "run"; readonly children: readonly Syntax[] }
  | { readonly type: "not"; readonly child: Syntax };

/**
 * A mistake in a query that was read with `syntax: true`.
 *
 * ```ts
 * import { createPipeline, QuerySyntaxError } from "@wenmai/wenmai";
 *
 * try {
 *   createPipeline().search("(tea", { syntax: true });
 * } catch (error) {
 *   if (error instanceof QuerySyntaxError) console.log(error.message);
 * }
 * ```
 */
export class QuerySyntaxError extends SyntaxError {
  /** Always `"QuerySyntaxError"`. */
  override name = "QuerySyntaxError";
  /** Where the mistake is, as a UTF-16 offset into the query. */
  readonly position: number;

  /** `problem` says what is wrong at `position`. */
  constructor(query: string, position: number, problem: string) {
    const place = position < query.length ? `at ${show(query.slice(position, position + 20))}` : "at its end";
    super(`Cannot parse the query: ${problem} (position ${position}, ${place})`);
    this.position = position;
  }
}

interface Token {
  type: "AND" | "OR" | "NOT" | "(" | ")" | "field" | "phrase" | "word" | "end";
  text: string;
  at: number;
}

const PHRASE = /["“](?<phrase>[^"“”]*)(?<endQuote>["”]?)/u;
/** A name and a colon, but not those of `https://` or `std::`. */
const FIELD = /(?<field>[\p{L}_][\p{L}\p{N}_.-]{0,63}):(?![/:])/u;
const WORD = /[^\s()（）"“]+/u;
const TOKEN = new RegExp(`(?<open>[(（])|(?<close>[)）])|${PHRASE.source}|${FIELD.source}|${WORD.source}`, "gu");
const ITEM_STARTS: readonly Token["type"][] = ["(", "field", "phrase", "word"];

function tokenOf(query: string, match: RegExpExecArray): Token {
  const { 0: text, index: at } = match;
  const { open, close, phrase, endQuote, field } = match.groups!;
  if (open) return { type: "(", text, at };
  if (close) return { type: ")", text, at };
  if (field) return { type: "field", text: field, at };
  if (text === "AND" || text === "OR" || text === "NOT") return { type: text, text, at };
  if (phrase === undefined) return { type: "word", text, at };
  if (!endQuote) throw new QuerySyntaxError(query, at, "this quotation mark is never closed");
  return { type: "phrase", text: phrase, at };
}

/** Parses the query language. From loosest to tightest: OR; AND and NOT; items side by side. */
export function parseQuery(query: string, fields: readonly string[]): Syntax {
  return new Parser(query, fields).parse();
}

function group(type: "and" | "or" | "run", children: Syntax[]): Syntax {
  return children.length > 1 ? { type, children } : children[0];
}

/** A method for each rule of the grammar. `field` is the one that an enclosing `name:` has chosen. */
class Parser {
  readonly #query: string;
  readonly #fields: readonly string[];
  readonly #tokens: Token[];
  #taken = 0;
  #depth = 0;

  constructor(query: string, fields: readonly string[]) {
    this.#query = query;
    this.#fields = fields;
    this.#tokens = Array.from(query.matchAll(TOKEN), (match) => tokenOf(query, match));
    this.#tokens.push({ type: "end", text: "", at: query.length });
  }

  parse(): Syntax {
    if (this.#take("end")) return { type: "run", children: [] };
    const parsed = this.#alternatives();
    if (!this.#take("end")) throw this.#mistake("this parenthesis was never opened");
    return parsed;
  }

  #alternatives(field?: number): Syntax {
    const children = [this.#conjunction(field)];
    while (this.#take("OR")) children.push(this.#conjunction(field));
    return group("or", children);
  }

  #conjunction(field?: number): Syntax {
    const children = [this.#negation(field)];
    while (this.#take("AND") || this.#next.type === "NOT") children.push(this.#negation(field));
    return group("and", children);
  }

  #negation(field?: number): Syntax {
    if (this.#take("NOT")) return { type: "not", child: this.#nested(() => this.#negation(field)) };
    const children = [this.#item(field)];
    while (ITEM_STARTS.includes(this.#next.type)) children.push(this.#item(field));
    return group("run", children);
  }

  #item(outerField?: number): Syntax {
    const field = this.#field() ?? outerField;
    const token = this.#next;
    if (this.#take("phrase")) return { type: "phrase", text: token.text, field };
    if (this.#take("word")) return this.#word(token, field);
    if (!this.#take("(")) throw this.#mistake("a word, a phrase or an opening parenthesis is missing");
    const inner = this.#nested(() => this.#alternatives(field));
    if (!this.#take(")")) throw this.#mistake("this parenthesis is never closed", token);
    return inner;
  }

  #field(): number | undefined {
    const token = this.#next;
    if (!this.#take("field")) return undefined;
    const field = this.#fields.indexOf(token.text);
    if (field >= 0) return field;
    const names = this.#fields.map(show).join(", ");
    throw this.#mistake(`the searched fields are ${names}; metadata needs a filter`, token);
  }

  #word(token: Token, field?: number): Leaf {
    const mark = /(?:\*|~(\d{0,3}))$/.exec(token.text);
    if (!mark) return { type: "word", text: token.text, field };
    const [sign, edits] = mark;
    const text = token.text.slice(0, mark.index);
    if (text === "") throw this.#mistake(`${sign[0]} must follow a word`, token);
    if (sign === "*") return { type: "prefix", text, field };
    if (Number(edits) > 2) throw this.#mistake("~ allows at most 2 edits", token);
    return { type: "fuzzy", text, distance: edits ? Number(edits) : undefined, field };
  }

  #nested(parse: () => Syntax): Syntax {
    this.#depth++;
    if (this.#depth > LIMITS.queryDepth) {
      throw overLimit("parse the query", "its nesting", this.#depth, LIMITS.queryDepth);
    }
    const parsed = parse();
    this.#depth--;
    return parsed;
  }

  get #next(): Token {
    return this.#tokens[this.#taken];
  }

  /** Moves past the next token if it has this type. */
  #take(type: Token["type"]): boolean {
    if (this.#next.type !== type) return false;
    this.#taken++;
    return true;
  }

  #mistake(problem: string, token: Token = this.#next): QuerySyntaxError {
    return new QuerySyntaxError(this.#query, token.at, problem);
  }
}
