// Neighbours pull each other and all points push each other, by stochastic gradient descent as in UMAP.
import { type Landmarks, neighboursIn } from "./neighbours.ts";

const ROUNDS = 250;
const PULLS = 2;
const PUSHES = 10;
/**
 * The share of all points that are a point's neighbours. With UMAP's usual 15 neighbours, texts that happen to share a
 * word form an island. With many, it takes a subject.
 */
const NEIGHBOURHOOD = 0.05;
const FEWEST_NEIGHBOURS = 8;
/** Bounds the push between points that nearly touch. */
const SOFTNESS = 0.05;

/** Moves the landmarks to where the forces balance. */
export function settle({ table, places }: Landmarks, random: () => number): void {
  const { size } = table;
  const count = Math.max(Math.ceil(NEIGHBOURHOOD * size), Math.min(FEWEST_NEIGHBOURS, Math.floor(size / 2)));
  const neighbours = neighboursIn(table, count);
  for (let round = 0; round < ROUNDS; round++) {
    const rate = 0.5 * (1 - round / ROUNDS);
    for (let point = 0; point < size; point++) {
      for (let i = 0; i < PULLS; i++) pull(places, point, neighbours[point][Math.floor(count * random())], rate);
      for (let i = 0; i < PUSHES; i++) push(places, point, Math.floor(size * random()), rate);
    }
  }
}

function pull(places: Float32Array, point: number, other: number, rate: number): void {
  const dx = places[2 * other] - places[2 * point];
  const dy = places[2 * other + 1] - places[2 * point + 1];
  const force = rate / (1 + dx * dx + dy * dy);
  places[2 * point] += force * dx;
  places[2 * point + 1] += force * dy;
  places[2 * other] -= force * dx;
  places[2 * other + 1] -= force * dy;
}

function push(places: Float32Array, point: number, other: number, rate: number): void {
  const dx = places[2 * point] - places[2 * other];
  const dy = places[2 * point + 1] - places[2 * other + 1];
  const square = dx * dx + dy * dy;
  const force = rate / ((SOFTNESS + square) * (1 + square));
  places[2 * point] += force * dx;
  places[2 * point + 1] += force * dy;
}
