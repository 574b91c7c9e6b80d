// From the tests of a filter to queries on the tokens of metadata.
import { show } from "../core/options.ts";
import type { Clause, PropertyTest } from "../engine/search/filter.ts";
import type { Interval } from "../engine/search/intervals.ts";
import { all, any, none } from "./boolean.ts";
import { VALUES } from "./layout.ts";
import { decimalToken, LETTERS, LONGEST_VALUE, propertyToken, valueToken } from "./tokens.ts";

/** The server's default limit on one list of terms. */
const MOST_TERMS = 65_536;

export function hasProperty(property: string): object {
  return { term: { [VALUES]: propertyToken(property) } };
}

export function hasAnyToken(tokens: readonly string[]): object {
  const lists: object[] = [];
  for (let start = 0; start < tokens.length; start += MOST_TERMS) {
    lists.push({ terms: { [VALUES]: tokens.slice(start, start + MOST_TERMS) } });
  }
  return any(lists);
}

export function clauseQuery(clause: Clause): object {
  if (clause.type === "test") return testQuery(clause);
  if (clause.type === "not") return none(clauseQuery(clause.child));
  const children = clause.children.map(clauseQuery);
  return clause.type === "and" ? all(children) : any(children);
}

function testQuery({ property, values, intervals, prefixes }: PropertyTest): object {
  const tokens = values.filter((value) => value !== null).map((value) => valueToken(property, value));
  const choices = [
    ...tokens.length > 0 ? [hasAnyToken(tokens)] : [],
    ...intervals.flatMap((interval) => intervalQueries(property, interval)),
    ...prefixes.map((prefix) => prefixQuery(property, prefix)),
  ];
  if (values.includes(null)) choices.push(none(hasProperty(property)));
  return any(choices);
}

/** Both layouts keep text in its token as it is. */
function prefixQuery(property: string, prefix: string): object {
  checkLength(property, "a prefix", prefix);
  return { prefix: { [VALUES]: valueToken(property, prefix) } };
}

/** A token keeps only the start of a long value. */
function checkLength(property: string, name: string, text: string): void {
  if (text.length < LONGEST_VALUE) return;
  throw new RangeError(
    `Cannot filter on ${show(property)}: on OpenSearch, ${name} must be under ${LONGEST_VALUE} characters long`,
  );
}

function intervalQueries(property: string, interval: Interval): object[] {
  const ofValue = (value: number | string): string => valueToken(property, value);
  const ofDecimal = (value: number | string): string => decimalToken(property, Number(value));
  if (interval.type === "number") {
    return [
      rangeQuery(property, LETTERS.number, interval, ofValue),
      rangeQuery(property, LETTERS.decimal, interval, ofDecimal),
    ];
  }
  for (const end of [interval.from, interval.to]) checkLength(property, "a bound", String(end?.value));
  return [rangeQuery(property, LETTERS.string, interval, ofValue)];
}

/** An open end stops where the tokens with that letter do. */
function rangeQuery(
  property: string,
  letter: string,
  { from, to }: Interval,
  tokenOf: (value: number | string) => string,
): object {
  const first = propertyToken(property) + letter;
  const past = propertyToken(property) + String.fromCharCode(letter.charCodeAt(0) + 1);
  const range = {
    [from?.isIncluded === false ? "gt" : "gte"]: from ? tokenOf(from.value) : first,
    [to?.isIncluded ? "lte" : "lt"]: to ? tokenOf(to.value) : past,
  };
  return { range: { [VALUES]: range } };
}
