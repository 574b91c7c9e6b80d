import type { DocumentStatistics } from "../core/model.ts";
import type { Analyzer } from "../text/analyzer.ts";
import { kindOf, SPELLING, STOP_WORD, type TermKey, WORD } from "../text/term.ts";

/** The terms of one text or query, with their counts. */
export interface Bag extends DocumentStatistics {
  readonly counts: ReadonlyMap<TermKey, number>;
}

export function bagOf(counts: ReadonlyMap<TermKey, number>): Bag {
  let length = 0, maxCount = 0;
  for (const count of counts.values()) length += count, maxCount = Math.max(maxCount, count);
  return { counts, length, maxCount };
}

/** The bag of a document's fields, with the counts that the index would hold for it. */
export function bagOfFields(analyzer: Analyzer, texts: readonly string[], fields: readonly { weight: number }[]): Bag {
  const counts = new Map<TermKey, number>();
  texts.forEach((text, f) => {
    const inField = new Map<TermKey, number>();
    for (const { key, kind } of analyzer.occurrences(text)) {
      if (kind !== SPELLING) inField.set(key, (inField.get(key) ?? 0) + 1);
    }
    for (const [key, count] of inField) counts.set(key, (counts.get(key) ?? 0) + fields[f].weight * count);
  });
  return bagOf(counts);
}

/** Whether stop words are all the words that a text has. Only then are they part of its vector. */
export function hasOnlyStopWords({ counts }: Bag): boolean {
  const kinds = [0, 0, 0, 0];
  for (const key of counts.keys()) kinds[kindOf(key)]++;
  return kinds[STOP_WORD] > 0 && kinds[WORD] === 0;
}
