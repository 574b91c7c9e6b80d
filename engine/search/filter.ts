import { checkOptions, checkValue, either, isRecord, rule, show } from "../../core/options.ts";
import { intersect, type Interval, intervalsOf, type Side, timesOf, unionOf } from "./intervals.ts";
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
 * Tests on metadata, all of which must pass: a value to equal, a range, or a list of those of which one must pass. Where
 * the metadata is a list, one item that passes is enough. `null` matches a missing property. Dots lead into nested
 * objects, and a day such as `"2025-01-31"` stands for all of that day.
 */
export type Filter = Readonly<Record<string, FilterValue | FilterRange | readonly (FilterValue | FilterRange)[]>>;

/** One test of a filter, checked. A document passes with one of the values, or with a value in one of the intervals. */
export interface PropertyTest {
  readonly property: string;
  readonly values: readonly (Scalar | null)[];
  readonly intervals: readonly Interval[];
}

const BOUND = rule(
  "a number, a string or a date",
  (x) => typeof x === "string" || Number.isFinite(x) || (x instanceof Date && !Number.isNaN(x.getTime())),
);
const VALUE = rule("a plain value", (x) => x === null || typeof x === "boolean" || BOUND.accepts(x));
const RANGE = rule("a range", (x) => isPlainObject(x) && Object.keys(x).length > 0);
const PLAIN_OBJECT = rule("a plain object", isPlainObject);

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.prototype.toString.call(value) === "[object Object]";
}

function plain<T>(value: T | Date): T | string {
  return value instanceof Date ? value.toISOString() : value;
}

/** A test that says nothing is refused: passing every document could show one user's to another. */
export function checkFilter(filter: Filter, searched: readonly string[]): PropertyTest[] {
  checkValue("filter", "the filter", filter, PLAIN_OBJECT);
  return Object.entries(filter).map(([property, test]) => {
    checkProperty("filter on", property, searched);
    const action = `filter on ${show(property)}`;
    const values: (Scalar | null)[] = [];
    const intervals: Interval[] = [];
    for (const choice of Array.isArray(test) ? test : [test]) {
      checkValue(action, "the test", choice, either(VALUE, RANGE));
      const value = plain(choice);
      if (isRecord(value)) intervals.push(...checkRange(action, value));
      else values.push(value);
    }
    if (property !== "id") intervals.push(...values.flatMap(timesOf));
    return { property, values, intervals };
  });
}

function checkRange(action: string, range: FilterRange): Interval[] {
  checkOptions(action, range, { gt: BOUND, gte: BOUND, lt: BOUND, lte: BOUND });
  for (const [side, bound] of Object.entries(range)) checkValue(action, show(side), bound, BOUND);
  return Object.entries(range).map(([side, bound]) => intervalsOf(side as Side, plain(bound))).reduce(intersect);
}

/** Whether a property's values pass `test`. Values of another type never do, but `"12.50"` is in a range of numbers. */
export function compileTest({ values, intervals }: PropertyTest): (found: readonly Scalar[]) => boolean {
  const allowed = new Set(values);
  const hasNumber = unionOf(intervals, "number");
  const hasText = unionOf(intervals, "string");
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
