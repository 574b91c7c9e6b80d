// Maximum matching in both directions, which several methods are made of.
import { integerIn, type Rule } from "../core/options.ts";
import type { DictionaryOptions } from "./graph_segmenter.ts";
import { CAPACITY, NO_EDGE, type WordGraph } from "./word_graph.ts";

/** Options of the maximum-matching methods. */
export interface MatchingOptions extends DictionaryOptions {
  /** The most characters in a word. Default: those of the dictionary's longest word. */
  readonly maxLength?: number;
}

export const MATCHING_RULES: Record<string, Rule> = { maxLength: integerIn(1) };

const endingAt = new Int32Array(CAPACITY + 1);

/** Whether the text between two positions has at most `maxLength` characters. A surrogate pair is one. */
export function fits(graph: WordGraph, from: number, to: number, maxLength: number): boolean {
  let length = to - from;
  for (let p = from; length > maxLength && p < to; p++) {
    if (graph.text.codePointAt(graph.offset + p)! > 0xffff) length--;
  }
  return length <= maxLength;
}

/** The longest edge at `position` that fits. An atom always does. */
export function longestAt(graph: WordGraph, position: number, maxLength: number): number {
  let edge = graph.longest[position];
  while (
    graph.to[edge] - position > maxLength && edge !== position && !fits(graph, position, graph.to[edge], maxLength)
  ) {
    edge = graph.shorter[edge];
  }
  return edge;
}

/** Matches from the left into `path`, and returns the number of words. */
export function matchForward(graph: WordGraph, maxLength: number, path: Int32Array): number {
  let size = 0;
  for (let position = 0; position < graph.length; position = graph.to[path[size++]]) {
    path[size] = longestAt(graph, position, maxLength);
  }
  return size;
}

/** Matches from the right into `path`, which ends up in reading order, and returns the number of words. */
export function matchReverse(graph: WordGraph, maxLength: number, path: Int32Array): number {
  const { length, shorter, from, to } = graph;
  // Going leftwards, the last edge written for an end is the longest.
  for (let position = length - 1; position >= 0; position--) {
    for (let edge = longestAt(graph, position, maxLength); edge !== NO_EDGE; edge = shorter[edge]) {
      endingAt[to[edge]] = edge;
    }
  }
  let size = 0;
  for (let end = length; end > 0; end = from[path[size++]]) path[size] = endingAt[end];
  for (let i = 0, j = size - 1; i < j; i++, j--) {
    const edge = path[i];
    path[i] = path[j];
    path[j] = edge;
  }
  return size;
}

/** Stands for "no limit" as a small integer, which compares faster than `Infinity`. */
export const ANY_LENGTH = CAPACITY;
