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

/** The rows that hold something, and how often each does. */
export interface Holding {
  readonly rows: ArrayLike<number>;
  readonly counts: ArrayLike<number>;
}

export function holdingOf({ holders: { offsets, indices, values } }: Study, word: number): Holding {
  const from = offsets[word];
  const to = offsets[word + 1];
  return { rows: indices.subarray(from, to), counts: values.subarray(from, to) };
}

/** Gives the groups that some rows are in. It takes time in proportion to those rows, however many groups there are. */
export function spreadOver(study: Study, groups: Grouping): (holding: Holding) => Share[] {
  const owners = ownersOf(groups, study.documents.length);
  const open = new Array<Share | undefined>(groups.length).fill(undefined);
  return ({ rows, counts }) => {
    const shares: Share[] = [];
    for (let at = 0; at < rows.length; at++) {
      const group = owners[rows[at]];
      if (group < 0) continue;
      if (open[group] === undefined) {
        open[group] = { group, documents: 0, count: 0 };
        shares.push(open[group]);
      }
      open[group].documents++;
      open[group].count += counts[at];
    }
    for (const { group } of shares) open[group] = undefined;
    return shares;
  };
}
