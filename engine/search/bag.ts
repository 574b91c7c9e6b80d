import { type Field, fieldText } from "../document.ts";
import { type IndexReader, Postings } from "../index/reader.ts";
import type { Documents } from "./documents.ts";
import { indexOf } from "./sorted.ts";
import type { DocumentStatistics } from "../../core/model.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import { hasWeight, KIND_MASK, kindOf, STOP_WORD, type TermKey, VARIANT, WORD } from "../../text/term.ts";
import { TermTable } from "../../text/term_table.ts";
import { withRoom } from "../../internal/with_room.ts";

/** The terms of one text or query, with their counts. */
export interface Bag extends DocumentStatistics {
  readonly counts: ReadonlyMap<TermKey, number>;
}

export function bagOf(counts: ReadonlyMap<TermKey, number>): Bag {
  let length = 0;
  let maxCount = 0;
  for (const count of counts.values()) {
    length += count;
    maxCount = Math.max(maxCount, count);
  }
  return { counts, length, maxCount };
}

/** The bag of a document's fields, with the counts that the index would hold for it. */
export function bagOfFields(analyzer: Analyzer, texts: readonly string[], fields?: readonly Field[]): Bag {
  const counts = new Map<TermKey, number>();
  texts.forEach((text, f) => {
    countTerms(analyzer, text, fields?.[f], 0, (terms, term, count) => {
      const key = terms.key(term);
      counts.set(key, (counts.get(key) ?? 0) + (fields?.[f].weight ?? 1) * count);
    });
  });
  return bagOf(counts);
}

/** The stored text of each field of a document. It is empty for a field that only search reads. */
export function contentOf(index: IndexReader, document: number): string[] {
  const values = index.values(document);
  return index.fields.map(({ searchOnly }, field) => searchOnly ? "" : fieldText(values[field] ?? null));
}

/** A document's terms: from its text if that is stored, and otherwise from a pass over the index. */
export function bagOfDocument({ index, analyzer, storesText }: Documents, document: number): Bag {
  if (storesText) return bagOfFields(analyzer, contentOf(index, document), index.fields);
  const counts = new Map<TermKey, number>();
  const postings = new Postings();
  for (const term of index.terms("", document)) {
    if (!hasWeight(kindOf(term.key))) continue;
    index.postings(term, { fields: "content", variants: true }, postings);
    const at = indexOf(postings.documents, postings.size, document);
    if (at >= 0) counts.set(term.key, postings.counts[at]);
  }
  return bagOf(counts);
}

/** The bag of a text with only its words listed. Its length and largest count are still those of all its own terms. */
export function bagOfWords(analyzer: Analyzer, text: string, field?: Field): Bag {
  const counts = new Map<TermKey, number>();
  let length = 0;
  let maxCount = 0;
  countTerms(analyzer, text, field, VARIANT, (terms, term, count) => {
    length += count;
    maxCount = Math.max(maxCount, count);
    if (terms.kinds[term] === WORD) counts.set(terms.key(term), count);
  });
  return { counts, length, maxCount };
}

// Making a table costs more than counting a short text. A call takes this one, since a segmenter may call back in.
let spare: { terms: TermTable; counts: Int32Array } | undefined;
const MOST_SPARE_TERMS = 10_000;

/** Visits each different term of a text in order, but those with a flag of `leftOut`. An occurrence makes no object. */
function countTerms(
  analyzer: Analyzer,
  text: string,
  field: Field | undefined,
  leftOut: number,
  visit: (terms: TermTable, term: number, count: number) => void,
): void {
  if (text === "") return;
  const terms = spare?.terms ?? new TermTable();
  let counts = spare?.counts ?? new Int32Array(64);
  spare = undefined;
  analyzer.analyze(text, (units, from, to, role) => {
    const kind = role & KIND_MASK;
    if (!hasWeight(kind) || (role & leftOut) !== 0) return;
    const term = terms.find(units, from, to, kind, true);
    counts = withRoom(counts, term + 1);
    counts[term]++;
  }, field);
  for (let term = 0; term < terms.size; term++) visit(terms, term, counts[term]);
  if (terms.size > MOST_SPARE_TERMS) return;
  counts.fill(0, 0, terms.size);
  terms.clear();
  spare = { terms, counts };
}

/** Whether stop words are all the words that a text has. Only then are they part of its vector. */
export function hasOnlyStopWords({ counts }: Bag): boolean {
  const kinds = [0, 0, 0, 0];
  for (const key of counts.keys()) kinds[kindOf(key)]++;
  return kinds[STOP_WORD] > 0 && kinds[WORD] === 0;
}
