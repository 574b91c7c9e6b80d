// How the dots look, and which of them a pointer or an arrow key means.
import { seededRandom, shuffle } from "../../../internal/random.ts";
import { colourOf } from "../colours.ts";
import { NONE, type Report } from "../data.ts";
import type { View } from "../view.ts";
import { type Camera, clamp, type Point } from "./camera.ts";

const GREY = "#858b96";

/** Dots of one size. */
export interface Layer {
  readonly rows: readonly number[];
  readonly radius: number;
  readonly opacity: number;
  colourOf(row: number): string;
}

/** The rows that have a place. They are shuffled, so that the end of a sorted file does not cover the rest. */
export function placedRows({ ids, columns: { places } }: Report): number[] {
  return shuffle([...ids.keys()].filter((row) => !Number.isNaN(places[2 * row])), seededRandom(1));
}

/** The rows outside the selection, and then those in it, which are drawn over them. */
export function layersOf({ report, has }: View, placed: readonly number[], camera: Camera): [Layer, Layer] {
  const { cluster } = report.columns;
  const isGrey = report.separation.structure === "none";
  const inside = placed.filter((row) => has[row] === 1);
  const outside = placed.filter((row) => has[row] === 0);
  const radius = radiusFor(placed.length, camera);
  return [
    { rows: outside, radius, opacity: placed.length > 10_000 ? 0.16 : 0.25, colourOf: () => GREY },
    {
      rows: inside,
      radius: Math.min(radius + 1.5, radiusFor(inside.length, camera)),
      opacity: 0.8,
      colourOf: (row) => isGrey || cluster[row] === NONE ? GREY : colourOf(cluster[row]),
    },
  ];
}

function radiusFor(count: number, { width, height, zoom }: Camera): number {
  return clamp(0.2 * Math.sqrt(zoom * Math.min(width, height) ** 2 / count), 0.8, 5);
}

/** The dot that is nearest to a point, within `reach`. One of the selection wins where it covers another. */
export function dotAt(
  [faded, chosen]: [Layer, Layer],
  camera: Camera,
  point: Point,
  reach: number,
): number | undefined {
  const distanceOf = (row: number) => Math.sqrt((camera.xOf(row) - point.x) ** 2 + (camera.yOf(row) - point.y) ** 2);
  const upper = cheapest(chosen.rows, distanceOf, chosen.radius + reach);
  if (upper === undefined) return cheapest(faded.rows, distanceOf, faded.radius + reach);
  return cheapest(faded.rows, distanceOf, distanceOf(upper) - Math.max(chosen.radius, reach / 2)) ?? upper;
}

/** The dot that is nearest to a point, however far. */
export function nearestDot(rows: readonly number[], camera: Camera, { x, y }: Point): number | undefined {
  return cheapest(rows, (row) => (camera.xOf(row) - x) ** 2 + (camera.yOf(row) - y) ** 2);
}

/** The next dot that lies more than `least` pixels in a direction. One straight ahead is preferred. */
export function dotTowards(
  rows: readonly number[],
  camera: Camera,
  from: Point,
  direction: Point,
  least: number,
): number | undefined {
  return cheapest(rows, (row) => {
    const dx = camera.xOf(row) - from.x;
    const dy = camera.yOf(row) - from.y;
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y - dy * direction.x);
    return ahead > least ? ahead + 2 * aside : Infinity;
  });
}

function cheapest(rows: readonly number[], costOf: (row: number) => number, limit = Infinity): number | undefined {
  let best: number | undefined;
  let least = limit;
  for (const row of rows) {
    const cost = costOf(row);
    if (cost >= least) continue;
    best = row;
    least = cost;
  }
  return best;
}
