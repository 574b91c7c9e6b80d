// From a document to the fields of `layout.ts`.
import { type CheckedDocument, type Field, fieldText } from "../engine/document.ts";
import { numberInText, propertiesOf, valuesOf } from "../engine/metadata.ts";
import type { Analyzer, Occurrence } from "../text/analyzer.ts";
import { SPELLING } from "../text/term.ts";
import { extraField, type Layout, SCORED, sequenceField, spellingField, VALUES } from "./layout.ts";
import { decimalToken, propertyToken, tokenOf, valueToken } from "./tokens.ts";

export function encodeDocument(
  document: CheckedDocument,
  analyzer: Analyzer,
  fields: readonly Field[],
  layout: Layout,
): object {
  const { id, values, metadata } = document;
  const kept = values.map((value, f) => fields[f].stored ? value : null);
  return {
    [layout.idField]: id,
    ...encodeTerms(document, analyzer, fields, layout),
    [VALUES]: encodeMetadata(document, layout),
    [layout.storedField]: JSON.stringify({ id, values: kept, metadata }),
  };
}

function encodeTerms(
  { values }: CheckedDocument,
  analyzer: Analyzer,
  fields: readonly Field[],
  layout: Layout,
): Record<string, string> {
  const encoded: Record<string, string> = {};
  const scored: string[] = [];
  for (const [f, { weight }] of fields.entries()) {
    const occurrences = analyzer.occurrences(fieldText(values[f]));
    const links = occurrences.filter(({ inSequence }) => inSequence);
    const sequence = tokensOf(links.sort((a, b) => a.start - b.start));
    const extra = tokensOf(occurrences.filter(({ inSequence, kind }) => !inSequence && kind !== SPELLING));
    const spellings = tokensOf(occurrences.filter(({ kind }) => kind === SPELLING));
    encoded[sequenceField(f)] = sequence;
    if (layout.version === 1) {
      encoded[extraField(f)] = `${extra} ${spellings}`;
      scored.push(sequence, extra);
    } else {
      // The mapping has the server make the two copies above, which halves what is sent and kept.
      encoded[extraField(f)] = extra;
      encoded[spellingField(f)] = spellings;
    }
    for (let copy = 1; copy < weight; copy++) scored.push(sequence, extra);
  }
  encoded[SCORED] = scored.join(" ");
  return encoded;
}

function tokensOf(occurrences: readonly Occurrence[]): string {
  return occurrences.map(({ key }) => tokenOf(key)).join(" ");
}

/** Layout 1 has no tokens for nested properties or for decimal text, and all documents of an index must be alike. */
function encodeMetadata({ id, metadata }: CheckedDocument, layout: Layout): string[] {
  const properties = layout.version === 1 ? Object.keys(metadata ?? {}) : propertiesOf(metadata);
  const tokens = new Set<string>();
  for (const property of ["id", ...properties]) {
    const values = valuesOf(id, metadata, property);
    if (values.length > 0) tokens.add(propertyToken(property));
    for (const value of values) {
      tokens.add(valueToken(property, value));
      const decimal = typeof value === "string" ? numberInText(value) : undefined;
      if (decimal !== undefined && layout.version > 1) tokens.add(decimalToken(property, decimal));
    }
  }
  return [...tokens];
}
