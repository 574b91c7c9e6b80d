// What a filter may say, and the checked form that every back end takes.
import { checkOptions, checkValue, either, isRecord, rule, show } from "../../core/options.ts";
import { intersect, type Interval, intervalsOf, type Side, textsBeginning, timesOf, unionOf } from "./intervals.ts";
import { checkProperty, numberInText, type Scalar } from "../metadata.ts";

/** A value that metadata can be compared with. A date stands for its ISO string. */
export type FilterValue = string | number | boolean | null | Date;

/** Bounds on a number, or on a string such as an ISO date. */
export interface FilterRange {
  /** Greater than. */
  readonly gt?: number | string | Date;
  /** At least. */
  readonly gte?: number | string | Date;
  /** Less than. */
  readonly lt?: number | string | Date;
  /** At most. */
  readonly lte?: number | string | Date;
}

/**
 * A test of one property: a value to equal, a range, a beginning of text, the opposite of a test, or a list of those of
 * which one must pass. Where the metadata is a list, one item that passes is enough, and `not` means that none does.
 * `null` matches a missing property, and a day such as `"2025-01-31"` stands for all of that day.
 */
export type FilterTest =
  | FilterValue
  | FilterRange
  | { readonly prefix: string }
  | { readonly not: FilterTest }
  | readonly FilterTest[];

/**
 * Tests on metadata by property, all of which must pass. Dots lead into nested objects. Beside the properties, `$or`
 * and `$and` take a list of filters, and `$not` takes one.
 */
export type Filter =
  | { readonly [property: string]: FilterTest }
  | (
    & { readonly [property: string]: FilterTest | Filter | readonly Filter[] }
    & ({ readonly $or: readonly Filter[] } | { readonly $and: readonly Filter[] } | { readonly $not: Filter })
  );

/** A document passes with one of the values, a value in one of the intervals, or text with one of the prefixes. */
export interface PropertyTest {
  readonly type: "test";
  readonly property: string;
  readonly values: readonly (Scalar | null)[];
  readonly intervals: readonly Interval[];
  readonly prefixes: readonly string[];
}

/** A part of a filter, checked. */
export type Clause =
  | PropertyTest
  | { readonly type: "and" | "or"; readonly children: readonly Clause[] }
  | { readonly type: "not"; readonly child: Clause };

/** How many of `$or`, `$and`, `$not` and `not` may stand one inside another. */
const DEEPEST = 16;

const BOUND = rule(
  "a number, a string or a date",
  (x) => typeof x === "string" || Number.isFinite(x) || (x instanceof Date && !Number.isNaN(x.getTime())),
);
const SIDES = { gt: BOUND, gte: BOUND, lt: BOUND, lte: BOUND };
const VALUE = rule("a plain value", (x) => x === null || typeof x === "boolean" || BOUND.accepts(x));
const CHOICE = either(VALUE, rule('a range, a "prefix" or a "not"', hasEntries));
const PREFIX = rule("one or more whole characters", (x) => typeof x === "string" && x !== "" && x.isWellFormed());
const ANYTHING = rule("anything", () => true);
const PLAIN_OBJECT = rule("a plain object", isPlainObject);
const OPERANDS = new Map([["$or", "a list of filters"], ["$and", "a list of filters"], ["$not", "a filter"]]);

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.prototype.toString.call(value) === "[object Object]";
}

function hasEntries(value: unknown): boolean {
  return isPlainObject(value) && Object.keys(value).length > 0;
}

function plain<T>(value: T | Date): T | string {
  return value instanceof Date ? value.toISOString() : value;
}

/**
 * The clauses that must all pass. A test that says nothing is refused: passing every document could show one user's to
 * another.
 */
export function checkFilter(filter: Filter, searched: readonly string[]): Clause[] {
  checkValue("filter", "the filter", filter, PLAIN_OBJECT);
  return checkEntries(filter, searched, 0);
}

function checkEntries(filter: object, searched: readonly string[], depth: number): Clause[] {
  return Object.entries(filter).map(([name, value]): Clause => {
    const checkInner = (inner: object) => checkOperand(name, inner, searched, deeper(depth));
    if (name === "$not" && isPlainObject(value) && !isRange(value)) return { type: "not", child: checkInner(value) };
    if (name === "$or" && isListOfFilters(value)) return { type: "or", children: value.map(checkInner) };
    if (name === "$and" && isListOfFilters(value)) {
      if (value.length === 0) throw new TypeError('Cannot filter: "$and" needs at least one filter');
      return { type: "and", children: value.map(checkInner) };
    }
    checkProperty("filter on", name, searched);
    return checkTest(name, value, depth);
  });
}

