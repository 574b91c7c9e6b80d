import type { Segmenter } from "../core/segmenter.ts";
import { cutWith } from "./cut.ts";
import { COST_UNIT, NOT_A_WORD, USER_WORD } from "./dictionary/trie.ts";
import { GraphSegmenter, type Scan } from "./graph_segmenter.ts";
import { fits, matchForward, matchReverse } from "./matching.ts";
import type { WordGraph } from "./word_graph.ts";

/** An edge of the word graph. */
export interface TracedEdge {
  /** The word. */
  text: string;
  /** Where it begins. */
  start: number;
  /** Where it ends. */
  end: number;
  /** −ln of its probability. */
  cost: number;
  /** An atom is a character, number or Latin word that the dictionary lacks. A guess is a word that the method made. */
  source: "dictionary" | "user" | "atom" | "guess";
  /** Whether it is on the chosen path. */
  chosen: boolean;
}

/** One step of maximum matching. */
export interface TracedMatch {
  /** Which way the text was read. */
  direction: "forward" | "reverse";
  /** The candidates, longest first. The last one was taken. */
  tried: string[];
}

/** How a text came to be cut as it was. */
export interface Trace {
  /** The result. */
  words: string[];
  /** The word graph, by start and then by end. Empty for a segmenter that has none. */
  edges: TracedEdge[];
  /** The steps of a maximum-matching method, in the order taken. Empty for other methods. */
  matches: TracedMatch[];
}

export function traceWith(segmenter: Segmenter, text: string): Trace {
  const trace: Trace = { words: cutWith(segmenter, text), edges: [], matches: [] };
  if (!GraphSegmenter.isUnchanged(segmenter)) return trace;
  segmenter.eachWindow(text, (graph) => {
    for (const edge of edgesOf(graph)) trace.edges.push(edge);
    for (const scan of segmenter.scans) for (const match of matchesOf(graph, scan)) trace.matches.push(match);
  }, () => {});
  return trace;
}

function edgesOf(graph: WordGraph): TracedEdge[] {
  const edges = new Map<string, TracedEdge>();
  const note = (edge: number, isOnPath: boolean) => {
    const [from, to, tag] = [graph.from[edge], graph.to[edge], graph.tag(edge)];
    const known = edges.get(`${from} ${to}`);
    if (known) return void (known.chosen = true);
    const source = isOnPath ? "guess" : tag === USER_WORD ? "user" : tag === NOT_A_WORD ? "atom" : "dictionary";
    const place = { text: graph.slice(from, to), start: graph.offset + from, end: graph.offset + to };
    edges.set(`${from} ${to}`, { ...place, cost: graph.cost(edge) / COST_UNIT, source, chosen: isOnPath });
  };
  for (let p = 0; p < graph.length; p = graph.to[p]) for (const edge of graph.edgesAt(p)) note(edge, false);
  for (const edge of graph.path.subarray(0, graph.pathSize)) note(edge, true);
  return [...edges.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The textbook's view of matching: it begins with the longest stretch allowed, and drops a character at a time. */
function matchesOf(graph: WordGraph, { direction, maxLength }: Scan): TracedMatch[] {
  const isForward = direction === "forward";
  const longest = Math.min(maxLength, graph.dictionary.longestWord);
  const path = new Int32Array(graph.length);
  const taken = [...path.subarray(0, (isForward ? matchForward : matchReverse)(graph, maxLength, path))];
  return (isForward ? taken : taken.reverse()).map((edge) => {
    let from = graph.from[edge];
    let to = graph.to[edge];
    const tried = [graph.slice(from, to)];
    while (isForward ? to++ < graph.length : from-- > 0) {
      if (!fits(graph, from, to, longest)) break;
      if (graph.to[isForward ? to : from] !== 0) tried.unshift(graph.slice(from, to));
    }
    return { direction, tried };
  });
}
