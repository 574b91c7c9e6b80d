// Messages from one template have no rare items, only rare combinations: thousands share a surname, and few of those
// also share a city. So the crowd of sets under one item is split by the next item that two of them could share.
import type { Sets } from "./sets.ts";

/** A set in a crowd. Any partner that it meets there lacks `missed` of its items before the place `next`. */
export interface Member {
  readonly set: number;
  readonly next: number;
  readonly missed: number;
}

/** Fewer sets than this are quicker to compare in pairs. */
export const LEAST_CROWD = 100;
const SAMPLE = 24;
/** Putting a set in a smaller crowd costs about as much as this many comparisons. */
const MEMBER_COST = 4;
/** Stands for the next shared item of two sets that have only common ones left to share. */
const NO_ITEM = -1;

/**
 * Smaller crowds, such that any similar pair of this crowd is together in one of them; `undefined` if that would save
 * no work. Members come in order of size, and stay so.
 */
export function splitCrowd(sets: Sets, crowd: readonly Member[]): Member[][] | undefined {
  if (crowd.length < LEAST_CROWD) return undefined;
  const sample = Array.from({ length: SAMPLE }, (_, i) => crowd[Math.floor(i * crowd.length / SAMPLE)]);
  const common = commonItems(sets, sample);
  const scale = crowd.length / SAMPLE;
  let work = 0;
  for (const part of splitByNextItem(sets, sample, common)) {
    work += MEMBER_COST * scale * part.length + scale * scale * countPairs(sets, part);
  }
  const isWorthIt = work < 0.8 * scale * scale * countPairs(sets, sample);
  return isWorthIt ? splitByNextItem(sets, crowd, common) : undefined;
}

/** The items that most members still have ahead. They cannot tell members apart, so they are taken to be shared. */
function commonItems({ offsets, items }: Sets, members: readonly Member[]): Set<number> {
  const counts = new Map<number, number>();
  const common = new Set<number>();
  for (const { set, next } of members) {
    for (let place = next; place < offsets[set + 1]; place++) {
      const count = (counts.get(items[place]) ?? 0) + 1;
      counts.set(items[place], count);
      if (count > 0.75 * members.length) common.add(items[place]);
    }
  }
  return common;
}

function splitByNextItem(sets: Sets, crowd: readonly Member[], common: ReadonlySet<number>): Member[][] {
  const parts = new Map<number, Member[]>();
  const smallest = sets.sizeOf(crowd[0].set);
  for (const { set, next, missed: missedBefore } of crowd) {
    const end = sets.offsets[set + 1];
    const leastPartner = Math.max(smallest, sets.leastPartner(set));
    let missed = missedBefore;
    for (let place = next; place <= end && sets.reach(set, missed) >= leastPartner; place++) {
      const item = place === end ? NO_ITEM : sets.items[place];
      if (common.has(item)) continue;
      if (!parts.has(item)) parts.set(item, []);
      parts.get(item)!.push({ set, next: Math.min(place + 1, end), missed });
      missed++;
    }
  }
  return [...parts.values()];
}

/** The number of pairs that are within each other's reach, and so would be compared. */
function countPairs(sets: Sets, members: readonly Member[]): number {
  const sizes = members.map(({ set }) => sets.sizeOf(set));
  const reaches = members.map(({ set, missed }) => sets.reach(set, missed));
  let pairs = 0;
  for (let a = 1; a < members.length; a++) {
    for (let b = 0; b < a; b++) {
      if (sizes[a] <= reaches[b] && sizes[b] <= reaches[a]) pairs++;
    }
  }
  return pairs;
}
