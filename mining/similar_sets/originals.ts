// Goes through a group in order, and keeps each set that is similar to none kept before it. The kept sets are one crowd
// at first, which is split as it grows, so that a set is compared with few of them.
import { LEAST_CROWD, type Member, Split } from "./crowds.ts";
import type { Sets } from "./sets.ts";

/** A set, and the earliest kept set that is similar to it. */
export interface Repeat {
  readonly set: number;
  readonly original: number;
  readonly similarity: number;
}

/** The sets of a group that are not kept. The group is in ascending order. */
export function findOriginals(sets: Sets, group: readonly number[]): Repeat[] {
  const smallest = group.reduce((least, set) => Math.min(least, sets.sizeOf(set)), Infinity);
  const kept = new KeptSets(sets, smallest);
  const repeats: Repeat[] = [];
  for (const set of group) {
    const member = { set, next: sets.offsets[set], missed: 0 };
    const repeat = kept.earliest(member, undefined);
    if (repeat === undefined) kept.add(member);
    else repeats.push(repeat);
  }
  return repeats;
}

/** A crowd of kept sets: a list of members or, once it is split, smaller crowds. */
class KeptSets {
  readonly #sets: Sets;
  readonly #smallest: number;
  #members: Member[] = [];
  #split?: Split;
  #parts?: Map<number, KeptSets>;
  /** The size at which to see whether a split pays. */
  #nextTry = LEAST_CROWD;

  constructor(sets: Sets, smallest: number) {
    this.#sets = sets;
    this.#smallest = smallest;
  }

  add(member: Member): void {
    if (this.#split === undefined) this.#members.push(member);
    else this.#split.eachPart(member, (item, inPart) => this.#partFor(item).add(inPart));
  }

  /** The earliest original of a set: the one `found` so far, or one of this crowd. */
  earliest(member: Member, found: Repeat | undefined): Repeat | undefined {
    if (this.#members.length >= this.#nextTry) this.#trySplit();
    if (this.#split === undefined) return this.#compare(member, found);
    this.#split.eachPart(member, (item, inPart) => {
      found = this.#parts!.get(item)?.earliest(inPart, found) ?? found;
    });
    return found;
  }

  #compare({ set, missed }: Member, found: Repeat | undefined): Repeat | undefined {
    const sets = this.#sets;
    const reach = sets.reach(set, missed);
    const before = found?.original ?? set;
    for (const { set: original } of this.#members) {
      if (original >= before) break;
      if (sets.sizeOf(original) > reach) continue;
      const similarity = sets.similarity(set, original);
      if (similarity > 0) return { set, original, similarity };
    }
    return found;
  }

  #trySplit(): void {
    this.#nextTry = 2 * this.#members.length;
    this.#split = Split.of(this.#sets, this.#members, this.#smallest);
    if (this.#split === undefined) return;
    this.#parts = new Map();
    for (const member of this.#members) this.add(member);
    this.#members = [];
  }

  #partFor(item: number): KeptSets {
    const parts = this.#parts!;
    if (!parts.has(item)) parts.set(item, new KeptSets(this.#sets, this.#smallest));
    return parts.get(item)!;
  }
}
