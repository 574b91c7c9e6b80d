// The words that set each of some groups apart from the others.
import { SignificanceTest } from "./significance.ts";
import { type Grouping, spreadOver } from "./spread.ts";
import type { Study } from "./study/study.ts";

/** A word and how strongly it marks a group. */
export interface GroupKeyword {
  /** The word, as the documents write it. */
  word: string;
  /** Higher is stronger. */
  weight: number;
  /** The number of the group's documents that hold it. */
  documents: number;
  /** The number of the other groups' documents that hold it. */
  otherDocuments: number;
  /** `documents` as a share of the group. */
  inside: number;
  /** `otherDocuments` as a share of the other groups. */
  outside: number;
}

/** What a word must do to mark a group. */
interface Demands {
  readonly limit: number;
  /** The least share of the group that holds it. */
  readonly leastShare: number;
  /** Whether it must pass the test of significance. */
  readonly isTested: boolean;
}

/** A word and a group: `count` of the group's `size` documents hold it, and `elsewhere` of the `rest`. */
interface Contrast {
  readonly word: number;
  readonly count: number;
  readonly size: number;
  readonly elsewhere: number;
  readonly rest: number;
}

/** In a large corpus even a difference that no reader would notice is significant. */
const LEAST_ODDS_RATIO = 1.5;

/** For each group, its words, strongest first. */
export function markingWords(study: Study, groups: Grouping, demands: Demands): GroupKeyword[][] {
  const sizes = groups.map(({ length }) => length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const spreadOf = spreadOver(study, groups);
  const spreads = Array.from({ length: study.size }, (_, word) => spreadOf(word));
  const holdings = spreads.map((shares) => shares.reduce((sum, { documents }) => sum + documents, 0));
  const test = demands.isTested ? new SignificanceTest(sizes, holdings.filter(Boolean)) : undefined;
  const candidates = groups.map((): (Contrast & { weight: number })[] => []);
  spreads.forEach((shares, word) => {
    for (const { group, documents: count } of shares) {
      const size = sizes[group];
      if (count < Math.min(2, size) || count / size < demands.leastShare) continue;
      if (test !== undefined && !test.passes(count, size, holdings[word])) continue;
      const contrast = { word, count, size, elsewhere: holdings[word] - count, rest: total - size };
      const weight = weigh(contrast, study.isOneCharacter(word));
      if (weight > 0 && study.isLabel(word)) candidates[group].push({ ...contrast, weight });
    }
  });
  return candidates.map((own) => {
    own.sort((a, b) => b.weight - a.weight);
    return own.slice(0, demands.limit).map(({ word, weight, count, size, elsewhere, rest }) => ({
      word: study.spell(word),
      weight,
      documents: count,
      otherDocuments: elsewhere,
      inside: count / size,
      outside: elsewhere / (rest || 1),
    }));
  });
}

/** p ln(p / q), for the shares of holders inside the group and outside it, or 0 if the first is not clearly higher. */
function weigh({ count, size, elsewhere, rest }: Contrast, isOneCharacter: boolean): number {
  const inside = count / size;
  // Half a document is added, since the others may have none. A lone group is set against one without the word.
  const outside = (elsewhere + 0.5) / ((rest || size) + 1);
  if (inside * (1 - outside) < LEAST_ODDS_RATIO * outside * (1 - inside)) return 0;
  const weight = inside * Math.log(inside / outside);
  // One Chinese character seldom names a subject, unless most of the group has it.
  return isOneCharacter ? weight * Math.max(0.25, inside ** 2) : weight;
}
