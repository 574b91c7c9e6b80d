// The order of hits by metadata, and one hit for each value of a property.
import type { Ranked } from "../../internal/best.ts";
import type { IndexReader } from "../index/reader.ts";
import { checkProperty, numberInText, type Scalar } from "../metadata.ts";
import type { Sort } from "./search_options.ts";

type SortValue = number | string | undefined;
/** Names the group of a document. One without the property is a group of its own. */
export type GroupOf = (document: number) => string | number;

function propertyOf(index: IndexReader, action: string, name: string): (document: number) => readonly Scalar[] {
  checkProperty(action, name, index.fields.map((field) => field.name));
  return index.property(name);
}

export function groupsBy(index: IndexReader, property: string): GroupOf {
  const valuesOf = propertyOf(index, "keep one hit for each", property);
  return (document) => valuesOf(document).length === 0 ? document : JSON.stringify(valuesOf(document));
}

/** The first `wanted` hits that are each the first of their group. `best` gives any number of hits, in order. */
export function firstOfEach(groupOf: GroupOf, wanted: number, best: (limit: number) => Ranked[]): Ranked[] {
  for (let depth = 4 * wanted;; depth *= 8) {
    const ranked = best(depth);
    const seen = new Set<string | number>();
    const firsts = ranked.filter(({ item }) => seen.size < seen.add(groupOf(item)).size);
    if (firsts.length >= wanted || ranked.length < depth) return firsts.slice(0, wanted);
  }
}

/** Sorts hits by their metadata. Those that lack a property come last either way, and equals keep their order. */
export function sortByMetadata(ranked: readonly Ranked[], index: IndexReader, sort: Sort): Ranked[] {
  const columns = Object.entries(sort).map(([name, direction]) => {
    const valuesOf = propertyOf(index, "sort by", name);
    const sign = direction === "asc" ? 1 : -1;
    return { sign, values: ranked.map(({ item }) => leadingValue(valuesOf(item), sign)) };
  });
  const places = [...ranked.keys()].sort((a, b) => {
    for (const { sign, values } of columns) {
      if (values[a] !== values[b]) return compare(values[a], values[b], sign);
    }
    return a - b;
  });
  return places.map((place) => ranked[place]);
}

/** A list sorts by whichever of its items comes first. */
function leadingValue(values: readonly Scalar[], sign: number): SortValue {
  let leading: SortValue;
  for (const value of values) {
    const comparable = typeof value === "string" ? numberInText(value) ?? value : Number(value);
    if (comparable !== "" && compare(comparable, leading, sign) < 0) leading = comparable;
  }
  return leading;
}

/** Numbers come before text either way, so that an `n/a` among prices is at the end. */
function compare(a: SortValue, b: SortValue, sign: number): number {
  if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -sign : sign;
}
