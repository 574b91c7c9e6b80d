import { show } from "../core/options.ts";
import { type FacetCount, type Scalar, sortFacets, valuesOf } from "../engine/metadata.ts";
import { hasAnyToken } from "./filters.ts";
import { VALUES } from "./layout.ts";
import { type Reader, type Tally, WINDOW } from "./reader.ts";
import { LETTERS, propertyToken, valueOfToken, valueToken } from "./tokens.ts";

/** How many long values are looked up in one request. */
const LOOKUPS = 100;

/** For each property, its values among the documents that match `query`. */
export async function countFacets(
  reader: Reader,
  query: object,
  properties: readonly string[],
): Promise<Record<string, FacetCount[]>> {
  const letters = LETTERS.boolean + LETTERS.number + LETTERS.string;
  const wanted = properties.map((property) => ({ field: VALUES, include: `${propertyToken(property)}[${letters}].*` }));
  const tallies = await reader.tally(query, wanted);
  const facets: [string, FacetCount[]][] = [];
  for (const [i, property] of properties.entries()) {
    facets.push([property, await facetOf(reader, property, tallies[i])]);
  }
  return Object.fromEntries(facets);
}

async function facetOf(reader: Reader, property: string, tally: Tally): Promise<FacetCount[]> {
  if (tally.sum_other_doc_count > 0) {
    throw new RangeError(`Cannot count the values of ${show(property)}: it has over ${WINDOW} different ones`);
  }
  const cutShort = tally.buckets.map(({ key }) => key).filter((token) => valueOfToken(property, token) === undefined);
  const whole = await wholeValues(reader, property, cutShort);
  const counts: [Scalar, number][] = [];
  for (const { key, doc_count: count } of tally.buckets) {
    // A value is not found if its last document has just been removed.
    const value = valueOfToken(property, key) ?? whole.get(key);
    if (value !== undefined) counts.push([value, count]);
  }
  return sortFacets(counts);
}

/** The values behind tokens that hold only their start, read from documents that have them. */
async function wholeValues(reader: Reader, property: string, tokens: string[]): Promise<Map<string, Scalar>> {
  const values = new Map<string, Scalar>();
  for (let start = 0; start < tokens.length; start += LOOKUPS) {
    let missing = tokens.slice(start, start + LOOKUPS);
    while (missing.length > 0) {
      for (const hit of await reader.best(hasAnyToken(missing), missing.length, true)) {
        const { id, metadata } = reader.documentOf(hit);
        for (const value of valuesOf(id, metadata, property)) values.set(valueToken(property, value), value);
      }
      const stillMissing = missing.filter((token) => !values.has(token));
      if (stillMissing.length === missing.length) break;
      missing = stillMissing;
    }
  }
  return values;
}
