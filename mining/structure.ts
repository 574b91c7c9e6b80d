// Whether documents have themes at all. If they do, those that begin alike also go on alike. So the second halves of
// such neighbours are compared, and then compared again after all second halves are dealt out at random.
import { largest } from "../internal/best.ts";
import { groupBy } from "../internal/group_by.ts";
import { seededRandom, shuffle } from "../internal/random.ts";

/** A document's features with their positive weights, in the order of its text. */
export type Row = readonly (readonly [feature: number, weight: number])[];

/** Half a row, scaled to length 1. */
type Half = ReadonlyMap<number, number>;

const NEIGHBOURS = 5;
const DEALS = 20;
/** A smaller contrast would not show in any cluster, however sure it is. */
const LEAST_CONTRAST = 1.15;
const LEAST_DEVIATIONS = 4;

/** `contrast` is how many times as alike the second halves of neighbours are as chance makes them. */
export function structureOf(rows: readonly Row[], seed: number): { contrast: number; isPresent: boolean } {
  const random = seededRandom(seed);
  const sorted = rows.filter(({ length }) => length > 1).sort((a, b) => a.length - b.length);
  const pairs = neighbourPairs(sorted.map((row) => halfOf(row.slice(0, row.length >> 1))));
  const seconds = sorted.map((row) => halfOf(row.slice(row.length >> 1)));
  const own = likenessOf(pairs, seconds);
  const byChance = Array.from({ length: DEALS }, () => likenessOf(pairs, dealt(seconds, random)));
  const mean = byChance.reduce((sum, likeness) => sum + likeness, 0) / DEALS;
  const deviation = Math.sqrt(byChance.reduce((sum, likeness) => sum + (likeness - mean) ** 2, 0) / (DEALS - 1));
  // One is added to both, so that a single pair of like halves proves nothing.
  const contrast = (own + 1) / (mean + 1);
  return { contrast, isPresent: contrast >= LEAST_CONTRAST && own > mean + LEAST_DEVIATIONS * deviation };
}

function halfOf(entries: Row): Half {
  const length = Math.sqrt(entries.reduce((sum, [, weight]) => sum + weight ** 2, 0));
  return new Map(entries.map(([feature, weight]) => [feature, weight / length]));
}

/** Each half, with each of its nearest others. */
function neighbourPairs(halves: readonly Half[]): [number, number][] {
  const entries = halves.flatMap((half, row) => Array.from(half, ([feature, weight]) => ({ row, feature, weight })));
  const holders = groupBy(entries, ({ feature }) => feature);
  const cosines = new Float32Array(halves.length);
  return halves.flatMap((half, row) => {
    cosines.fill(0);
    for (const [feature, weight] of half) {
      for (const other of holders.get(feature)!) cosines[other.row] += weight * other.weight;
    }
    const nearest = largest(cosines, NEIGHBOURS, (cosine, other) => cosine > 0 && other !== row);
    return nearest.map(({ item: other }): [number, number] => [row, other]);
  });
}

function likenessOf(pairs: readonly [number, number][], halves: readonly Half[]): number {
  let sum = 0;
  for (const [row, other] of pairs) {
    for (const [feature, weight] of halves[row]) sum += weight * (halves[other].get(feature) ?? 0);
  }
  return sum;
}

/** Long texts share more words by chance. So halves, which are in order of length, move only among their like. */
function dealt(halves: readonly Half[], random: () => number): Half[] {
  const size = Math.max(50, Math.ceil(halves.length / 10));
  const result: Half[] = [];
  for (let from = 0; from < halves.length; from += size) {
    result.push(...shuffle(halves.slice(from, from + size), random));
  }
  return result;
}
