import { MARK } from "../text/characters.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, matchForward, MATCHING_RULES, type MatchingOptions, matchReverse } from "./matching.ts";
import { CAPACITY, type WordGraph } from "./word_graph.ts";

const forward = new Int32Array(CAPACITY);
const reverse = new Int32Array(CAPACITY);

/**
 * Both kinds of maximum matching, clause by clause. Fewer words wins, then fewer single characters, then reverse.
 *
 * ```ts
 * import { bidirectional, cut } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", bidirectional()); // ["研究", "生命", "起源"]
 * ```
 */
export function bidirectional(options: MatchingOptions = {}): DictionarySegmenter {
  const maxLength = options?.maxLength ?? ANY_LENGTH;
  const scans = [{ direction: "forward", maxLength }, { direction: "reverse", maxLength }] as const;
  return new GraphSegmenter("bidirectional", options, MATCHING_RULES, (graph) => chooseBetter(graph, maxLength), scans);
}

function chooseBetter(graph: WordGraph, maxLength: number): void {
  const { to, length } = graph;
  matchForward(graph, maxLength, forward);
  matchReverse(graph, maxLength, reverse);
  // The clause so far is forward[forwardStart..f) and reverse[reverseStart..r). An atom is the edge of its own position.
  for (let f = 0, r = 0, forwardStart = 0, reverseStart = 0, singles = 0, end = 0; end < length;) {
    const forwardEnd = to[forward[f]];
    const reverseEnd = to[reverse[r]];
    const edge = forward[f];
    if (forwardEnd <= reverseEnd) singles += +(forward[f++] < CAPACITY);
    if (reverseEnd <= forwardEnd) singles -= +(reverse[r++] < CAPACITY);
    if (forwardEnd !== reverseEnd) continue;
    end = forwardEnd;
    if (end < length && (edge > CAPACITY || graph.classAt(edge) <= MARK)) continue;
    if (((f - forwardStart) - (r - reverseStart) || singles) < 0) {
      while (forwardStart < f) graph.choose(forward[forwardStart++]);
    } else while (reverseStart < r) graph.choose(reverse[reverseStart++]);
    forwardStart = f;
    reverseStart = r;
    singles = 0;
  }
}
