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
  return new GraphSegmenter("reverse-max", options, MATCHING_RULES, (graph) => {
    graph.pathSize = matchReverse(graph, maxLength, graph.path);
  }, [{ direction: "reverse", maxLength }]);
}
