// From --filter to a filter. The shell has no types, so a test is read in the light of the values that the index has.
import type { Configuration } from "../engine/configuration.ts";
import { isMoment } from "../engine/search/intervals.ts";
import { numberInText, type Scalar } from "../engine/metadata.ts";
import type { FacetCount, Filter, FilterRange, FilterTest, MatchOptions } from "../mod.ts";
import { normalizeDate } from "../io/read/dates.ts";
import { OR } from "./filter_flags.ts";
import { report } from "./terminal.ts";
import { counted } from "../internal/counted.ts";

/** A local pipeline or a remote one. */
export interface Searchable {
  readonly configuration: Configuration;
  count(query: string, options: MatchOptions): number | Promise<number>;
  facets(query: string, properties: string[], options?: MatchOptions): Facets | Promise<Facets>;
}

type Facets = Record<string, FacetCount[]>;

interface Test {
  readonly property: string;
  readonly sign: string;
  readonly value: string;
}

const SIDES: Record<string, keyof FilterRange> = { ">": "gt", ">=": "gte", "<": "lt", "<=": "lte" };
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const NUMBER_START = /^-?[\d.]*$/;

/** Refuses a filter that would miss documents in silence: on a name that none has, or on values of another form. */
export async function filterFrom(texts: readonly string[], pipeline: Searchable): Promise<Filter> {
  const lone: Test[] = [];
  const filters: Filter[] = [];
  for (const alternatives of groupAlternatives(texts)) {
    const tests: Test[] = [];
    for (const text of alternatives) tests.push(await readTest(text, pipeline));
    if (tests.length === 1 && tests[0].sign !== "!=") lone.push(tests[0]);
    else filters.push(await anyOf(tests, pipeline));
  }
  for (const tests of Map.groupBy(lone, ({ property, sign }) => `${sign === "^="} ${property}`).values()) {
    checkNotRepeated(tests);
    filters.push(await filterOf(tests, pipeline));
  }
  return filters.length === 0 ? {} : { $and: filters };
}

/** One test of each group must pass. */
function groupAlternatives(texts: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const [i, text] of texts.entries()) {
    if (text === OR && (i === 0 || i === texts.length - 1)) {
      throw new SyntaxError("--or must stand between two tests, as in --filter type=news --or year=2020");
    }
    if (text === OR) continue;
    if (texts[i - 1] === OR) groups.at(-1)!.push(text);
    else groups.push([text]);
  }
  return groups;
}

async function readTest(text: string, pipeline: Searchable): Promise<Test> {
  const test = parseTest(text);
  const withCaret = `${test.property}^`;
  if (test.sign === "^=" && await hasOddName(withCaret, pipeline)) return { ...test, property: withCaret, sign: "=" };
  if (!await hasProperty(test.property, pipeline)) throw new RangeError(`--filter: no document has "${test.property}"`);
  return test;
}

function parseTest(text: string): Test {
  const [, property, sign, value] = /^([^=<>]+?)([!^<>]?=|[<>])(.*)$/s.exec(text) ?? [];
  if (!sign || property.endsWith("!")) {
    throw new SyntaxError(`--filter ${text} must be like 'type=a|b', 'type!=a', 'path^=guide/' or 'year>=2020'`);
  }
  if (sign in SIDES && value.trim() === "") throw new SyntaxError(`--filter ${text} needs a value after ${sign}`);
  return { property: property.trim(), sign, value: value.trim() };
}

export async function hasProperty(property: string, pipeline: Searchable): Promise<boolean> {
  return await pipeline.count("", { filter: { [property]: null } }) < await pipeline.count("", {});
}

