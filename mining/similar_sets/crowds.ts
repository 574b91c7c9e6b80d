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
export const LEAST_CROWD = 150;
const SAMPLE = 24;
/** Putting a set in a smaller crowd costs about as much as this many comparisons. */
const MEMBER_COST = 8;
/** Stands for the next shared item of two sets that have only common ones left to share. */
const NO_ITEM = -1;

export class CrowdSplitter {
  readonly #sets: Sets;
  /** During a split: for each item, how many of the sample still have it ahead. */
  readonly #holders: Int32Array;

  constructor(sets: Sets) {
    this.#sets = sets;
    this.#holders = new Int32Array(sets.itemCount);
  }

  /**
   * Smaller crowds, such that any similar pair of this crowd is together in one of them; `undefined` if that would save
   * no work. Members come in order of size, and stay so.
   */
  split(crowd: readonly Member[]): Member[][] | undefined {
    if (crowd.length < LEAST_CROWD) return undefined;
    const scale = crowd.length / SAMPLE;
    const sample = Array.from({ length: SAMPLE }, (_, i) => crowd[Math.floor(i * scale)]);
    this.#countHolders(sample, 1);
    let work = 0;
    for (const part of this.#byNextItem(sample)) {
      work += MEMBER_COST * scale * part.length + scale * scale * countPairs(this.#sets, part);
    }
    const isWorthIt = work < 0.8 * scale * scale * countPairs(this.#sets, sample);
    const parts = isWorthIt ? this.#byNextItem(crowd) : undefined;
    this.#countHolders(sample, -1);
    return parts;
  }

  #countHolders(sample: readonly Member[], change: number): void {
    const { offsets, items } = this.#sets;
    for (const { set, next } of sample) {
      for (let place = next; place < offsets[set + 1]; place++) this.#holders[items[place]] += change;
    }
  }

  /** An item that most members have cannot tell them apart, so it is taken to be shared. */
  #isCommon(item: number): boolean {
    return item !== NO_ITEM && this.#holders[item] > 0.75 * SAMPLE;
  }

  #byNextItem(crowd: readonly Member[]): Member[][] {
    const sets = this.#sets;
    const parts = new Map<number, Member[]>();
    const smallest = sets.sizeOf(crowd[0].set);
    for (const member of crowd) {
      const { set } = member;
      const end = sets.offsets[set + 1];
      const leastPartner = Math.max(smallest, sets.leastPartner(set));
      let { missed } = member;
      for (let place = member.next; place <= end; place++) {
        const item = place === end ? NO_ITEM : sets.items[place];
        if (this.#isCommon(item)) continue;
        if (sets.reach(set, missed) < leastPartner) break;
        if (!parts.has(item)) parts.set(item, []);
        parts.get(item)!.push({ set, next: Math.min(place + 1, end), missed });
        missed++;
      }
    }
    return [...parts.values()];
  }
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
