// Finds what comparing all pairs would find, by prefix filtering: two sets can only be similar if they share one of
// their few rarest items. So a set is listed under those alone, and compared with the sets that are already there.
import { LEAST_CROWD, type Member, Split } from "./crowds.ts";
import { Lists } from "./lists.ts";
import type { Sets } from "./sets.ts";
import type { UnionFind } from "./union_find.ts";

/** The groups that are linked by similar pairs. */
export function groupSimilar(sets: Sets): UnionFind {
  const { offsets, items } = sets;
  const order = Array.from({ length: sets.count }, (_, set) => set).sort((a, b) => sets.sizeOf(a) - sets.sizeOf(b));
  const lists = new Lists(sets);
  const isDone = linkCrowds(sets, order, lists);
  for (const set of order) {
    const size = sets.sizeOf(set);
    const end = sets.prefixEnd(set);
    let missed = 0;
    for (let place = offsets[set]; place < end; place++) {
      const item = items[place];
      const reach = sets.reach(set, missed);
      if (!isDone[item]) lists.link(item, set, size, place, missed, reach);
      if (!isDone[item] && reach >= size) lists.insert(item, set, size, place, missed, reach);
      missed += sets.weights[item];
    }
  }
  return lists.groups;
}

/** Each item that is in many prefixes, with their sets in order. */
function* crowdsOf(sets: Sets, order: readonly number[]): Generator<[number, Member[]]> {
  const { offsets, items } = sets;
  const counts = new Int32Array(sets.itemCount);
  for (const set of order) {
    const end = sets.prefixEnd(set);
    for (let place = offsets[set]; place < end; place++) counts[items[place]]++;
  }
  const holders = new Map<number, number[]>();
  counts.forEach((count, item) => {
    if (count >= LEAST_CROWD) holders.set(item, []);
  });
  for (const set of order) {
    const end = sets.prefixEnd(set);
    for (let place = offsets[set]; place < end; place++) {
      if (counts[items[place]] >= LEAST_CROWD) holders.get(items[place])!.push(set);
    }
  }
  for (const [item, holding] of holders) {
    const crowd = holding.map((set) => {
      const place = items.indexOf(item, offsets[set]);
      return { set, next: place + 1, missed: sets.sizeBefore(set, place) };
    });
    yield [item, crowd];
  }
}

/** Links the sets under each item whose crowd is worth splitting, and marks those items. It leaves the lists empty. */
function linkCrowds(sets: Sets, order: readonly number[], lists: Lists): Uint8Array {
  const isDone = new Uint8Array(sets.itemCount);
  for (const [item, crowd] of crowdsOf(sets, order)) {
    const waiting = splitCrowd(sets, crowd);
    if (waiting === undefined) continue;
    while (waiting.length > 0) {
      const part = waiting.pop()!;
      const root = lists.groups.root(part[0].set);
      if (part.every(({ set }) => lists.groups.root(set) === root)) continue;
      const smaller = splitCrowd(sets, part);
      if (smaller === undefined) linkPairs(sets, lists, item, part);
      else smaller.forEach((crowd) => waiting.push(crowd));
    }
    isDone[item] = 1;
  }
  return isDone;
}

/** Smaller crowds, or nothing if that would save no work. Members come in order of size. */
function splitCrowd(sets: Sets, crowd: readonly Member[]): Member[][] | undefined {
  const split = Split.of(sets, crowd, sets.sizeOf(crowd[0].set));
  return split && [...split.parts(crowd).values()];
}

/** Two members may also share items before those of their crowd, so they are compared from the start. */
function linkPairs(sets: Sets, lists: Lists, list: number, crowd: readonly Member[]): void {
  for (const { set, missed } of crowd) {
    const size = sets.sizeOf(set);
    const reach = sets.reach(set, missed);
    lists.link(list, set, size, sets.offsets[set], 0, reach);
    if (reach >= size) lists.insert(list, set, size, sets.offsets[set], 0, reach);
  }
  lists.clear(list);
}
