// Which documents an edit by filter is about.
import { checkDocument, type Document, type Field } from "./document.ts";
import { VECTOR } from "./embedder.ts";
import { type IndexReader, livingDocuments, type ValuesTest } from "./index/reader.ts";
import { valuesOf } from "./metadata.ts";
import { compileFilter } from "./search/compile_filter.ts";
import type { Filter } from "./search/filter.ts";

/** `action` completes "Cannot …". */
export function idsPassing(action: string, filter: Filter, index: IndexReader): string[] {
  const passes = compileFilter(filter, index);
  if (passes === undefined) throw new TypeError(`Cannot ${action}: the filter is empty, and would pass every one`);
  return livingDocuments(index).filter(passes).map((document) => index.id(document));
}

/** For a filter that passes no old document. One that is spelt otherwise than the new would leave them for ever. */
export function checkReplacements(filter: Filter, documents: readonly Document[], fields: readonly Field[]): void {
  if (documents.length === 0) return;
  const checked = documents.map((document, i) => checkDocument({ ...document, [VECTOR]: undefined }, i + 1, fields));
  const passing = (name: string, test: ValuesTest) => (i: number) =>
    test(valuesOf(checked[i].id, checked[i].metadata, name));
  const passes = compileFilter(filter, { fields, passing })!;
  if ([...checked.keys()].some(passes)) return;
  throw new TypeError("Cannot replace documents: the filter passes neither an old document nor a new one");
}
