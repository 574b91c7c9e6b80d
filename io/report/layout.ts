import type { Pipeline } from "../../engine/pipeline.ts";
import { documentPoints } from "../../mining/latent/document_points.ts";
import type { MiningOptions } from "../../mining/options.ts";

/** Where each of some documents lies on the map, as the column `places` has it. */
export function placesOf(
  pipeline: Pipeline,
  documents: readonly number[],
  options: MiningOptions,
  _seed: number,
): Float32Array {
  const { points, kept } = documentPoints(pipeline, documents, 64, options);
  const rows = new Map(documents.map((document, row) => [document, row]));
  const places = new Float32Array(2 * documents.length).fill(NaN);
  kept.forEach((document, point) =>
    places.set([1, 2].map((k) => ((points.at(point)[k] ?? 0) + 1) / 2), 2 * rows.get(document)!)
  );
  return places;
}
