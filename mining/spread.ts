// How a word's documents are spread over groups.
import { ownersOf } from "./grouping.ts";
import type { Study } from "./study/study.ts";

/** The rows of each group. No row is in two. */
export type Grouping = readonly (readonly number[])[];

/** A word in one group. */
export interface Share {
  readonly group: number;
  /** The number of the group's documents that hold it. */
  documents: number;
  /** How often they have it. */
  count: number;
}

/** Gives the groups that hold a word. It takes time in proportion to the word's documents, however many groups there are. */
export function spreadOver(study: Study, groups: Grouping): (word: number) => Share[] {
  const owners = ownersOf(groups, study.documents.length);
  const { offsets, indices, values } = study.holders;
  const open = new Array<Share | undefined>(groups.length).fill(undefined);
  return (word) => {
    const shares: Share[] = [];
    for (let p = offsets[word]; p < offsets[word + 1]; p++) {
      const group = owners[indices[p]];
      if (group < 0) continue;
      if (open[group] === undefined) {
        open[group] = { group, documents: 0, count: 0 };
        shares.push(open[group]);
      }
      open[group].documents++;
      open[group].count += values[p];
    }
    for (const { group } of shares) open[group] = undefined;
    return shares;
  };
}
