// Maximum matching in both directions, which several methods are made of.
import { integerIn, type Rule } from "../core/options.ts";
import { CAPACITY, NO_EDGE, type WordGraph } from "./graph/word_graph.ts";
import type { DictionaryOptions } from "./graph_segmenter.ts";

/** Options of the maximum-matching methods. */
export interface MatchingOptions extends DictionaryOptions {
  /** The most characters in a word. Default: those of the dictionary's longest word. */
  readonly maxLength?: number;
}

export const MATCHING_RULES: Record<string, Rule> = { maxLength: integerIn(1) };

/** Stands for "no limit" as a small integer, which compares faster than `Infinity`. */
export const ANY_LENGTH = CAPACITY;

const longestEndingAt = new Int32Array(CAPACITY + 1);

/** Whether the text between two positions has at most `maxLength` characters. A surrogate pair is one. */
export function fits(graph: WordGraph, from: number, to: number, maxLength: number): boolean {
  let length = to - from;
  for (let position = from; length > maxLength && position < to; position++) {
    if (graph.text.codePointAt(graph.offset + position)! > 0xffff) length--;
  }
  return length <= maxLength;
}

/** The longest edge at `position` that fits. An atom always does. */
export function longestAt(graph: WordGraph, position: number, maxLength: number): number {
  let edge = graph.longest[position];
  while (graph.to[edge] - position > maxLength) {
    if (edge === position || fits(graph, position, graph.to[edge], maxLength)) break;
    edge = graph.shorter[edge];
  }
  return edge;
}

/** Matches from the left into `path`, and returns the number of words. */
export function matchForward(graph: WordGraph, maxLength: number, path: Int32Array): number {
  let size = 0;
  let position = 0;
  while (position < graph.length) {
    const edge = longestAt(graph, position, maxLength);
    path[size] = edge;
    size++;
    position = graph.to[edge];
  }
  return size;
}

/** Matches from the right into `path`, which ends up in reading order, and returns the number of words. */
export function matchReverse(graph: WordGraph, maxLength: number, path: Int32Array): number {
  const { length, shorter, from, to } = graph;
  // Going leftwards, the last edge written for an end is the longest.
  for (let position = length - 1; position >= 0; position--) {
    for (let edge = longestAt(graph, position, maxLength); edge !== NO_EDGE; edge = shorter[edge]) {
      longestEndingAt[to[edge]] = edge;
    }
  }
  let size = 0;
  let end = length;
  while (end > 0) {
    const edge = longestEndingAt[end];
    path[size] = edge;
    size++;
    end = from[edge];
  }
  reverse(path, size);
  return size;
}

/** Reverses the first `size` edges. On short text, making a subarray to do so would cost more than the matching. */
function reverse(path: Int32Array, size: number): void {
  for (let left = 0; 2 * left + 1 < size; left++) {
    const right = size - 1 - left;
    const edge = path[left];
    path[left] = path[right];
    path[right] = edge;
  }
}
