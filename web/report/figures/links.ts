// Which common words share documents more often than chance would have it.
import { evidence } from "../../../mining/evidence.ts";
import { overlaps, type View } from "../view.ts";

/** Two words, with the figures that `cooccurrences` gives for them within documents. */
export interface Link {
  readonly ends: readonly [number, number];
  readonly together: number;
  readonly lift: number;
  readonly weight: number;
}

export const LINKS_OF_A_WORD = 3;
/** G² at p = 0.0001. About a thousand pairs are tried, so a lower bar would draw a network of noise. */
const LEAST_WEIGHT = 15.13;

/** Strongest first: each word's strongest link, and those that are among the first few of both their words. */
export function linksAmong(view: View, words: readonly number[]): Link[] {
  const links = associations(view, words).sort((a, b) => b.weight - a.weight);
  const strongestOf = (word: number) => links.filter(({ ends }) => ends.includes(word)).slice(0, LINKS_OF_A_WORD);
  const strongest = new Map(words.map((word) => [word, strongestOf(word)]));
  return links.filter((link) => {
    const ranks = link.ends.map((word) => strongest.get(word)!.indexOf(link));
    return ranks.includes(0) || !ranks.includes(-1);
  });
}

function associations(view: View, words: readonly number[]): Link[] {
  const { documents } = view.words;
  const total = view.rows.length;
  const meetings = countMeetings(view, words);
  const links: Link[] = [];
  words.forEach((word, i) =>
    words.slice(0, i).forEach((other, j) => {
      const together = meetings[i * words.length + j] + meetings[j * words.length + i];
      const lift = together * total / (documents[word] * documents[other]);
      const weight = evidence(together, documents[word], documents[other], total);
      if (lift <= 1 || weight < LEAST_WEIGHT || overlaps(view.report, word, other)) return;
      links.push({ ends: [other, word], together, lift, weight });
    })
  );
  return links;
}

/** A square table of the rows that hold two words. A pair's count is split between its two cells. */
function countMeetings({ report, rows }: View, words: readonly number[]): Int32Array {
  const { wordOffsets, wordIndices } = report.columns;
  const size = words.length;
  const places = new Int16Array(report.words.length).fill(-1);
  for (const [place, word] of words.entries()) places[word] = place;
  const meetings = new Int32Array(size * size);
  const held = new Int32Array(size);
  for (const row of rows) {
    let count = 0;
    for (let p = wordOffsets[row]; p < wordOffsets[row + 1]; p++) {
      const place = places[wordIndices[p]];
      if (place < 0) continue;
      for (let i = 0; i < count; i++) meetings[place * size + held[i]]++;
      held[count] = place;
      count++;
    }
  }
  return meetings;
}
