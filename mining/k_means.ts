import { dot, normalize, VectorTable } from "../internal/kernels/vector_table.ts";
import { seededRandom, shuffle } from "../internal/random.ts";

/** Points divided among centres. */
export interface Partition {
  readonly centres: Float32Array[];
  /** Each point's centre. */
  readonly owners: Int32Array;
  /** Each point's cosine with its centre, and with the next nearest. */
  readonly closeness: Float32Array;
  readonly runnerUp: Float32Array;
}

/** The centres are sought among at most this many points, and then refined on all. */
const SAMPLE = 12_000;
const CHOOSING_SAMPLE = 2500;
const RESTARTS = 8;
const MOST_ROUNDS = 40;
const ROUNDS_ON_ALL = 10;
/** The most clusters that are chosen where no count is given. */
export const MOST_CHOSEN = 20;
const COUNTS_TO_TRY = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, MOST_CHOSEN];
/** Each new centre is the best of so many. */
const SEED_TRIALS = 4;

/** Spherical k-means on vectors of length 1. Without `count`, it takes the one whose clusters stand apart best. */
export function kMeans(points: VectorTable, count: number | undefined, seed: number): Partition {
  const random = seededRandom(seed);
  const sample = sampleOf(points, SAMPLE, random);
  count ??= chooseCount(sampleOf(points, CHOOSING_SAMPLE, random), random);
  const { centres } = bestOf(sample, count, RESTARTS, random);
  return refine(points, centres, ROUNDS_ON_ALL);
}

/** The mean simplified silhouette of some points: by centres, and not by all pairs. One cluster alone has 0. */
export function silhouetteOf({ centres, closeness, runnerUp }: Partition, points: readonly number[]): number {
  if (centres.length < 2) return 0;
  let sum = 0;
  for (const point of points) sum += (closeness[point] - runnerUp[point]) / (1 - runnerUp[point] + 1e-6);
  return Math.min(1, sum / points.length);
}

function sampleOf(points: VectorTable, size: number, random: () => number): VectorTable {
  if (points.size <= size) return points;
  const chosen = shuffle(Array.from({ length: points.size }, (_, i) => i), random);
  const sample = new VectorTable(points.dimensions);
  sample.growTo(size);
  for (let i = 0; i < size; i++) sample.at(i).set(points.at(chosen[i]));
  return sample;
}

/** Of counts that do about as well, the smallest is easiest to read. */
function chooseCount(points: VectorTable, random: () => number): number {
  const most = Math.max(2, Math.min(points.size / 3, 1.5 * Math.sqrt(points.size)));
  const counts = COUNTS_TO_TRY.filter((count) => count <= most);
  const all = Array.from({ length: points.size }, (_, point) => point);
  const restarts = points.size < 500 ? RESTARTS : 2;
  const merits = counts.map((count) => silhouetteOf(bestOf(points, count, restarts, random), all));
  return counts[merits.findIndex((merit) => merit >= 0.98 * Math.max(...merits))] ?? 1;
}

export function bestOf(points: VectorTable, count: number, restarts: number, random: () => number): Partition {
  const runs = Array.from({ length: restarts }, () => refine(points, seedCentres(points, count, random), MOST_ROUNDS));
  const totals = runs.map(({ closeness }) => closeness.reduce((a, b) => a + b, 0));
  return runs[totals.indexOf(Math.max(...totals))];
}

/** Each point's distance from its nearest centre, and the sum of those. */
interface Distances {
  readonly each: Float32Array;
  readonly total: number;
}

/** Greedy k-means++. It stops short if there are fewer different points than centres. */
function seedCentres(points: VectorTable, count: number, random: () => number): Float32Array[] {
  const centres: Float32Array[] = [];
  let distances: Distances = { each: new Float32Array(points.size).fill(2), total: 2 * points.size };
  while (centres.length < count && distances.total > 1e-4 * points.size) {
    const trials = Array.from({ length: SEED_TRIALS }, () => {
      const centre = points.at(drawFarPoint(distances, random)).slice();
      return { centre, after: withCentre(distances, points.dots(centre)) };
    });
    const best = trials.reduce((a, b) => b.after.total < a.after.total ? b : a);
    centres.push(best.centre);
    distances = best.after;
  }
  return centres;
}

/** A point, with a chance in proportion to its distance. */
function drawFarPoint({ each, total }: Distances, random: () => number): number {
  let left = random() * total;
  for (let point = 0; point < each.length; point++) {
    left -= each[point];
    if (left < 0) return point;
  }
  return each.length - 1;
}

function withCentre(before: Distances, cosines: Float32Array): Distances {
  const each = new Float32Array(cosines.length);
  let total = 0;
  for (let point = 0; point < each.length; point++) {
    each[point] = Math.max(0, Math.min(before.each[point], 1 - cosines[point]));
    total += each[point];
  }
  return { each, total };
}

function refine(points: VectorTable, centres: Float32Array[], rounds: number): Partition {
  let partition = assign(points, centres);
  for (let round = 1; round < rounds; round++) {
    const { owners } = partition;
    partition = assign(points, centresOf(points, partition));
    let moved = 0;
    for (let point = 0; point < points.size; point++) moved += Number(partition.owners[point] !== owners[point]);
    if (moved <= points.size / 500) break;
  }
  return partition;
}

function assign(points: VectorTable, centres: Float32Array[]): Partition {
  const { size } = points;
  const owners = new Int32Array(size);
  const closeness = new Float32Array(size).fill(-1);
  const runnerUp = new Float32Array(size).fill(-1);
  centres.forEach((centre, c) => {
    const cosines = points.dots(centre);
    for (let point = 0; point < size; point++) {
      const cosine = cosines[point];
      if (cosine <= runnerUp[point]) continue;
      runnerUp[point] = Math.min(cosine, closeness[point]);
      if (cosine <= closeness[point]) continue;
      closeness[point] = cosine;
      owners[point] = c;
    }
  });
  return { centres, owners, closeness, runnerUp };
}

/** A centre that has no points stays where it is. */
function centresOf(points: VectorTable, { centres, owners }: Partition): Float32Array[] {
  const ones = new Float32Array(points.size).fill(1);
  const members = centres.map((): number[] => []);
  owners.forEach((owner, point) => members[owner].push(point));
  return members.map((own, c) => own.length > 0 ? normalize(points.combine(own, ones).slice()) : centres[c]);
}

/** The leading dimensions of some vectors, times `scales` and then scaled to length 1. Those that are all zero there are left out. */
export function unitVectors(
  source: VectorTable,
  wanted: readonly number[],
  scales: ArrayLike<number>,
): { points: VectorTable; kept: number[] } {
  const points = new VectorTable(scales.length);
  const kept: number[] = [];
  points.growTo(wanted.length);
  for (const index of wanted) {
    const vector = source.at(index);
    const point = points.at(kept.length);
    for (let k = 0; k < scales.length; k++) point[k] = vector[k] * scales[k];
    if (dot(point, point) <= 1e-12) continue;
    normalize(point);
    kept.push(index);
  }
  points.size = kept.length;
  return { points, kept };
}
