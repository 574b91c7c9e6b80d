// What the figures of words share.
import type { Context } from "../context.ts";
import type { View } from "../view.ts";
import { LABELS } from "./labels.ts";
import type { Choice } from "./shapes.ts";

/** The words with the highest counts above 0. Ties keep their order, as they do in `wordCounts`. */
export function commonest(counts: Int32Array, limit: number): number[] {
  const best: number[] = [];
  for (let word = 0; word < counts.length; word++) {
    const least = best.length < limit ? 0 : counts[best[limit - 1]];
    if (counts[word] <= least) continue;
    const place = best.findLastIndex((other) => counts[other] >= counts[word]) + 1;
    best.splice(place, 0, word);
    if (best.length > limit) best.pop();
  }
  return best;
}

/** A word as a button, which adds it to the selection or takes it out again. */
export function wordChoice({ report, select, selectWord }: Context, view: View, word: number): Choice {
  const { counts, documents } = view.words;
  const { words } = view.selection;
  const isChosen = words.includes(word);
  return {
    key: `word ${word}`,
    tooltip: LABELS[report.language].usage(report.words[word], counts[word], documents[word]),
    isChosen,
    choose: () => isChosen ? select({ words: words.filter((other) => other !== word) }) : selectWord(word),
  };
}
