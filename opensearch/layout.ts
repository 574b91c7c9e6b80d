// The fields of an index. Documents keep all of them in `_source`, so the server can index them again by itself.
import { isRecord } from "../core/options.ts";
import type { SavedConfiguration } from "../engine/configuration.ts";
import { checksum } from "../internal/checksum.ts";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";

/** What differs from one index to another. */
export interface Layout {
  readonly version: number;
  /** The version of the analysis that made its terms, with which queries and new documents must be cut too. */
  readonly analysis: number;
  /**
   * The field with the id. Its name holds a checksum of all that decides the terms. Every document has it and every
   * search sorts by it, so the server itself refuses documents and queries that were cut in another way.
   */
  readonly idField: string;
  /** The field with the document as JSON. */
  readonly storedField: string;
}

/** What an index says about itself. */
export interface Description {
  readonly layout: Layout;
  readonly configuration: SavedConfiguration;
}

export const VERSION = 2;
export const LAYOUT_1: Layout = { version: 1, analysis: 1, idField: "id", storedField: "stored" };

/** The field that scores: the terms of all searched fields, each repeated by its field's weight and a title's worth. */
export const SCORED = "terms";
/** The same for words as they were written. Only prefixes and typos score by it. */
export const SPELLINGS = "spellings";
/** A page's own titles, each as a whole. */
export const TITLES = "titles";
/** The same for the headings of sections. */
export const HEADINGS = "headings";
/** The field that holds all metadata, as tokens. One field for all keeps users' names out of the mapping. */
export const VALUES = "values";
/** No document has this field. Its mapping holds the description, since the stock `read` role may not see `_meta`. */
export const DESCRIPTION = "wenmai";

/** A searched field's chain of terms, with positions. */
export function sequenceField(field: number): string {
  return `sequence${field}`;
}

/** Its terms that are not in that chain. */
export function extraField(field: number): string {
  return `extra${field}`;
}

/** Its words as they were written. They join the extra terms, and are no part of the length. */
export function spellingField(field: number): string {
  return `spelling${field}`;
}

/** The mapping of a new index. */
export function mappingOf(configuration: SavedConfiguration): object {
  const idField = `id_${fingerprint(configuration)}`;
  const layout = { version: VERSION, analysis: ANALYSIS_VERSION, idField, storedField: "document" };
  const description: Description = { layout, configuration };
  const text = { type: "text", analyzer: "whitespace" };
  const unsearched = { type: "keyword", index: false, doc_values: false };
  const perField = configuration.fields.flatMap((_, f) => [
    [sequenceField(f), { ...text, norms: false, copy_to: SCORED }],
    [extraField(f), { ...text, norms: false, index_options: "docs", copy_to: SCORED }],
    [spellingField(f), { ...unsearched, copy_to: [extraField(f), SPELLINGS] }],
  ]);
  return {
    dynamic: "strict",
    // A client that knows only layout 1 looks here, and learns that it is too old.
    _meta: { wenmai: { layout: VERSION } },
    properties: {
      [DESCRIPTION]: { ...unsearched, null_value: JSON.stringify(description) },
      [layout.idField]: { type: "keyword" },
      [layout.storedField]: unsearched,
      [VALUES]: { type: "keyword" },
      [SCORED]: { ...text, index_options: "freqs" },
      [SPELLINGS]: { ...text, index_options: "freqs" },
      [TITLES]: { type: "keyword", doc_values: false },
      [HEADINGS]: { type: "keyword", doc_values: false },
      ...Object.fromEntries(perField),
    },
  };
}

function fingerprint({ segmenter, terms, tokenFilters, fields }: SavedConfiguration): string {
  const parts = [ANALYSIS_VERSION, segmenter, terms, tokenFilters, fields];
  const json = JSON.stringify(parts, (_, value) => isRecord(value) ? inKeyOrder(value) : value);
  const sum = checksum(new TextEncoder().encode(json), 0) >>> 0;
  return sum.toString(16);
}

function inKeyOrder(record: Record<string, unknown>): Record<string, unknown> {
  const keys = Object.keys(record).sort();
  return Object.fromEntries(keys.map((key) => [key, record[key]]));
}
