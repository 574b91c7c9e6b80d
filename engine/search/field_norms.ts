// BM25F: a count in each field is divided by that field's own length factor, and the sum is saturated once.
//
// The model divides by one length, so it is given that of the main field, and a count in any other field is scaled to
// make up for it. Counts in the main field stay whole numbers, which term lists keep compactly.
import { isTitle } from "../../text/analyzer.ts";
import type { IndexReader, Scope } from "../index/reader.ts";

export interface FieldNorms {
  readonly worth: Scope["worth"];
  /** What the model takes for each document's length. */
  readonly lengths: ArrayLike<number>;
}

/** What a word of a title counts for, beside one of the text. The field's weight comes on top. */
export const TITLE_WORTH = 2.5;
/** Among texts of fewer terms than this, a few words more or less say little about what a text is about. */
const SHORT_TEXT = 150;
const MOST_PRIOR = 2;

/** A number of terms that is added to every length, to soften the differences between short texts. */
function priorOf(average: number): number {
  return MOST_PRIOR * Math.max(0, Math.min(average, SHORT_TEXT - average));
}

export function fieldNormsOf(index: IndexReader, lengthFactor: (relativeLength: number) => number): FieldNorms {
  const { fields, fieldLengths } = index;
  const totals = fieldLengths.map(({ average, documents }) => average * documents);
  const main = totals.indexOf(Math.max(...totals));
  const relativeLengths = fieldLengths.map(({ lengths, average }, f) => {
    const prior = isTitle(fields[f]) && f !== main ? 0 : priorOf(average);
    // An empty field counts as one term, or under b = 1 its factor would be 0.
    return (document: number) => (Math.max(1, lengths[document]) + prior) / (average + prior || 1);
  });
  const ofMain = relativeLengths[main];
  const lengths = new Float32Array(index.slots);
  for (let document = 0; document < lengths.length; document++) {
    lengths[document] = index.averageLength * ofMain(document);
  }
  const worth = fields.map((field, f) => {
    const weight = field.weight * (isTitle(field) ? TITLE_WORTH : 1);
    if (f === main) return weight;
    const ofField = relativeLengths[f];
    return (document: number) => weight * lengthFactor(ofMain(document)) / lengthFactor(ofField(document));
  });
  return { worth, lengths };
}
