// The map of the documents. It is made from their vectors alone and knows nothing of their clusters, so it cannot make
// those look further apart than they are.
import type { Pipeline } from "../../engine/pipeline.ts";
import type { VectorTable } from "../../internal/kernels/vector_table.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import { documentPoints } from "../../mining/latent/document_points.ts";
import type { MiningOptions } from "../../mining/options.ts";
import { settle } from "./layout/forces.ts";
import { frame } from "./layout/frame.ts";
import { tableOf } from "./layout/neighbours.ts";
import { placeAmong } from "./layout/place_among.ts";
import { principalPlaces } from "./layout/principal.ts";

const LSA_DIMENSIONS = 100;
/** So many documents are laid out against each other. The rest are placed among them. */
const LANDMARKS = 3000;

/** Where each of some documents lies on the map, as the column `places` has it. */
export function placesOf(
  pipeline: Pipeline,
  documents: readonly number[],
  options: MiningOptions,
  seed: number,
): Float32Array {
  const { points, kept } = documentPoints(pipeline, documents, LSA_DIMENSIONS, options);
  const laid = layOut(points, seed);
  const rows = new Map(documents.map((document, row) => [document, row]));
  const places = new Float32Array(2 * documents.length).fill(NaN);
  kept.forEach((document, point) => places.set(laid.subarray(2 * point, 2 * point + 2), 2 * rows.get(document)!));
  return places;
}

/** An x and a y for each of some vectors of length 1, from 0 to 1 on one scale. */
export function layOut(points: VectorTable, seed: number): Float32Array {
  if (points.size < 2) return new Float32Array(2 * points.size).fill(0.5);
  const random = seededRandom(seed);
  const order = shuffle(Array.from({ length: points.size }, (_, point) => point), random);
  const chosen = order.slice(0, LANDMARKS);
  const table = tableOf(points, chosen);
  const landmarks = { table, places: principalPlaces(table, random) };
  settle(landmarks, random);
  const places = placeAmong(landmarks, points, order.slice(LANDMARKS), random);
  chosen.forEach((point, landmark) => places.set(landmarks.places.subarray(2 * landmark, 2 * landmark + 2), 2 * point));
  frame(places);
  return places;
}
