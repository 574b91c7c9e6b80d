// Where the layout starts: the two directions in which the vectors differ most.
import { dot, normalize, type VectorTable } from "../../../internal/kernels/vector_table.ts";

const ROUNDS = 30;
/** The standard deviation along each direction. */
const SPREAD = 2;
/** Equal vectors must not start at one spot, where nothing would push them apart. */
const JITTER = 0.1;

export function principalPlaces(table: VectorTable, random: () => number): Float32Array {
  const first = component(table, new Float32Array(table.size), random);
  const second = component(table, first, random);
  const scale = SPREAD * Math.sqrt(table.size);
  const places = new Float32Array(2 * table.size);
  for (let point = 0; point < table.size; point++) {
    places[2 * point] = scale * first[point] + JITTER * random();
    places[2 * point + 1] = scale * second[point] + JITTER * random();
  }
  return places;
}

/** Each vector's score on the strongest component other than `known`, by power iteration. */
function component(table: VectorTable, known: Float32Array, random: () => number): Float32Array {
  const all = Int32Array.from(known.keys());
  let scores: Float32Array = known.map(() => random() - 0.5);
  for (let round = 0; round < ROUNDS; round++) {
    const raw = table.dots(table.combine(all, scores).slice());
    const mean = raw.reduce((sum, score) => sum + score, 0) / raw.length;
    const shared = dot(raw, known);
    scores = normalize(raw.map((score, point) => score - mean - shared * known[point]));
  }
  return scores;
}
