// Messages from one template have no rare items, only rare combinations: thousands share a surname, and few of those
// also share a city. So the crowd of sets under one item is split by the next item that two of them could share.
import type { Sets } from "./sets.ts";

/** A set in a crowd. Any partner that it meets there lacks `missed` of its weight before the place `next`. */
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

/** A way to split a crowd, such that any similar pair of its members is together in one of the parts. */
export class Split {
  readonly #sets: Sets;
  readonly #smallest: number;
  /** An item that most members have cannot tell them apart, so it is taken to be shared. */
  readonly #common: ReadonlySet<number>;

  private constructor(sets: Sets, sample: readonly Member[], smallest: number) {
    this.#sets = sets;
    this.#smallest = smallest;
    this.#common = commonItems(sets, sample);
  }

  /** Nothing if splitting would save no work. No set that it is used for may be smaller than `smallest`. */
  static of(sets: Sets, crowd: readonly Member[], smallest: number): Split | undefined {
    if (crowd.length < LEAST_CROWD) return undefined;
    const scale = crowd.length / SAMPLE;
    const sample = Array.from({ length: SAMPLE }, (_, i) => crowd[Math.floor(i * scale)]);
    const split = new Split(sets, sample, smallest);
    let work = 0;
    for (const part of split.parts(sample).values()) {
      work += MEMBER_COST * scale * part.length + scale * scale * countPairs(sets, part);
    }
    return work < 0.8 * scale * scale * countPairs(sets, sample) ? split : undefined;
  }

  /** The smaller crowds, by the item that their members share. Members stay in order. */
  parts(crowd: readonly Member[]): Map<number, Member[]> {
    const parts = new Map<number, Member[]>();
    function join(item: number, member: Member): void {
      const part = parts.get(item);
      if (part === undefined) parts.set(item, [member]);
      else part.push(member);
    }
    for (const member of crowd) this.eachPart(member, join);
    return parts;
  }

  /** Visits each item that could be the next that a member shares with a partner. */
  eachPart({ set, next, missed }: Member, visit: (item: number, member: Member) => void): void {
    const sets = this.#sets;
    const end = sets.offsets[set + 1];
    const leastPartner = Math.max(this.#smallest, sets.leastPartner(set));
    for (let place = next; place <= end; place++) {
      const item = place === end ? NO_ITEM : sets.items[place];
      if (this.#common.has(item)) continue;
      if (sets.reach(set, missed) < leastPartner) break;
      visit(item, { set, next: Math.min(place + 1, end), missed });
      missed += item === NO_ITEM ? 0 : sets.weights[item];
    }
  }
}

/** The items that most of a sample still have ahead. */
function commonItems({ offsets, items }: Sets, sample: readonly Member[]): Set<number> {
  const holders = new Map<number, number>();
  const common = new Set<number>();
  for (const { set, next } of sample) {
    for (let place = next; place < offsets[set + 1]; place++) {
      const count = (holders.get(items[place]) ?? 0) + 1;
      holders.set(items[place], count);
      if (count > 0.75 * SAMPLE) common.add(items[place]);
    }
  }
  return common;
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
