import { withRoom } from "../../internal/with_room.ts";
import type { Sets } from "./sets.ts";
import { UnionFind } from "./union_find.ts";

const NONE = -1;

// An entry of a list is these cells: a set, its size, where to start comparing, its weight before that, and its reach.
const SET = 0;
const SIZE = 1;
const PLACE = 2;
const SKIPPED = 3;
const REACH = 4;
// Then three later entries: the next, the next of a smaller set, and one with only this set's group before it.
const NEXT = 5;
const NEXT_SMALLER = 6;
const PAST_GROUP = 7;
const CELLS = 8;

/**
 * Lists of sets that may be similar, each filled from its smallest set up. Texts from one template make long lists, so
 * a walk leaps over the sets that are out of reach, and over those that are in the same group already.
 */
export class Lists {
  readonly groups: UnionFind;
  readonly #sets: Sets;
  /** Each list's first entry, which is its newest and so its largest set. */
  readonly #heads: Int32Array;
  /** For each set, the last that was compared with it. */
  readonly #lastMet: Int32Array;
  #entries = new Int32Array(64 * CELLS);
  #used = 0;

  /** There is a list for each item. */
  constructor(sets: Sets) {
    this.groups = new UnionFind(sets.count);
    this.#sets = sets;
    this.#heads = new Int32Array(sets.itemCount).fill(NONE);
    this.#lastMet = new Int32Array(sets.count).fill(NONE);
  }

  /** Empties the only list that has entries. */
  clear(list: number): void {
    this.#heads[list] = NONE;
    this.#used = 0;
  }

  /** Puts a set at the head of a list. */
  insert(list: number, set: number, size: number, place: number, skipped: number, reach: number): void {
    const entry = this.#used;
    this.#used += CELLS;
    this.#entries = withRoom(this.#entries, this.#used);
    const entries = this.#entries;
    const next = this.#heads[list];
    entries[entry + SET] = set;
    entries[entry + SIZE] = size;
    entries[entry + PLACE] = place;
    entries[entry + SKIPPED] = skipped;
    entries[entry + REACH] = reach;
    entries[entry + NEXT] = next;
    entries[entry + NEXT_SMALLER] = next !== NONE && entries[next + SIZE] === size
      ? entries[next + NEXT_SMALLER]
      : next;
    entries[entry + PAST_GROUP] = next;
    this.#heads[list] = entry;
  }

  /** Links a set with the similar ones in a list. Comparing starts at `place`, before which they share nothing. */
  link(list: number, set: number, size: number, place: number, skipped: number, reach: number): void {
    const entries = this.#entries;
    let entry = this.#heads[list];
    while (entry !== NONE) {
      const other = entries[entry + SET];
      if (entries[entry + SIZE] > reach) {
        entry = entries[entry + NEXT_SMALLER];
      } else if (entries[entry + REACH] < size) {
        entry = this.#pastExpired(entry, size);
      } else if (this.#lastMet[other] === set) {
        entry = entries[entry + NEXT];
      } else if (this.groups.root(other) === this.groups.root(set)) {
        entry = this.#pastGroup(entry, this.groups.root(set));
      } else {
        this.#compare(set, place, skipped, entry);
        entry = entries[entry + NEXT];
      }
    }
  }

  #pastExpired(entry: number, size: number): number {
    return this.#leap(entry, NEXT, (later) => this.#entries[later + REACH] < size);
  }

  #pastGroup(entry: number, root: number): number {
    return this.#leap(entry, PAST_GROUP, (later) => this.groups.root(this.#entries[later + SET]) === root);
  }

  /**
   * Follows one kind of link past the entries that `isPassed`, and shortens the links for the next walk. That is safe,
   * since groups only merge, and an entry that one set is too large for is of no use to any later set.
   */
  #leap(from: number, link: number, isPassed: (entry: number) => boolean): number {
    const entries = this.#entries;
    let to = entries[from + link];
    while (to !== NONE && isPassed(to)) to = entries[to + link];
    while (from !== to) {
      const next = entries[from + link];
      entries[from + link] = to;
      from = next;
    }
    return to;
  }

  #compare(set: number, place: number, skipped: number, entry: number): void {
    const entries = this.#entries;
    const other = entries[entry + SET];
    this.#lastMet[other] = set;
    const similarity = this.#sets.similarityFrom(
      set,
      place,
      skipped,
      other,
      entries[entry + PLACE],
      entries[entry + SKIPPED],
    );
    if (similarity > 0) this.groups.link(set, other, similarity);
  }
}
