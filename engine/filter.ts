import { checkOptions, checkValue, either, isRecord, listOf, rule, show } from "../core/options.ts";
import type { Metadata } from "./document.ts";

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
 * Tests on metadata, all of which must pass: a value to equal, a list to be one of, or a range. Where the metadata is a
 * list, one item that passes is enough. `null` matches a missing property.
 */
export type Filter = Readonly<Record<string, FilterValue | readonly FilterValue[] | FilterRange>>;

/** A value of a metadata property, and the number of matching documents that have it. */
export interface FacetCount {
  /** The value. */
  value: string | number | boolean;
  /** How many documents have it. */
  count: number;
}

export type Scalar = string | number | boolean;

/** One test of a filter, checked and in plain values. */
export type PropertyTest =
  | { readonly property: string; readonly oneOf: readonly (Scalar | null)[] }
  | { readonly property: string; readonly range: readonly [keyof FilterRange, string | number][] };

const BOUND = rule(
  "a number, a string or a date",
  (x) => typeof x === "string" || Number.isFinite(x) || (x instanceof Date && !Number.isNaN(x.getTime())),
);
const VALUE = rule("a plain value", (x) => x === null || typeof x === "boolean" || BOUND.accepts(x));
const plain = <T>(value: T | Date) => value instanceof Date ? value.toISOString() : value;

/** A day written without a time sorts before its own midnight, so a bound that includes midnight is written so too. */
function boundOf(side: string, bound: number | string | Date): number | string {
  return bound instanceof Date && (side === "gte" || side === "lt")
    ? bound.toISOString().replace("T00:00:00.000Z", "")
    : plain(bound);
}

/** Refuses a name that is no metadata property. */
export function checkProperty(action: string, property: string, searched: readonly string[]): void {
  if (!searched.includes(property)) return;
  throw new TypeError(`Cannot ${action} ${show(property)}: it is a searched field, and only metadata can be used`);
}

export function checkFilter(filter: Filter, searched: readonly string[]): PropertyTest[] {
  return Object.entries(filter).filter(([, test]) => test !== undefined).map(([property, test]) => {
    checkProperty("filter on", property, searched);
    const action = `filter on ${show(property)}`;
    if (isRecord(test) && !(test instanceof Date)) {
      checkOptions(action, test, { gt: BOUND, gte: BOUND, lt: BOUND, lte: BOUND });
      const bounds = Object.entries(test as FilterRange).filter(([, bound]) => bound !== undefined);
      return { property, range: bounds.map(([name, bound]) => [name as keyof FilterRange, boundOf(name, bound)]) };
    }
    checkValue(action, "the test", test, either(VALUE, listOf(VALUE)));
    return { property, oneOf: ([test].flat() as FilterValue[]).map(plain) };
  });
}

/** The plain values that a document has for a property. */
export function valuesOf(id: string, metadata: Metadata | null, property: string): Scalar[] {
  if (property === "id") return [id];
  const value = metadata !== null && Object.hasOwn(metadata, property) ? metadata[property] : null;
  return (Array.isArray(value) ? value : [value]).filter((item) => typeof item !== "object");
}

const COMPARISONS: Record<keyof FilterRange, (value: Scalar, bound: Scalar) => boolean> = {
  gt: (value, bound) => value > bound,
  gte: (value, bound) => value >= bound,
  lt: (value, bound) => value < bound,
  lte: (value, bound) => value <= bound,
};

/** Whether a property's values pass `test`. Values of another type never do. */
export function compileTest(test: PropertyTest): (values: readonly Scalar[]) => boolean {
  if ("oneOf" in test) {
    const allowed = new Set(test.oneOf);
    return (values) => values.length === 0 ? allowed.has(null) : values.some((value) => allowed.has(value));
  }
  const inRange = (value: Scalar) =>
    test.range.every(([name, bound]) => typeof value === typeof bound && COMPARISONS[name](value, bound));
  return (values) => values.some(inRange);
}

/** Commonest first, and then by value. */
export function sortFacets(counts: Iterable<readonly [Scalar, number]>): FacetCount[] {
  return Array.from(counts, ([value, count]) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (String(a.value) < String(b.value) ? -1 : 1));
}
