// Which documents have which label.
import { show } from "../../core/options.ts";
import type { Corpus } from "../../engine/corpus.ts";

/** A label, as the documents hold it. */
export type Label = string | number | boolean;

/** The labelled documents. Each is a row. */
export interface Examples {
  /** Commonest first. */
  readonly labels: readonly Label[];
  /** Each row's document number. */
  readonly documents: readonly number[];
  /** Each row's label, as a place in `labels`. */
  readonly answers: Int32Array;
}

const MOST_LABELS = 1000;
/** With more labels than this, nearly all of them used once, a property is taken to be no label at all. */
const MOST_UNIQUE = 50;
const UNIQUE_SHARE = 0.9;

/** `action` completes "Cannot …". */
export function readExamples(
  corpus: Corpus,
  candidates: readonly number[],
  property: string,
  action: string,
): Examples {
  const valuesOf = corpus.property(property);
  const holders = new Map<string, { label: Label; rows: number[] }>();
  const documents: number[] = [];
  for (const document of candidates) {
    const values = valuesOf(document);
    if (values.length > 1) {
      throw new TypeError(
        `Cannot ${action}: document ${show(corpus.idOf(document))} has a list of ${values.length} values for ` +
          `${show(property)}, and a document can have only one label`,
      );
    }
    // A spreadsheet may hold 1 and "1", or "good" and "good ", for one label.
    const name = String(values[0] ?? "").trim();
    if (name === "") continue;
    if (!holders.has(name)) holders.set(name, { label: values[0], rows: [] });
    const held = holders.get(name)!;
    if (typeof held.label === "string" && values[0] === name) held.label = name;
    held.rows.push(documents.length);
    documents.push(document);
    if (holders.size > MOST_LABELS) {
      throw new RangeError(`Cannot ${action}: ${show(property)} has more than the limit of ${MOST_LABELS} labels`);
    }
  }
  const sorted = [...holders.values()].sort((a, b) => b.rows.length - a.rows.length);
  const labels = sorted.map(({ label }) => label);
  checkLabels(labels, documents.length, property, action);
  const answers = new Int32Array(documents.length);
  sorted.forEach(({ rows }, answer) => {
    for (const row of rows) answers[row] = answer;
  });
  return { labels, documents, answers };
}

function checkLabels(labels: readonly Label[], rows: number, property: string, action: string): void {
  if (labels.length === 0) throw new RangeError(`Cannot ${action}: no document has a value for ${show(property)}`);
  if (labels.length === 1) {
    throw new RangeError(
      `Cannot ${action}: ${show(property)} has only one label, ${show(labels[0])}, and it takes at least two; ` +
        "label some documents that are something else",
    );
  }
  if (labels.length > MOST_UNIQUE && labels.length > UNIQUE_SHARE * rows) {
    throw new RangeError(
      `Cannot ${action}: ${show(property)} has ${labels.length} different values in ${rows} documents, ` +
        "so there are too few examples of each to learn it as a label",
    );
  }
}
