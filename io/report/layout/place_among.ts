// Places the documents that are no landmarks, each among the landmarks that are most like it.
import type { VectorTable } from "../../../internal/kernels/vector_table.ts";
import { highest, type Landmarks, tableOf } from "./neighbours.ts";

/** A point is compared with this many landmarks, and then only with those in the cell of the nearest. */
const CELLS = 96;
const CELLS_OF_A_LANDMARK = 6;
const NEAREST = 6;
/** In the units of the forces: how far apart landmarks may lie and still be averaged. */
const REACH = 0.6;
/** A standard deviation about that of the gaps between landmarks. It keeps equal documents from hiding each other. */
const SCATTER = 0.09;

/** The places of all `points`, with only the `wanted` ones filled in. */
export function placeAmong(
  landmarks: Landmarks,
  points: VectorTable,
  wanted: readonly number[],
  random: () => number,
): Float32Array {
  const places = new Float32Array(2 * points.size);
  if (wanted.length === 0) return places;
  // The landmarks are in random order, so the first are a fair sample.
  const centres = tableOf(landmarks.table, [...Array(CELLS).keys()]);
  const all = [...Array(landmarks.table.size).keys()];
  const residents = cellsOf(centres, landmarks.table, all, CELLS_OF_A_LANDMARK);
  cellsOf(centres, points, wanted, 1).forEach((visitors, cell) => {
    const candidates = residents[cell].length > 0 ? residents[cell] : [cell];
    const table = tableOf(landmarks.table, candidates);
    for (const point of visitors) {
      const nearest = highest(table.dots(points.at(point)), NEAREST).map((index) => candidates[index]);
      const [x, y] = middleOf(landmarks.places, nearest);
      places[2 * point] = x + SCATTER * normal(random);
      places[2 * point + 1] = y + SCATTER * normal(random);
    }
  });
  return places;
}

/** For each centre, the wanted vectors that have it among their `count` nearest. */
function cellsOf(centres: VectorTable, vectors: VectorTable, wanted: readonly number[], count: number): number[][] {
  const cells = Array.from({ length: centres.size }, (): number[] => []);
  for (const index of wanted) {
    for (const cell of highest(centres.dots(vectors.at(index)), count)) cells[cell].push(index);
  }
  return cells;
}

/** The mean of those landmarks that lie by the first. That of them all might fall in the gap between two subjects. */
function middleOf(places: Float32Array, nearest: readonly number[]): [number, number] {
  const x = places[2 * nearest[0]];
  const y = places[2 * nearest[0] + 1];
  let sumX = 0;
  let sumY = 0;
  let total = 0;
  nearest.forEach((landmark, rank) => {
    const dx = places[2 * landmark] - x;
    const dy = places[2 * landmark + 1] - y;
    const weight = Math.exp(-(dx * dx + dy * dy) / REACH ** 2) / (1 + rank);
    sumX += weight * dx;
    sumY += weight * dy;
    total += weight;
  });
  return [x + sumX / total, y + sumY / total];
}

function normal(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
