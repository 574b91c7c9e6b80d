import { type Demands, strongestMarks } from "./contrast.ts";
import { type Grouping, holdingOf, spreadOver } from "./spread.ts";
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

/** For each group of a study's rows, the words that set it apart, strongest first. */
export function markingWords(study: Study, groups: Grouping, demands: Demands): GroupKeyword[][] {
  const spreadOf = spreadOver(study, groups);
  const spreads = Array.from({ length: study.size }, (_, word) => spreadOf(holdingOf(study, word)));
  const marks = strongestMarks({
    ...demands,
    sizes: groups.map(({ length }) => length),
    holdings: spreads.map((shares) => shares.reduce((sum, { documents }) => sum + documents, 0)),
    spreadOf: (word) => spreads[word],
    isOneCharacter: (word) => study.isOneCharacter(word),
    isLabel: (word) => study.isLabel(word),
  });
  return marks.map((own) =>
    own.map(({ word, weight, count, size, elsewhere, rest }) => ({
      word: study.spell(word),
      weight,
      documents: count,
      otherDocuments: elsewhere,
      inside: count / size,
      outside: elsewhere / (rest || 1),
    }))
  );
}
