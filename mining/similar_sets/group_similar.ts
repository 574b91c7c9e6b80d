// Finds what comparing all pairs would find, by prefix filtering: two sets can only be similar if they share one of
// their few rarest items. So a set is listed under those alone, and compared with the sets that are already there.
import { LEAST_CROWD, type Member, splitCrowd } from "./crowds.ts";
import { Lists } from "./lists.ts";
import type { Sets } from "./sets.ts";
import type { UnionFind } from "./union_find.ts";

/** The groups that are linked by similar pairs. */
export function groupSimilar(sets: Sets): UnionFind {
  const { offsets, items } = sets;
  const order = Array.from({ length: sets.count }, (_, set) => set).sort((a, b) => sets.sizeOf(a) - sets.sizeOf(b));
  const lists = new Lists(sets);
  const isDone = new Uint8Array(sets.itemCount);
  for (const [item, crowd] of crowdsOf(sets, order)) {
    const parts = splitCrowd(sets, crowd);
    if (parts === undefined) continue;
    for (const part of parts) linkCrowd(sets, lists, item, part);
    isDone[item] = 1;
  }
  for (const set of order) {
    const size = sets.sizeOf(set);
    const end = sets.prefixEnd(set);
    for (let place = offsets[set]; place < end; place++) {
      if (isDone[items[place]]) continue;
      const reach = sets.reach(set, place - offsets[set]);
      lists.link(items[place], set, size, place, reach);
      if (reach >= size) lists.insert(items[place], set, size, place, reach);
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
      return { set, next: place + 1, missed: place - offsets[set] };
    });
    yield [item, crowd];
  }
}

/** Links the similar sets of a crowd, with the empty list `list` to work in. */
function linkCrowd(sets: Sets, lists: Lists, list: number, crowd: readonly Member[]): void {
  const root = lists.groups.root(crowd[0].set);
  if (crowd.every(({ set }) => lists.groups.root(set) === root)) return;
  const parts = splitCrowd(sets, crowd);
  if (parts !== undefined) {
    for (const part of parts) linkCrowd(sets, lists, list, part);
    return;
  }
  for (const { set, missed } of crowd) {
    const size = sets.sizeOf(set);
    const reach = sets.reach(set, missed);
    lists.link(list, set, size, sets.offsets[set], reach);
    if (reach >= size) lists.insert(list, set, size, sets.offsets[set], reach);
  }
  lists.clear(list);
}
