// From --filter to a filter. The shell has no types, so a test is read in the light of the values that the index has.
import type { Configuration } from "../engine/configuration.ts";
import { isMoment } from "../engine/search/intervals.ts";
import { numberInText, type Scalar } from "../engine/metadata.ts";
import type { FacetCount, Filter, FilterRange, FilterValue, MatchOptions } from "../mod.ts";
import { normalizeDate } from "../io/read/dates.ts";
import { report } from "./terminal.ts";
import { counted } from "../internal/counted.ts";

/** A local pipeline or a remote one. */
export interface Searchable {
  readonly configuration: Configuration;
  count(query: string, options: MatchOptions): number | Promise<number>;
  facets(query: string, properties: string[]): Record<string, FacetCount[]> | Promise<Record<string, FacetCount[]>>;
}

interface Test {
  readonly property: string;
  readonly sign: string;
  readonly value: string;
}

type Choice = FilterValue | FilterRange;

const SIDES: Record<string, keyof FilterRange> = { ">": "gt", ">=": "gte", "<": "lt", "<=": "lte" };
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

/** Refuses a filter that would miss documents in silence: on a name that none has, or on values of another form. */
export async function filterFrom(texts: readonly string[], pipeline: Searchable): Promise<Filter> {
  const filter = new Map<string, FilterRange | Choice[]>();
  for (const [property, tests] of Map.groupBy(texts.map(parseTest), (test) => test.property)) {
    const signs = new Set(tests.map(({ sign }) => sign));
    if (tests.length > 1 && (signs.has("=") || signs.size < tests.length)) {
      throw new SyntaxError(`--filter names ${property} twice; write '${property}=a|b'`);
    }
    const lacking = await pipeline.count("", { filter: { [property]: null } });
    if (lacking === await pipeline.count("", {})) throw new RangeError(`--filter: no document has "${property}"`);
    filter.set(property, await (signs.has("=") ? choicesOf(tests[0], pipeline) : rangeOf(tests, pipeline)));
  }
  return Object.fromEntries(filter);
}

function parseTest(text: string): Test {
  const [, property, sign, value] = /^([^=<>]*[^=<>!])(=|[<>]=?)(.*)$/s.exec(text) ?? [];
  if (!sign) throw new SyntaxError(`--filter ${text} must be like type=news, 'type=a|b' or 'year>=2020'`);
  if (sign !== "=" && value.trim() === "") throw new SyntaxError(`--filter ${text} needs a value after ${sign}`);
  return { property: property.trim(), sign, value: value.trim() };
}

async function choicesOf({ property, value }: Test, pipeline: Searchable): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const text of value.split("|")) {
    const date = normalizeDate(text);
    choices.push(text);
    if (text === "") choices.push(null);
    else if (text === "true" || text === "false") choices.push(text === "true");
    else if (NUMBER.test(text)) choices.push(await numberChoice(property, text, pipeline));
    else if (isMoment(date)) choices.push(date.length === "2025-01-31".length ? date : { gte: date, lte: date });
  }
  return choices;
}

/** The version 1.1 is not 1.10, but the price 12.5 is 12.50. A number is taken as typed if any document has it so. */
async function numberChoice(property: string, text: string, pipeline: Searchable): Promise<Choice> {
  const number = Number(text);
  const asTyped = String(number) === text ? number : text;
  const asNumber = { gte: number, lte: number };
  const typed = await pipeline.count("", { filter: { [property]: [text, asTyped] } });
  if (typed === 0) return asNumber;
  const others = await pipeline.count("", { filter: { [property]: [text, asNumber] } }) - typed;
  if (others > 0) {
    const both = `'${property}>=${text}' and '${property}<=${text}'`;
    report(`--filter: leaving out ${counted(others, "document")} with ${text} written otherwise; ${both} takes all`);
  }
  return asTyped;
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
