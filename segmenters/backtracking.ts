import { HAN } from "../text/characters.ts";
import { COST_UNIT, NOT_A_WORD } from "./dictionary/trie.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, longestAt, MATCHING_RULES, type MatchingOptions } from "./matching.ts";
import { NO_EDGE, type WordGraph } from "./graph/word_graph.ts";

/** A character is plausible alone if it is at least one word in 3,000. */
const PLAUSIBLE = Math.log(3000) * COST_UNIT;

/**
 * Association and backtracking: take the longest word, look ahead, and step back to a shorter word if the longest would
 * strand a character that is not plausible alone.
 *
 * ```ts
 * import { backtracking, cut } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", backtracking()); // ["研究", "生命", "起源"]
 * ```
 */
export function backtracking(options: MatchingOptions = {}): DictionarySegmenter {
  const maxLength = options?.maxLength ?? ANY_LENGTH;
  return new GraphSegmenter("backtracking", options, MATCHING_RULES, (graph) => {
    let position = 0;
    while (position < graph.length) {
      const edge = chooseAt(graph, position, maxLength);
      graph.choose(edge);
      position = graph.to[edge];
    }
  });
}

function chooseAt(graph: WordGraph, position: number, maxLength: number): number {
  const { to, shorter } = graph;
  const longest = longestAt(graph, position, maxLength);
  const next = to[longest];
  if (longest === position || next === graph.length) return longest;
  const strandsNext = longestAt(graph, next, maxLength) === next && isStranded(graph, next);
  if (!strandsNext) return longest;
  for (let edge = shorter[longest]; edge !== NO_EDGE; edge = shorter[edge]) {
    const rescuesNext = to[longestAt(graph, to[edge], maxLength)] > next;
    const strandsFirst = edge === position && isStranded(graph, position);
    if (rescuesNext && !strandsFirst) return edge;
  }
  return longest;
}

/** Whether the atom at `position` is a Chinese character that is not plausible alone. */
function isStranded(graph: WordGraph, position: number): boolean {
  const isImplausible = graph.tag(position) === NOT_A_WORD || graph.cost(position) > PLAUSIBLE;
  return isImplausible && graph.classAt(position) === HAN;
}
