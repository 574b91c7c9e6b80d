import { Best } from "../../internal/best.ts";
import type { VectorTable } from "../../internal/kernels/vector_table.ts";
import { seededRandom } from "../../internal/random.ts";

/** A point's nearest others, nearest first. */
export type Neighbours = { document: number; merit: number }[];

const NEIGHBOURS = 10, ROUNDS = 100, REPULSIONS = 4, MAX_STEP = 4;

export function nearestNeighbours(points: VectorTable): Neighbours[] {
  return Array.from({ length: points.size }, (_, point) => {
    const cosines = points.dots(points.at(point)), best = new Best(NEIGHBOURS);
    for (let other = 0; other < cosines.length; other++) {
      if (cosines[other] > best.floor && cosines[other] > 0.01 && other !== point) best.add(other, cosines[other]);
    }
    return best.sorted();
  });
}

/**
 * Places points on a plane, as x and y in turn. Each cluster starts in a spot of its own; then neighbours attract and
 * random pairs repel, as in UMAP. Nearness on the map means something, and direction does not.
 */
export function layOut(neighbours: readonly Neighbours[], clusters: readonly number[], seed: number): Float64Array {
  const random = seededRandom(seed), { length } = neighbours, places = new Float64Array(2 * length);
  const spacing = Math.min(5, 1.5 + Math.sqrt(length) / 16);
  const homes = clusters.flatMap((cluster) => {
    const angle = 2.4 * cluster, radius = spacing * Math.sqrt(cluster + 0.5);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  homes.forEach((home, i) => places[i] = home + 3 * (random() - 0.5));
  const pull = (a: number, b: number, rate: number, attracts: boolean) => {
    const dx = places[2 * b] - places[2 * a], dy = places[2 * b + 1] - places[2 * a + 1], square = dx * dx + dy * dy;
    const force = attracts ? 2 / (1 + square) : -6 / ((0.05 + square) * (1 + square));
    const step = rate * Math.max(-MAX_STEP, force);
    places[2 * a] += step * dx, places[2 * a + 1] += step * dy;
  };
  for (let round = 0; round < ROUNDS; round++) {
    const rate = 0.25 * (1 - round / ROUNDS);
    for (let point = 0; point < length; point++) {
      for (const { document: other } of neighbours[point]) {
        pull(point, other, clusters[other] === clusters[point] ? rate : rate / 3, true);
        for (let i = 0; i < REPULSIONS; i++) pull(point, Math.floor(random() * length), rate, false);
      }
      // A slight pull home keeps each cluster in one piece, so that its name can stand on it.
      for (const at of [2 * point, 2 * point + 1]) places[at] += 0.25 * rate * (homes[at] - places[at]);
    }
  }
  return places;
}
