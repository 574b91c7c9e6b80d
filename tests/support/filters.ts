// Random filters, each with a brute-force test of a document that is made along with it and never reads it.
import { fc } from "./helpers.ts";

const TEXTS = [
  "a",
  "a/",
  "a/b",
  "a0",
  "A",
  "a b",
  "a*",
  "a?",
  "茶",
  "茶叶",
  "😀",
  "😀a",
  "😁",
  "\uffff",
  "a\uffffb",
  "1",
];
const text = fc.constantFrom(...TEXTS);
const number = fc.constantFrom(-1, 1, 2.5, 12);
const value = fc.oneof({ arbitrary: text, weight: 3 }, number, fc.constantFrom(true, "", null));
const stored = fc.oneof(value, fc.array(value, { maxLength: 3 }));

export const documents = fc.sample(fc.record({ a: stored, b: stored }, { requiredKeys: [] }), { seed: 1, numRuns: 150 })
  .map((metadata, id) => ({ id: String(id), text: "tea", ...metadata }));

/** `passes` takes the items that a document has for the property. */
const { test } = fc.letrec((tie) => ({
  choice: fc.oneof(
    { maxDepth: 2 },
    value.map((test) => ({ test, passes: (items) => test === null ? items.length === 0 : items.includes(test) })),
    number.map((gt) => ({ test: { gt }, passes: (items) => items.some((x) => typeof x === "number" && x > gt) })),
    text.map((prefix) => ({ test: { prefix }, passes: (items) => items.some((x) => x.startsWith?.(prefix)) })),
    tie("test").map(({ test, passes }) => ({ test: { not: test }, passes: (items) => !passes(items) })),
  ),
  test: fc.oneof(
    tie("choice"),
    fc.array(tie("choice"), { maxLength: 3 }).map((choices) => ({
      test: choices.map(({ test }) => test),
      passes: (items) => choices.some(({ passes }) => passes(items)),
    })),
  ),
}));

function onProperty(name) {
  const itemsOf = (document) => [document[name] ?? []].flat().filter((item) => item !== null);
  return test.map(({ test, passes }) => ({ filter: { [name]: test }, passes: (each) => passes(itemsOf(each)) }));
}

function joined(operator, method, inner) {
  return fc.array(inner, { minLength: 1, maxLength: 3 }).map((parts) => ({
    filter: { [operator]: parts.map(({ filter }) => filter) },
    passes: (document) => parts[method](({ passes }) => passes(document)),
  }));
}

export const { filters } = fc.letrec((tie) => ({
  entry: fc.oneof(
    { maxDepth: 3 },
    onProperty("a"),
    onProperty("b"),
    onProperty("id"),
    joined("$or", "some", tie("filters")),
    joined("$and", "every", tie("filters")),
    tie("filters").map(({ filter, passes }) => ({ filter: { $not: filter }, passes: (each) => !passes(each) })),
  ),
  filters: fc.uniqueArray(tie("entry"), {
    minLength: 1,
    maxLength: 2,
    selector: ({ filter }) => Object.keys(filter)[0],
  })
    .map((entries) => ({
      filter: Object.assign({}, ...entries.map(({ filter }) => filter)),
      passes: (document) => entries.every(({ passes }) => passes(document)),
    })),
}));

/** The filter inside so many `$or`, with tests beside each that change nothing. */
export function nest(depth, filter) {
  return depth === 0 ? filter : { absent: null, $or: [{ absent: 1 }, nest(depth - 1, filter)] };
}