function isListOfFilters(value: unknown): value is object[] {
  // `every` alone would pass over the holes of an array.
  return Array.isArray(value) && Array.from(value).every(isPlainObject);
}

/** Metadata can have a property that is named `$not`, and a range is a test of that. */
function isRange(value: object): boolean {
  const isBound = ([side, bound]: [string, unknown]) => Object.hasOwn(SIDES, side) && BOUND.accepts(bound);
  return hasEntries(value) && Object.entries(value).every(isBound);
}

function deeper(depth: number): number {
  if (depth < DEEPEST) return depth + 1;
  throw new RangeError(`Cannot filter: "$or", "$and", "$not" and "not" nest at most ${DEEPEST} deep`);
}

function checkOperand(operator: string, filter: object, searched: readonly string[], depth: number): Clause {
  const children = checkEntries(filter, searched, depth);
  if (children.length === 0) throw new TypeError(`Cannot filter: a filter inside ${show(operator)} is empty`);
  return children.length === 1 ? children[0] : { type: "and", children };
}

function checkTest(property: string, test: unknown, depth: number): Clause {
  const action = actionOn(property);
  const values: (Scalar | null)[] = [];
  const intervals: Interval[] = [];
  const prefixes: string[] = [];
  const opposites: Clause[] = [];
  for (const choice of Array.isArray(test) ? test : [test]) {
    checkValue(action, "the test", choice, CHOICE);
    if (!isPlainObject(choice)) values.push(plain(choice));
    else if (hasOnly(action, choice, "prefix")) prefixes.push(checkPrefix(action, choice.prefix));
    else if (hasOnly(action, choice, "not")) opposites.push(checkOpposite(property, choice.not, depth));
    else intervals.push(...checkRange(action, choice));
  }
  const times = property === "id" ? [] : values.flatMap(timesOf);
  const direct: Clause = { type: "test", property, values, intervals: intervals.concat(times), prefixes };
  if (opposites.length === 0) return direct;
  return Array.isArray(test) ? { type: "or", children: [direct, ...opposites] } : opposites[0];
}

function actionOn(property: string): string {
  const operand = OPERANDS.get(property);
  const reason = operand === undefined ? "" : ` (a property, since it is not given ${operand})`;
  return `filter on ${show(property)}${reason}`;
}

/** Whether the test has this key. Another key beside it is refused. */
function hasOnly(action: string, test: object, key: string): boolean {
  if (!Object.hasOwn(test, key)) return false;
  if (Object.keys(test).length === 1) return true;
  throw new TypeError(`Cannot ${action}: ${show(key)} must stand alone; "$and" joins tests of one property`);
}

function checkPrefix(action: string, prefix: unknown): string {
  checkValue(action, '"prefix"', prefix, PREFIX);
  return prefix as string;
}

function checkOpposite(property: string, test: unknown, depth: number): Clause {
  return { type: "not", child: checkTest(property, test, deeper(depth)) };
}

function checkRange(action: string, range: FilterRange): Interval[] {
  // The message for an unknown key lists all that a test can have.
  checkOptions(action, range, { ...SIDES, prefix: ANYTHING, not: ANYTHING });
  for (const [side, bound] of Object.entries(range)) checkValue(action, show(side), bound, BOUND);
  return Object.entries(range).map(([side, bound]) => intervalsOf(side as Side, plain(bound))).reduce(intersect);
}

/** Whether a property's values pass `test`. Values of another type never do, but `"12.50"` is in a range of numbers. */
export function compileTest({ values, intervals, prefixes }: PropertyTest): (found: readonly Scalar[]) => boolean {
  const allowed = new Set(values);
  const hasNumber = unionOf(intervals, "number");
  const hasText = unionOf(intervals.concat(prefixes.map(textsBeginning)), "string");
  const takesNumbers = intervals.some(({ type }) => type === "number");
  function passes(value: Scalar): boolean {
    if (allowed.has(value)) return true;
    if (typeof value === "boolean") return false;
    if (typeof value === "number") return hasNumber(value);
    const number = takesNumbers ? numberInText(value) : undefined;
    return hasText(value) || (number !== undefined && hasNumber(number));
  }
  return (found) => found.length === 0 ? allowed.has(null) : found.some(passes);
}
