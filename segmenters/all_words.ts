import { NOT_A_WORD } from "./dictionary/trie.ts";
import { type DictionaryOptions, type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import type { WordGraph } from "./graph/word_graph.ts";

/**
 * Every dictionary word at every position, and every atom that none of them covers. Its tokens overlap.
 *
 * ```ts
 * import { allWords, cut } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", allWords()); // ["研", "研究", "研究生", "究", "生", "生命", "命", "起", "起源", "源"]
 * ```
 */
export function allWords(options: DictionaryOptions = {}): DictionarySegmenter {
  return new GraphSegmenter("all-words", options, {}, chooseAll);
}

function chooseAll(graph: WordGraph): void {
  const { length, longest, to } = graph;
  let coveredTo = 0;
  for (let position = 0; position < length; position = to[position]) {
    const isUncovered = position >= coveredTo && longest[position] === position;
    if (isUncovered || graph.tag(position) !== NOT_A_WORD) graph.choose(position);
    chooseWordsAt(graph, position);
    coveredTo = Math.max(coveredTo, to[longest[position]]);
  }
}

/** Chooses the words longer than the atom, shortest first. Their chain runs the other way, so it is counted first. */
function chooseWordsAt(graph: WordGraph, position: number): void {
  const { longest, shorter, path } = graph;
  let place = graph.pathSize;
  for (let edge = longest[position]; edge !== position; edge = shorter[edge]) place++;
  graph.pathSize = place;
  for (let edge = longest[position]; edge !== position; edge = shorter[edge]) {
    place--;
    path[place] = edge;
  }
}