/** An index may refuse to be asked for a name that it lacks, as an old one on a server does if the name has a dot. */
async function hasOddName(property: string, pipeline: Searchable): Promise<boolean> {
  try {
    return await hasProperty(property, pipeline);
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** Two values for one property are likelier meant as alternatives than as both. */
function checkNotRepeated(tests: readonly Test[]): void {
  const signs = new Set(tests.map(({ sign }) => sign));
  if (tests.length === 1 || (!signs.has("=") && signs.size === tests.length)) return;
  const { property } = tests[0];
  throw new SyntaxError(`--filter names ${property} twice; write '${property}${signs.has("^=") ? "^=" : "="}a|b'`);
}

async function anyOf(tests: readonly Test[], pipeline: Searchable): Promise<Filter> {
  const filters: Filter[] = [];
  for (const test of tests) filters.push(await filterOf([test], pipeline));
  return { $or: filters };
}

/** It takes one test, or the bounds of one range. */
async function filterOf(tests: readonly Test[], pipeline: Searchable): Promise<Filter> {
  const [test] = tests;
  const { property, sign } = test;
  if (sign === "=") return { [property]: await choicesOf(test, pipeline) };
  if (sign === "!=") return { $not: { [property]: await choicesOf(test, pipeline) } };
  if (sign === "^=") return { [property]: await beginningsOf(test, pipeline) };
  return { [property]: await rangeOf(tests, pipeline) };
}

async function choicesOf(test: Test, pipeline: Searchable): Promise<FilterTest[]> {
  const choices: FilterTest[] = [];
  for (const text of test.value.split("|")) {
    const date = normalizeDate(text);
    choices.push(text);
    if (text === "") choices.push(null);
    else if (text === "true" || text === "false") choices.push(text === "true");
    else if (NUMBER.test(text)) choices.push(await numberChoice(test, text, pipeline));
    else if (isMoment(date)) choices.push(date.length === "2025-01-31".length ? date : { gte: date, lte: date });
  }
  return choices;
}

/** The version 1.1 is not 1.10, but the price 12.5 is 12.50. A number is taken as typed if any document has it so. */
async function numberChoice({ property, sign }: Test, text: string, pipeline: Searchable): Promise<FilterTest> {
  const number = Number(text);
  const asTyped = String(number) === text ? number : text;
  const asNumber = { gte: number, lte: number };
  const typed = await pipeline.count("", { filter: { [property]: [text, asTyped] } });
  if (typed === 0) return asNumber;
  const others = await pipeline.count("", { filter: { [property]: [text, asNumber] } }) - typed;
  if (others > 0) {
    const those = `${counted(others, "document")} with ${text} written otherwise`;
    const both = `'${property}>=${text}' and '${property}<=${text}'`;
    report(sign === "=" ? `--filter: leaving out ${those}; ${both} takes all` : `--filter: keeping ${those}`);
  }
  return asTyped;
}

/** A table makes the postcode 100080 a number, which no prefix passes. So numbers that begin alike are listed. */
async function beginningsOf({ property, value }: Test, pipeline: Searchable): Promise<FilterTest[]> {
  const prefixes = value.split("|");
  if (prefixes.includes("")) throw new SyntaxError(`--filter ${property}^=${value} has an empty beginning`);
  const numbers = prefixes.some((prefix) => NUMBER_START.test(prefix)) ? await numbersOf(property, pipeline) : [];
  const alike = numbers.filter((number) => prefixes.some((prefix) => String(number).startsWith(prefix)));
  // The plain values pass anyway. They keep this from being a list of filters, should the property be named `$or`.
  return [...prefixes, ...alike, ...prefixes.map((prefix) => ({ prefix }))];
}

async function numbersOf(property: string, pipeline: Searchable): Promise<Scalar[]> {
  const options = { filter: { [property]: { gte: -Number.MAX_VALUE } } };
  const facets = await pipeline.facets("", [property], options);
  return facets[property].map(({ value }) => value).filter((value) => typeof value === "number");
}

async function rangeOf(tests: readonly Test[], pipeline: Searchable): Promise<FilterRange> {
  const { property } = tests[0];
  const values = await knownValues(property, pipeline);
  return Object.fromEntries(tests.map(({ sign, value }) => {
    const bound = NUMBER.test(value) ? Number(value) : normalizeDate(value);
    const odd = values.find((other) => !canCompare(other, bound));
    if (odd === undefined) return [SIDES[sign], bound];
    const remedy = property === "id" ? "an id is always text" : "write numbers as 1300.5 and dates as 2025-01-31";
    throw new TypeError(
      `--filter: "${property}" has the value ${JSON.stringify(odd)}, which cannot be compared with ${bound}; ${remedy}`,
    );
  }));
}

/** A server lists only so many different values, and then the range goes unchecked. */
async function knownValues(property: string, pipeline: Searchable): Promise<Scalar[]> {
  try {
    return (await pipeline.facets("", [property]))[property].map(({ value }) => value);
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** A value with no digit, such as "n/a", is rightly in no range of numbers or dates. */
function canCompare(value: Scalar, bound: string | number): boolean {
  if (!/\p{Nd}/u.test(String(value))) return true;
  return formOf(value) === formOf(bound) && formOf(bound) !== "unordered";
}

function formOf(value: Scalar): "number" | "date" | "unordered" | "text" {
  if (typeof value !== "string" || numberInText(value) !== undefined) return "number";
  if (/^\d{4}-\d\d(?:$|-\d\d(?:$|[T ]\d\d))/.test(value)) return "date";
  return /^\d+[/.年-]\d/.test(value) ? "unordered" : "text";
}
