import type { WordGraph } from "./graph/word_graph.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, matchForward, MATCHING_RULES, type MatchingOptions } from "./matching.ts";

/**
 * Forward maximum matching: from the left, the longest dictionary word each time.
 *
 * ```ts
 * import { cut, forwardMax } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", forwardMax()); // ["研究生", "命", "起源"]
 * ```
 */
export function forwardMax(options: MatchingOptions = {}): DictionarySegmenter {
  const maxLength = options?.maxLength ?? ANY_LENGTH;
  function choosePath(graph: WordGraph): void {
    graph.pathSize = matchForward(graph, maxLength, graph.path);
  }
  return new GraphSegmenter("forward-max", options, MATCHING_RULES, choosePath, [{ direction: "forward", maxLength }]);
}
