// Hands over the path that a method chose: as ranges, or as strings.
import type { Emit } from "../../core/segmenter.ts";
import { sharedGraph } from "./word_graph.ts";

// A local copy, which V8 compiles into the loops.
const graph = sharedGraph;

/** Room for a path's ranges. A callback that cuts other text finds it taken, and makes its own. */
let spareRanges: Int32Array | undefined;

/** Calls `emit` with the range of each token. They are copied first, since `emit` may cut other text in the graph. */
export function emitPath(emit: Emit): void {
  const { offset, from, to, path, pathSize } = graph;
  const size = 2 * pathSize;
  const ranges = takeRanges(size);
  for (let i = 0; i < pathSize; i++) {
    const edge = path[i];
    ranges[2 * i] = offset + from[edge];
    ranges[2 * i + 1] = offset + to[edge];
  }
  for (let i = 0; i < size; i += 2) emit(ranges[i], ranges[i + 1]);
  spareRanges = ranges;
}

function takeRanges(size: number): Int32Array {
  const spare = spareRanges;
  spareRanges = undefined;
  return spare !== undefined && spare.length >= size ? spare : new Int32Array(2 * size);
}

// Nine tokens in ten have one or two units, and looking one up is quicker than making its string. So each slot keeps
// the last such token that hashed to it, under a key that is made of its units. An empty slot has the key 0.
const SLOT_BITS = 14;
/** 2³² over the golden ratio, which spreads keys evenly. */
const HASH_FACTOR = 0x9e3779b1 | 0;
const slotKeys = new Int32Array(1 << SLOT_BITS);
const slotWords = new Array<string>(1 << SLOT_BITS).fill("");

/** The tokens as strings. */
export function wordsOfPath(): string[] {
  const { from, to, path, pathSize } = graph;
  // Filling a ready array takes half the time of growing one.
  const words = new Array<string>(pathSize);
  for (let i = 0; i < pathSize; i++) {
    const edge = path[i];
    words[i] = wordBetween(from[edge], to[edge]);
  }
  return words;
}

function wordBetween(start: number, end: number): string {
  const length = (end - start) | 0;
  const last = graph.units[(end - 1) | 0];
  // A last unit of 0 would leave no mark in the key.
  if (length > 2 || last === 0) return graph.slice(start, end);
  // A second unit goes in the upper half. A lone one lands on itself.
  const shift = (length - 1) << 4;
  const key = graph.units[start] | (last << shift);
  const slot = Math.imul(key, HASH_FACTOR) >>> (32 - SLOT_BITS);
  if (slotKeys[slot] !== key) {
    slotKeys[slot] = key;
    slotWords[slot] = graph.slice(start, end);
  }
  return slotWords[slot];
}
