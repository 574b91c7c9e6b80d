// Where each cluster's name belongs.
import { NONE } from "../data.ts";
import type { View } from "../view.ts";

/** The map is counted in so many cells each way. */
const CELLS = 32;
/** A line of cells has an empty one at each end, so that every cell has eight around it. */
const LINE = CELLS + 3;
const AROUND = [-LINE, 0, LINE].flatMap((offset) => [offset - 1, offset, offset + 1]);
/** A cluster with less than this share of the rows of the largest is a few strays, which its name would only hide. */
const LEAST_SHARE = 0.03;

export interface Anchor {
  readonly cluster: number;
  /** One of its rows, from where they lie thickest. */
  readonly row: number;
}

/** For the clusters that have rows in a view, from the one that has most. */
export function anchorsOf({ report, rows, isEverything }: View): Anchor[] {
  const { cluster: clusterOf, places } = report.columns;
  const members = report.clusters.map((): number[] => []);
  for (const row of rows) {
    if (clusterOf[row] !== NONE && !Number.isNaN(places[2 * row])) members[clusterOf[row]].push(row);
  }
  const least = LEAST_SHARE * Math.max(...members.map(({ length }) => length));
  return [...members.keys()]
    .filter((cluster) => members[cluster].length > (isEverything ? 0 : least))
    .sort((a, b) => members[b].length - members[a].length)
    .map((cluster) => ({ cluster, row: thickest(members[cluster], places) }));
}

function thickest(rows: readonly number[], places: Float32Array): number {
  const counts = new Int32Array(LINE * LINE);
  const samples = new Map<number, number>();
  for (const row of rows) {
    const cell = LINE * Math.floor(1 + CELLS * places[2 * row + 1]) + Math.floor(1 + CELLS * places[2 * row]);
    if (counts[cell] === 0) samples.set(cell, row);
    counts[cell]++;
  }
  const densityOf = (cell: number) => AROUND.reduce((sum, offset) => sum + counts[cell + offset], counts[cell]);
  return samples.get([...samples.keys()].reduce((best, cell) => densityOf(cell) > densityOf(best) ? cell : best))!;
}
