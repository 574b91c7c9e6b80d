import { integerIn } from "../core/options.ts";
import { type DictionaryOptions, type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { CAPACITY, NO_EDGE, type WordGraph } from "./graph/word_graph.ts";

/** Options of {@linkcode shortestPath}. */
export interface ShortestPathOptions extends DictionaryOptions {
  /** How many paths `paths` gives. Default: 1. */
  readonly n?: number;
}

/** A segmenter that can also give its runners-up. */
export interface ShortestPathSegmenter extends DictionarySegmenter {
  /** The `n` best ways to cut `text`, best first; fewer if there are no more. */
  paths(text: string): string[][];
}

/** More than the costs of all the words in a window, so that one word fewer always wins. */
const PER_WORD = 2 ** 32;

// For each position: the least price from there to the end, and the first edge of the path that has it.
const remaining = new Float64Array(CAPACITY + 1);
const choices = new Int32Array(CAPACITY + 1);

/**
 * The path with the fewest words. Ties go to the more probable.
 *
 * ```ts
 * import { cut, shortestPath } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", shortestPath()); // ["研究", "生命", "起源"]
 * ```
 */
export function shortestPath(options: ShortestPathOptions = {}): ShortestPathSegmenter {
  const segmenter = new GraphSegmenter("shortest-path", options, { n: integerIn(1, 1000) }, chooseShortest);
  const { n = 1 } = options;
  return Object.assign(segmenter, { paths: (text: string) => bestPaths(segmenter, text, n) });
}

function chooseShortest(graph: WordGraph): void {
  const { length, atoms, atomCount, longest, shorter, to } = graph;
  remaining[length] = 0;
  for (let i = atomCount - 1; i >= 0; i--) {
    const position = atoms[i];
    let least = Infinity;
    for (let edge = longest[position]; edge !== NO_EDGE; edge = shorter[edge]) {
      const cost = graph.cost(edge) + remaining[to[edge]];
      if (cost < least) {
        least = cost;
        choices[position] = edge;
      }
    }
    remaining[position] = least + PER_WORD;
  }
  for (let position = 0; position < length; position = to[choices[position]]) graph.choose(choices[position]);
}

/** A way to cut the text up to `end`. */
interface Route {
  readonly end: number;
  readonly words: number;
  readonly cost: number;
  readonly before?: Route;
}

function bestPaths(segmenter: GraphSegmenter, text: string, n: number): string[][] {
  let routes: Route[] = [{ end: 0, words: 0, cost: 0 }];
  function crossWindow(graph: WordGraph): void {
    routes = routesThrough(graph, routes, n);
  }
  function crossLongAtom(_start: number, end: number): void {
    routes = routes.map((route) => extend(route, end, 0));
  }
  segmenter.eachWindow(text, crossWindow, crossLongAtom);
  return routes.map((route) => wordsOf(route, text));
}

/** The `n` best routes to a window's end, given those to its start. */
function routesThrough(graph: WordGraph, toStart: Route[], n: number): Route[] {
  const arriving: Route[][] = [toStart];
  for (let position = 0; position < graph.length; position = graph.to[position]) {
    const kept = best(arriving[position], n);
    for (const edge of graph.edgesAt(position)) {
      const end = graph.to[edge];
      arriving[end] ??= [];
      for (const route of kept) arriving[end].push(extend(route, graph.offset + end, graph.cost(edge)));
    }
  }
  return best(arriving[graph.length], n);
}

function extend(before: Route, end: number, cost: number): Route {
  return { end, words: before.words + 1, cost: before.cost + cost, before };
}

function best(routes: Route[], n: number): Route[] {
  return routes.sort(compareRoutes).slice(0, n);
}

function wordsOf(last: Route, text: string): string[] {
  const words = [];
  for (let route = last; route.before; route = route.before) words.push(text.slice(route.before.end, route.end));
  return words.reverse();
}

/** Of equal routes, the one whose first different word is longer wins, as in `chooseShortest`. */
function compareRoutes(a: Route, b: Route): number {
  if (a.words !== b.words) return a.words - b.words;
  if (a.cost !== b.cost) return a.cost - b.cost;
  while (a.before !== b.before) {
    a = a.before!;
    b = b.before!;
  }
  return b.end - a.end;
}
