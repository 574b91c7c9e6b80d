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

const TOKEN = /([(（])|([)）])|["“]([^"“”]*)(["”]?)|([\p{L}_][\p{L}\p{N}_.-]{0,63}):(?![/:])|[^\s()（）"“]+/gu;

function tokenize(query: string): Token[] {
  const tokens = Array.from(query.matchAll(TOKEN), ({ 0: text, index: at, ...groups }): Token => {
    const { 1: open, 2: close, 3: phrase, 4: endQuote, 5: field } = groups;
    if (open || close) return { type: open ? "(" : ")", text, at };
    if (field) return { type: "field", text: field, at };
    if (phrase === undefined) {
      return { type: text === "AND" || text === "OR" || text === "NOT" ? text : "word", text, at };
    }
    if (!endQuote) throw new QuerySyntaxError(query, at, "this quotation mark is never closed");
    return { type: "phrase", text: phrase, at };
  });
  tokens.push({ type: "end", text: "", at: query.length });
  return tokens;
}

/** Parses the query language. From loosest to tightest: OR; AND and NOT; items side by side. */
export function parseQuery(query: string, fields: readonly string[]): Syntax {
  const tokens = tokenize(query);
  let next = 0;
  let depth = 0;
  const fail = (problem: string, token = tokens[next]) => new QuerySyntaxError(query, token.at, problem);
  const take = (type: Token["type"]) => tokens[next].type === type && ++next > 0;
  const group = (type: "and" | "or" | "run", children: Syntax[]) =>
    children.length > 1 ? { type, children } : children[0];

  function nested(parse: () => Syntax): Syntax {
    if (++depth > LIMITS.queryDepth) throw overLimit("parse the query", "its nesting", depth, LIMITS.queryDepth);
    const parsed = parse();
    depth--;
    return parsed;
  }

  function alternatives(field?: number): Syntax {
    const children = [conjunction(field)];
    while (take("OR")) children.push(conjunction(field));
    return group("or", children);
  }

  function conjunction(field?: number): Syntax {
    const children = [negation(field)];
    while (take("AND") || tokens[next].type === "NOT") children.push(negation(field));
    return group("and", children);
  }

  function negation(field?: number): Syntax {
    if (take("NOT")) return { type: "not", child: nested(() => negation(field)) };
    const children = [item(field)];
    while (["(", "field", "phrase", "word"].includes(tokens[next].type)) children.push(item(field));
    return group("run", children);
  }

  function item(field?: number): Syntax {
    if (tokens[next].type === "field") {
      field = fields.indexOf(tokens[next].text);
      if (field < 0) throw fail(`the searched fields are ${fields.map(show).join(", ")}; metadata needs a filter`);
      next++;
    }
    const token = tokens[next];
    if (take("phrase")) return { type: "phrase", text: token.text, field };
    if (take("word")) return word(token, field);
    if (!take("(")) throw fail("a word, a phrase or an opening parenthesis is missing");
    const inner = nested(() => alternatives(field));
    if (!take(")")) throw fail("this parenthesis is never closed", token);
    return inner;
  }

  function word(token: Token, field?: number): Leaf {
    const mark = /(?:\*|~(\d{0,3}))$/.exec(token.text);
    if (!mark) return { type: "word", text: token.text, field };
    const text = token.text.slice(0, mark.index);
    if (text === "") throw fail(`${mark[0][0]} must follow a word`, token);
    if (mark[0] === "*") return { type: "prefix", text, field };
    if (Number(mark[1]) > 2) throw fail("~ allows at most 2 edits", token);
    return { type: "fuzzy", text, distance: mark[1] ? Number(mark[1]) : undefined, field };
  }

  if (tokens.length === 1) return { type: "run", children: [] };
  const parsed = alternatives();
  if (!take("end")) throw fail("this parenthesis was never opened");
  return parsed;
}
