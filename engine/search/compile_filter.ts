// A filter as a test of the local index's documents.
import type { IndexReader } from "../index/reader.ts";
import { checkFilter, compileTest, type Filter } from "./filter.ts";

type Passes = (document: number) => boolean;

/** Checks the filter. It gives nothing if there is nothing to test. */
export function compileFilter(filter: Filter | undefined, index: IndexReader): Passes | undefined {
  if (filter === undefined) return undefined;
  const tests = checkFilter(filter, index.fields.map(({ name }) => name)).map((test): Passes => {
    const valuesOf = index.property(test.property);
    const passes = compileTest(test);
    return (document) => passes(valuesOf(document));
  });
  return tests.length === 0 ? undefined : tests.reduce((a, b) => (document) => a(document) && b(document));
}
