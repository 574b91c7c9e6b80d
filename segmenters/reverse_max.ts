import type { WordGraph } from "./graph/word_graph.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, MATCHING_RULES, type MatchingOptions, matchReverse } from "./matching.ts";

/**
 * Reverse maximum matching: from the right, the longest dictionary word each time.
 *
 * ```ts
 * import { cut, reverseMax } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", reverseMax()); // ["研究", "生命", "起源"]
 * ```
 */
export function reverseMax(options: MatchingOptions = {}): DictionarySegmenter {
  const maxLength = options?.maxLength ?? ANY_LENGTH;
  function choosePath(graph: WordGraph): void {
    graph.pathSize = matchReverse(graph, maxLength, graph.path);
  }
  return new GraphSegmenter("reverse-max", options, MATCHING_RULES, choosePath, [{ direction: "reverse", maxLength }]);
}
