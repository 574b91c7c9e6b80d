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
const SAMPLE = 12_000, CHOOSING_SAMPLE = 2500;
const RESTARTS = 8, MOST_ROUNDS = 40;
const COUNTS_TO_TRY = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 20];

/** Spherical k-means on vectors of length 1. Without `count`, it takes the one whose clusters stand apart best. */
export function kMeans(points: VectorTable, count: number | undefined, seed: number): Partition {
  const random = seededRandom(seed), sample = sampleOf(points, SAMPLE, random);
  const { centres } = bestOf(
    sample,
    count ?? chooseCount(sampleOf(points, CHOOSING_SAMPLE, random), random),
    RESTARTS,
    random,
  );
  return refine(points, centres, 10);
}

function sampleOf(points: VectorTable, size: number, random: () => number): VectorTable {
  if (points.size <= size) return points;
  const chosen = shuffle(Array.from({ length: points.size }, (_, i) => i), random),
    sample = new VectorTable(points.dimensions);
  sample.growTo(size);
  for (let i = 0; i < size; i++) sample.at(i).set(points.at(chosen[i]));
  return sample;
}

/** By the simplified silhouette. Of counts that do about as well, the smallest is easiest to read. */
function chooseCount(points: VectorTable, random: () => number): number {
  const counts = COUNTS_TO_TRY.filter((count) =>
    count === 2 || count <= Math.min(points.size / 3, 1.5 * Math.sqrt(points.size))
  );
  const merits = counts.map((count) => {
    const { closeness, runnerUp } = bestOf(points, count, points.size < 500 ? RESTARTS : 2, random);
    return closeness.reduce((sum, own, i) => sum + (own - runnerUp[i]) / (1 - runnerUp[i] + 1e-6), 0) / points.size;
  });
  return counts[merits.findIndex((merit) => merit >= 0.98 * Math.max(...merits))] ?? 1;
}

function bestOf(points: VectorTable, count: number, restarts: number, random: () => number): Partition {
  const runs = Array.from({ length: restarts }, () => refine(points, seedCentres(points, count, random), MOST_ROUNDS));
  const totals = runs.map(({ closeness }) => closeness.reduce((a, b) => a + b, 0));
  return runs[totals.indexOf(Math.max(...totals))];
}

/** Greedy k-means++. It stops short if there are fewer different points than centres. */
function seedCentres(points: VectorTable, count: number, random: () => number): Float32Array[] {
  const centres: Float32Array[] = [];
  let distances = new Float32Array(points.size).fill(2), total = 2 * points.size;
  while (centres.length < count && total > 1e-4 * points.size) {
    const trials = Array.from({ length: 4 }, () => {
      let pick = 0;
      for (let left = random() * total; pick < points.size - 1 && (left -= distances[pick]) >= 0;) pick++;
      const after = points.dots(points.at(pick)).slice();
      let sum = 0;
      for (let i = 0; i < after.length; i++) sum += after[i] = Math.max(0, Math.min(distances[i], 1 - after[i]));
      return { pick, after, sum };
    });
    const best = trials.reduce((a, b) => b.sum < a.sum ? b : a);
    centres.push(points.at(best.pick).slice());
    distances = best.after, total = best.sum;
  }
  return centres;
}

function refine(points: VectorTable, centres: Float32Array[], rounds: number): Partition {
  const { size } = points, ones = new Float32Array(size).fill(1);
  const owners = new Int32Array(size), closeness = new Float32Array(size), runnerUp = new Float32Array(size);
  for (let round = 1, previous = new Int32Array(size).fill(-1);; round++, previous.set(owners)) {
    closeness.fill(-1), runnerUp.fill(-1);
    centres.forEach((centre, c) => {
      const cosines = points.dots(centre);
      for (let i = 0; i < size; i++) {
        if (cosines[i] > closeness[i]) runnerUp[i] = closeness[i], closeness[i] = cosines[i], owners[i] = c;
        else if (cosines[i] > runnerUp[i]) runnerUp[i] = cosines[i];
      }
    });
    let moved = 0;
    for (let i = 0; i < size; i++) moved += +(owners[i] !== previous[i]);
    if (moved <= size / 500 || round === rounds) return { centres, owners, closeness, runnerUp };
    const members = centres.map((): number[] => []);
    owners.forEach((owner, i) => members[owner].push(i));
    centres = members.map((own, c) => own.length > 0 ? normalize(points.combine(own, ones).slice()) : centres[c]);
  }
}

/** The leading dimensions of some vectors, times `scales` and then scaled to length 1. Those that are all zero there are left out. */
export function unitVectors(
  source: VectorTable,
  wanted: readonly number[],
  scales: ArrayLike<number>,
): { points: VectorTable; kept: number[] } {
  const points = new VectorTable(scales.length), kept: number[] = [];
  points.growTo(wanted.length);
  for (const index of wanted) {
    const vector = source.at(index), point = points.at(kept.length);
    for (let k = 0; k < scales.length; k++) point[k] = vector[k] * scales[k];
    if (dot(point, point) > 1e-12) normalize(point), kept.push(index);
  }
  points.size = kept.length;
  return { points, kept };
}
