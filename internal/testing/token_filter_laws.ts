// Yields a sentence for every law that a token filter breaks.
import type { FilteredToken, TokenFilter } from "../../core/token_filter.ts";
import { seededRandom } from "../random.ts";

type Tokens = readonly FilteredToken[];

const WORDS = [
  "茶",
  "图书馆",
  "重庆",
  "的",
  "a",
  "the",
  "running",
  "häuser",
  "v-if",
  "3.75",
  "，",
  "›",
  "𰻝",
  "👨‍👩‍👧",
  "\ud800",
];
const TRIALS = 200;

export function* tokenFilterLaws(filter: TokenFilter, twin: TokenFilter): Generator<string> {
  const { fields } = filter;
  if (fields !== undefined && !(Array.isArray(fields) && fields.every((field) => typeof field === "string"))) {
    yield `fields must be a list of names: it is ${JSON.stringify(fields)}`;
    return;
  }
  if (`${fields}` !== `${twin.fields}`) yield "its saved options must restore it: fields differ";
  for (const tokens of samples()) {
    for (const field of fields ?? [undefined, "title", "text"]) {
      const where = `for ${JSON.stringify(tokens)} in ${field ?? "a query"}`;
      for (const sentence of lawsOfCall(filter, twin, tokens, field)) yield `${sentence} ${where}`;
    }
  }
}

/** The shortest come first, so that the example of a broken law is easy to read. */
function samples(): Tokens[] {
  const random = seededRandom(1);
  const pick = (): string => WORDS[Math.floor(random() * WORDS.length)];
  const texts = Array.from({ length: TRIALS }, (_, i) => Array.from({ length: 2 + Math.floor(i / 25) }, pick));
  return [[], ...WORDS.map((word) => [word]), ...texts].map((words) => {
    let end = 0;
    return words.map((text) => {
      const start = end + Math.round(random());
      end = start + text.length;
      return { text, start, end };
    });
  });
}

function* lawsOfCall(filter: TokenFilter, twin: TokenFilter, tokens: Tokens, field?: string): Generator<string> {
  const given = structuredClone(tokens);
  const result = filter.filter(given, field);
  if (!isSame(given, tokens)) yield "it must not change its arguments: it does";
  if (!Array.isArray(result)) {
    yield `it must return an array of tokens: it gave ${result}`;
    return;
  }
  yield* lawsOfResult(result, tokens);
  const first = structuredClone(result);
  if (!isSame(first, filter.filter(structuredClone(tokens), field))) {
    yield "the same tokens must give the same result: it differs";
  } else if (!isSame(first, twin.filter(structuredClone(tokens), field))) {
    yield "its saved options must restore it: tokens differ";
  }
}

function* lawsOfResult(result: Tokens, tokens: Tokens): Generator<string> {
  let latestStart = 0;
  for (const token of result) {
    const shown = JSON.stringify(token);
    if (typeof token?.text !== "string" || token.text === "") {
      yield `a token must have some text: it gave ${shown}`;
      continue;
    }
    if (!liesWithin(token, tokens)) yield `a token's range must lie within those it was given: it gave ${shown}`;
    if (token.isExtra) continue;
    if (token.start < latestStart) yield `tokens that are not extra must stay in order: ${shown} comes late`;
    latestStart = token.start;
  }
}

function liesWithin({ start, end }: FilteredToken, tokens: Tokens): boolean {
  if (tokens.length === 0 || !Number.isInteger(start) || !Number.isInteger(end)) return false;
  return start >= tokens[0].start && start < end && end <= tokens.at(-1)!.end;
}

function isSame(some: Tokens, others: Tokens): boolean {
  return JSON.stringify(some) === JSON.stringify(others);
}
