import type { Segmenter } from "../core/segmenter.ts";
import { cutWith } from "./cut.ts";
import { COST_UNIT, NOT_A_WORD, USER_WORD } from "./dictionary/trie.ts";
import { GraphSegmenter, type Scan } from "./graph_segmenter.ts";
import { fits, matchForward, matchReverse } from "./matching.ts";
import type { WordGraph } from "./graph/word_graph.ts";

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

/** How a segmenter cuts `text`. */
export function traceWith(segmenter: Segmenter, text: string): Trace {
  const trace: Trace = { words: cutWith(segmenter, text), edges: [], matches: [] };
  if (!GraphSegmenter.isUnchanged(segmenter)) return trace;
  segmenter.eachWindow(text, (graph) => {
    for (const edge of edgesOf(graph)) trace.edges.push(edge);
    for (const scan of segmenter.scans) {
      for (const match of matchesOf(graph, scan)) trace.matches.push(match);
    }
  }, () => {});
  return trace;
}

function edgesOf(graph: WordGraph): TracedEdge[] {
  const bySpan = new Map<string, TracedEdge>();
  for (let position = 0; position < graph.length; position = graph.to[position]) {
    for (const edge of graph.edgesAt(position)) {
      bySpan.set(spanOf(graph, edge), describe(graph, edge, sourceOf(graph.tag(edge))));
    }
  }
  // A word on the path that is in no chain is one that the method made.
  for (const edge of graph.path.subarray(0, graph.pathSize)) {
    const span = spanOf(graph, edge);
    const traced = bySpan.get(span) ?? describe(graph, edge, "guess");
    traced.chosen = true;
    bySpan.set(span, traced);
  }
  return [...bySpan.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}

function spanOf(graph: WordGraph, edge: number): string {
  return `${graph.from[edge]} ${graph.to[edge]}`;
}

function sourceOf(tag: number): TracedEdge["source"] {
  if (tag === USER_WORD) return "user";
  return tag === NOT_A_WORD ? "atom" : "dictionary";
}

function describe(graph: WordGraph, edge: number, source: TracedEdge["source"]): TracedEdge {
  const from = graph.from[edge];
  const to = graph.to[edge];
  return {
    text: graph.slice(from, to),
    start: graph.offset + from,
    end: graph.offset + to,
    cost: graph.cost(edge) / COST_UNIT,
    source,
    chosen: false,
  };
}

/** The textbook's view of matching: it begins with the longest stretch allowed, and drops a character at a time. */
function matchesOf(graph: WordGraph, { direction, maxLength }: Scan): TracedMatch[] {
  const longest = Math.min(maxLength, graph.dictionary.longestWord);
  const match = direction === "forward" ? matchForward : matchReverse;
  const path = new Int32Array(graph.length);
  const size = match(graph, maxLength, path);
  const taken = [...path.subarray(0, size)];
  if (direction === "reverse") taken.reverse();
  return taken.map((edge) => ({ direction, tried: triedBefore(graph, edge, direction, longest) }));
}

/** The stretches of at most `longest` characters that were tried, down to the edge that was taken. */
function triedBefore(graph: WordGraph, edge: number, direction: Scan["direction"], longest: number): string[] {
  let from = graph.from[edge];
  let to = graph.to[edge];
  const tried = [graph.slice(from, to)];
  while (true) {
    if (direction === "forward") to++;
    else from--;
    if (from < 0 || to > graph.length || !fits(graph, from, to, longest)) return tried.reverse();
    const movedEnd = direction === "forward" ? to : from;
    const isBetweenAtoms = graph.to[movedEnd] !== 0;
    if (isBetweenAtoms) tried.push(graph.slice(from, to));
  }
}
