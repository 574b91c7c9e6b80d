// Where the words of a network lie. The same network always gives the same places, and no two boxes overlap.
// @ts-types="npm:@types/d3-force@3.0.10"
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "npm:d3-force@3.0.1";
// These pin what d3-force would take in any version, so that the bundle is the same wherever it is built.
import "npm:d3-dispatch@3.0.2";
import "npm:d3-quadtree@3.0.2";
import "npm:d3-timer@3.0.2";
import { seededRandom } from "../../../internal/random.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Size {
  x: number;
  y: number;
}

type Line = readonly [Box, Box];

const TICKS = 120;
const RING = 400;
const GAP = 9;
/** How far a box may be moved to get it off a line. */
const REACH = 45;

/** `pairs` are places in `sizes`. Boxes keep within the room's width, but go below it if they must. */
export function layOut(sizes: readonly Size[], pairs: readonly (readonly number[])[], room: Size): Box[] {
  const boxes = settled(sizes, pairs, room.width / room.height);
  stretch(boxes, "x", "width", room.width);
  stretch(boxes, "y", "height", room.height);
  boxes.forEach((box, place) => moveClear(box, boxes.slice(0, place), room.width));
  const lines = pairs.map(([from, to]): Line => [boxes[from], boxes[to]]);
  for (const box of boxes) moveOffLines(box, boxes, lines, room.width);
  return boxes;
}

function settled(sizes: readonly Size[], pairs: readonly (readonly number[])[], shape: number): Box[] {
  // On a ring in the order of a walk, few lines cross. The forces seldom undo a crossing that they begin with.
  const order = walk(sizes.length, pairs);
  const boxes = sizes.map((size, place) => {
    const angle = 2 * Math.PI * order.indexOf(place) / sizes.length;
    return { ...size, x: RING * shape * Math.cos(angle), y: RING * Math.sin(angle) };
  });
  forceSimulation(boxes)
    .stop()
    .randomSource(seededRandom(1))
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .velocityDecay(0.35)
    .force("links", forceLink(pairs.map(([source, target]) => ({ source, target }))).distance(55))
    .force("apart", forceManyBody().strength(-220))
    .force("boxes", forceCollide<Box>(({ width }) => width / 2 + GAP))
    .force("x", forceX().strength(0.11 / shape))
    .force("y", forceY().strength(0.11 * shape))
    .tick(TICKS);
  return boxes;
}

/** All places, depth first along the pairs. */
function walk(count: number, pairs: readonly (readonly number[])[]): number[] {
  const seen = new Set<number>();
  function visit(place: number): void {
    if (seen.has(place)) return;
    seen.add(place);
    pairs.filter((pair) => pair.includes(place)).flat().forEach(visit);
  }
  for (let place = 0; place < count; place++) visit(place);
  return [...seen];
}

function stretch(boxes: readonly Box[], axis: "x" | "y", side: keyof Size, room: number): void {
  const places = boxes.map((box) => box[axis]);
  const least = Math.min(...places);
  const span = Math.max(...places) - least || 1;
  for (const box of boxes) box[axis] = (box[side] + GAP) / 2 + (room - box[side] - GAP) * (box[axis] - least) / span;
}

/** Moves a box along a spiral to the first free place. There is always one, since the room has no floor. */
function moveClear(box: Box, others: readonly Box[], width: number): void {
  const start = { ...box };
  for (let angle = 0; others.some((other) => touch(box, other)); angle += 0.3) putOnSpiral(box, start, angle, width);
}

/** A line that passes under a third word seems to end there. This finds the place nearby where that happens least. */
function moveOffLines(box: Box, boxes: readonly Box[], lines: readonly Line[], width: number): void {
  const others = boxes.filter((other) => other !== box);
  const own = lines.filter((line) => line.includes(box));
  const countFaults = () =>
    own.reduce((sum, line) => sum + others.filter((other) => passesUnder(line, other)).length, 0) +
    lines.filter((line) => passesUnder(line, box)).length;
  const start = { ...box };
  let best = start;
  let fewest = countFaults();
  for (let angle = 5; angle < REACH && fewest > 0; angle += 0.9) {
    putOnSpiral(box, start, angle, width);
    const faults = others.some((other) => touch(box, other)) ? Infinity : countFaults();
    if (faults >= fewest) continue;
    fewest = faults;
    best = { ...box };
  }
  Object.assign(box, best);
}

function putOnSpiral(box: Box, centre: Box, angle: number, width: number): void {
  const margin = box.width / 2 + 1;
  box.x = Math.min(width - margin, Math.max(margin, centre.x + angle * Math.cos(angle)));
  box.y = Math.max(box.height / 2 + 1, centre.y + angle * Math.sin(angle));
}

function passesUnder(line: Line, box: Box): boolean {
  const from = line[0];
  const to = line[1];
  if (from === box || to === box) return false;
  const across = to.x - from.x;
  const down = to.y - from.y;
  // Twice the way from the line's middle to the box's.
  const x = 2 * box.x - from.x - to.x;
  const y = 2 * box.y - from.y - to.y;
  const width = box.width + GAP;
  const height = box.height + GAP;
  if (Math.abs(x) > Math.abs(across) + width || Math.abs(y) > Math.abs(down) + height) return false;
  return Math.abs(x * down - y * across) < width * Math.abs(down) + height * Math.abs(across);
}

function touch(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;
}
