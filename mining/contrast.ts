// The words that set each of some groups apart from the others, from their counts alone.
import { SignificanceTest } from "./significance.ts";

/** What a word must do to mark a group. */
export interface Demands {
  readonly limit: number;
  /** The least share of the group that holds it. */
  readonly leastShare: number;
  /** Whether it must pass the test of significance. */
  readonly isTested: boolean;
}

export interface Marks extends Demands {
  /** The number of documents in each group. */
  readonly sizes: readonly number[];
  /** For each word, the number of all those that hold it. */
  readonly holdings: ArrayLike<number>;
  /** The groups that hold a word, each with its part of those documents. */
  spreadOf(word: number): Iterable<{ readonly group: number; readonly documents: number }>;
  isOneCharacter(word: number): boolean;
  isLabel(word: number): boolean;
}

/** A word and a group: `count` of the group's `size` documents hold it, and `elsewhere` of the `rest`. */
export interface Contrast {
  readonly word: number;
  readonly count: number;
  readonly size: number;
  readonly elsewhere: number;
  readonly rest: number;
  readonly weight: number;
}

/** In a large corpus even a difference that no reader would notice is significant. */
const LEAST_ODDS_RATIO = 1.5;

/** For each group, its words, strongest first. */
export function strongestMarks(marks: Marks): Contrast[][] {
  const { sizes, holdings } = marks;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const test = marks.isTested
    ? new SignificanceTest(sizes.filter(Boolean), Array.from(holdings).filter(Boolean))
    : undefined;
  const candidates = sizes.map((): Contrast[] => []);
  for (let word = 0; word < holdings.length; word++) {
    for (const { group, documents: count } of marks.spreadOf(word)) {
      const size = sizes[group];
      if (count < Math.min(2, size) || count / size < marks.leastShare) continue;
      if (test !== undefined && !test.passes(count, size, holdings[word])) continue;
      const counts = { count, size, elsewhere: holdings[word] - count, rest: total - size };
      const weight = weigh(counts, marks.isOneCharacter(word));
      if (weight > 0 && marks.isLabel(word)) candidates[group].push({ word, ...counts, weight });
    }
  }
  return candidates.map((own) => own.sort((a, b) => b.weight - a.weight).slice(0, marks.limit));
}

/** p ln(p / q), for the shares of holders inside the group and outside it, or 0 if the first is not clearly higher. */
function weigh({ count, size, elsewhere, rest }: Omit<Contrast, "word" | "weight">, isOneCharacter: boolean): number {
  const inside = count / size;
  // Half a document is added, since the others may have none. A lone group is set against one without the word.
  const outside = (elsewhere + 0.5) / ((rest || size) + 1);
  if (inside * (1 - outside) < LEAST_ODDS_RATIO * outside * (1 - inside)) return 0;
  const weight = inside * Math.log(inside / outside);
  // One Chinese character seldom names a subject, unless most of the group has it.
  return isOneCharacter ? weight * Math.max(0.25, inside ** 2) : weight;
}
