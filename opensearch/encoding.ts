// From a document to the fields of `layout.ts`.
import { type CheckedDocument, type Field, fieldText } from "../engine/document.ts";
import { numberInText, propertiesOf, valuesOf } from "../engine/metadata.ts";
import { TITLE_WORTH } from "../engine/search/field_norms.ts";
import { type Analyzer, isTitle, type Occurrence } from "../text/analyzer.ts";
import { hasWeight, HEADING, SPELLING, textOf } from "../text/term.ts";
import {
  extraField,
  HEADINGS,
  type Layout,
  SCORED,
  sequenceField,
  spellingField,
  SPELLINGS,
  TITLES,
  VALUES,
} from "./layout.ts";
import { decimalToken, headingTokens, propertyToken, tokenOf, valueToken } from "./tokens.ts";

export function encodeDocument(
  document: CheckedDocument,
  analyzer: Analyzer,
  fields: readonly Field[],
  layout: Layout,
): object {
  const { id, values, metadata } = document;
  const kept = values.map((value, f) => fields[f].stored ? value : null);
  const terms = fields.map((field, f) => analyzer.occurrences(fieldText(values[f]), field));
  const copies = fields.map((field) => copiesOf(field, analyzer, layout));
  return {
    [layout.idField]: id,
    ...encodeTerms(terms, copies, layout),
    ...layout.version > 1 ? encodeHeadings(terms.filter((_, f) => isTitle(fields[f])).flat()) : {},
    [VALUES]: encodeMetadata(document, layout),
    [layout.storedField]: JSON.stringify({ id, values: kept, metadata }),
  };
}

/** How often each term of a field is counted. All documents of an index must be alike, so layout 1 has no titles. */
function copiesOf(field: Field, analyzer: Analyzer, layout: Layout): number {
  const countsAsTitle = isTitle(field) && !analyzer.isVerbatim && layout.version > 1;
  return countsAsTitle ? Math.round(field.weight * TITLE_WORTH) : field.weight;
}

function encodeTerms(
  terms: readonly Occurrence[][],
  copies: readonly number[],
  layout: Layout,
): Record<string, string> {
  const encoded: Record<string, string> = {};
  const scored: string[] = [];
  const spelt: string[] = [];
  for (const [f, occurrences] of terms.entries()) {
    const links = occurrences.filter(({ inSequence }) => inSequence);
    const sequence = tokensOf(links.sort((a, b) => a.start - b.start));
    const extra = tokensOf(occurrences.filter(({ inSequence, kind }) => !inSequence && hasWeight(kind)));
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
    for (let copy = 1; copy < copies[f]; copy++) {
      scored.push(sequence, extra);
      spelt.push(spellings);
    }
  }
  encoded[SCORED] = scored.join(" ");
  if (layout.version > 1) encoded[SPELLINGS] = spelt.join(" ");
  return encoded;
}

/** The analyzer gives a page's own title twice, and a section's heading once. */
function encodeHeadings(occurrences: readonly Occurrence[]): Record<string, string[]> {
  const headings = new Set<string>();
  const titles = new Set<string>();
  for (const { key } of occurrences.filter(({ kind }) => kind === HEADING)) {
    const heading = textOf(key);
    if (headings.has(heading)) titles.add(heading);
    headings.add(heading);
  }
  return {
    [TITLES]: [...titles].flatMap(headingTokens),
    [HEADINGS]: [...headings].filter((heading) => !titles.has(heading)).flatMap(headingTokens),
  };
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
