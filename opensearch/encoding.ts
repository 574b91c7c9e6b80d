// How documents look inside OpenSearch. Every term and value becomes one opaque token, which the server never analyses.
import { type CheckedDocument, type Field, fieldText } from "../engine/document.ts";
import { type Scalar, valuesOf } from "../engine/filter.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { SPELLING, type TermKey } from "../text/term.ts";
import { checksum } from "../util/checksum.ts";

/** The field that scores: the terms of all searched fields, each repeated by its field's weight. */
export const SCORED = "terms";
/** The field that holds all metadata, as tokens. One field for all keeps users' names out of the mapping. */
export const VALUES = "values";
/** A searched field's chain of terms, with positions. */
export const sequenceField = (f: number): string => `sequence${f}`;
/** Its terms that are not in that chain. */
export const extraField = (f: number): string => `extra${f}`;

const LONGEST_TERM = 200, LONGEST_VALUE = 2000;
const UNSAFE = /[\s%\p{Cc}\p{Cs}\u180e]/gu;

const escapeUnit = (unit: string) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const bytes = new TextEncoder().encode(text);
  return `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, "")}…${checksum(bytes, 0)}${checksum(bytes, 1)}`;
}

export function tokenOf(key: TermKey): string {
  return shortened(key.replace(UNSAFE, escapeUnit), LONGEST_TERM);
}

/** What all tokens of a property begin with. Alone, it marks a document that has the property. */
export function propertyToken(property: string): string {
  return `${shortened(property, 64).replace(/[^a-zA-Z0-9]/g, escapeUnit)}:`;
}

/** Tokens of one property and type sort as their values do. */
export function valueToken(property: string, value: Scalar): string {
  const start = propertyToken(property) + (typeof value)[0];
  if (typeof value !== "number") return start + shortened(String(value), LONGEST_VALUE);
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value + 0);
  const bits = value < 0 ? ~view.getBigUint64(0) : view.getBigUint64(0) | 1n << 63n;
  return `${start}${BigInt.asUintN(64, bits).toString(16).padStart(16, "0")}${value + 0}`;
}

export function valueOfToken(property: string, token: string): Scalar {
  const rest = token.slice(propertyToken(property).length);
  return rest[0] === "n" ? Number(rest.slice(17)) : rest[0] === "b" ? rest === "btrue" : rest.slice(1);
}

export function encodeDocument(
  { id, values, metadata }: CheckedDocument,
  analyzer: Analyzer,
  fields: readonly Field[],
): object {
  const encoded: Record<string, unknown> = { id }, scored: string[] = [];
  fields.forEach(({ weight }, f) => {
    const occurrences = analyzer.occurrences(fieldText(values[f])), tokens = occurrences.map(({ key }) => tokenOf(key));
    const counted = tokens.filter((_, i) => occurrences[i].kind !== SPELLING).join(" ");
    for (let copy = 0; copy < weight; copy++) scored.push(counted);
    const chain = [...tokens.keys()].filter((i) => occurrences[i].inSequence).sort((a, b) =>
      occurrences[a].start - occurrences[b].start
    );
    encoded[sequenceField(f)] = chain.map((i) => tokens[i]).join(" ");
    encoded[extraField(f)] = tokens.filter((_, i) => !occurrences[i].inSequence).join(" ");
  });
  encoded[SCORED] = scored.join(" ");
  encoded[VALUES] = ["id", ...Object.keys(metadata ?? {})].flatMap((property) => {
    const tokens = valuesOf(id, metadata, property).map((value) => valueToken(property, value));
    return tokens.length > 0 ? [propertyToken(property), ...tokens] : [];
  });
  encoded.stored = JSON.stringify({ id, values: values.map((value, f) => fields[f].stored ? value : null), metadata });
  return encoded;
}

/** The mapping of a new index. `meta` is kept with it. */
export function mappingOf(fields: readonly Field[], meta: object): object {
  const text = { type: "text", analyzer: "whitespace" };
  const perField = fields.flatMap((_, f) => [
    [sequenceField(f), { ...text, norms: false }],
    [extraField(f), { ...text, norms: false, index_options: "docs" }],
  ]);
  return {
    dynamic: "strict",
    _meta: meta,
    _source: { includes: ["stored"] },
    properties: {
      id: { type: "keyword" },
      stored: { type: "keyword", index: false, doc_values: false },
      [VALUES]: { type: "keyword" },
      [SCORED]: { ...text, index_options: "freqs" },
      ...Object.fromEntries(perField),
    },
  };
}
