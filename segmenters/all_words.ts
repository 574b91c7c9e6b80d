import { NOT_A_WORD } from "./dictionary/trie.ts";
import { type DictionaryOptions, type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import type { WordGraph } from "./word_graph.ts";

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
  const { length, longest, shorter, to, path } = graph;
  let size = 0;
  for (let position = 0, covered = 0; position < length; position = to[position]) {
    const isAlone = position >= covered && longest[position] === position;
    if (isAlone || graph.tag(position) !== NOT_A_WORD) path[size++] = position;
    // The chain runs from the longest word down, and the shortest is wanted first.
    for (let edge = longest[position]; edge !== position; edge = shorter[edge]) size++;
    for (let edge = longest[position], at = size; edge !== position; edge = shorter[edge]) path[--at] = edge;
    covered = Math.max(covered, to[longest[position]]);
  }
  graph.pathSize = size;
}
