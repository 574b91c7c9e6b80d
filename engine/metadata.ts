// The values in a document's metadata, as filters, facets and groups see them.
import { isRecord, show } from "../core/options.ts";
import type { Metadata } from "./document.ts";

export type Scalar = string | number | boolean;

/** A value of a metadata property, and the number of matching documents that have it. */
export interface FacetCount {
  /** The value. */
  value: string | number | boolean;
  /** How many documents have it. */
  count: number;
}

const DECIMAL = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+|(?:\.\d+)?[eE][-+]\d\d)$/;

/** The number in text such as `12.50`, which is text only because a number would not be shown as it was typed. */
export function numberInText(text: string): number | undefined {
  return DECIMAL.test(text) && String(Number(text)) !== text ? Number(text) : undefined;
}

/** Refuses a name that is no metadata property. */
export function checkProperty(action: string, property: string, searched: readonly string[]): void {
  if (!searched.includes(property)) return;
  throw new TypeError(`Cannot ${action} ${show(property)}: it is a searched field, and only metadata can be used`);
}

/** The plain values that a document has for a property. Dots lead into nested objects, as in `loc.page`. */
export function valuesOf(id: string, metadata: Metadata | null, property: string): Scalar[] {
  if (property === "id") return [id];
  const values: Scalar[] = [];
  collect(metadata, property, values);
  return values;
}

function collect(holder: unknown, path: string, values: Scalar[]): void {
  if (Array.isArray(holder)) {
    for (const item of holder) collect(item, path, values);
  }
  if (!isRecord(holder)) return;
  if (Object.hasOwn(holder, path)) {
    const found = holder[path];
    for (const item of Array.isArray(found) ? found : [found]) {
      if (typeof item !== "object") values.push(item);
    }
  }
  // A name can itself hold a dot, so each dot is tried as the step inwards.
  for (let dot = path.indexOf("."); dot >= 0; dot = path.indexOf(".", dot + 1)) {
    const name = path.slice(0, dot);
    if (Object.hasOwn(holder, name)) collect(holder[name], path.slice(dot + 1), values);
  }
}

/** Every property for which `valuesOf` may find something, those of nested objects included. */
export function propertiesOf(metadata: Metadata | null): string[] {
  const properties = new Set<string>();
  function visit(holder: unknown, prefix: string): void {
    if (Array.isArray(holder)) {
      for (const item of holder) visit(item, prefix);
    }
    if (!isRecord(holder)) return;
    for (const [name, value] of Object.entries(holder)) {
      properties.add(prefix + name);
      visit(value, `${prefix}${name}.`);
    }
  }
  visit(metadata, "");
  return [...properties];
}

/** Commonest first, and then by value. */
export function sortFacets(counts: Iterable<readonly [Scalar, number]>): FacetCount[] {
  return Array.from(counts, ([value, count]) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (String(a.value) < String(b.value) ? -1 : 1));
}
