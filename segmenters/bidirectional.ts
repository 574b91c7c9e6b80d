import { MARK } from "../text/characters.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, matchForward, MATCHING_RULES, type MatchingOptions, matchReverse } from "./matching.ts";
import { CAPACITY, type WordGraph } from "./graph/word_graph.ts";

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
  // The clause so far is each path's words from its `first` to before its `next`.
  let forwardFirst = 0;
  let forwardNext = 0;
  let reverseFirst = 0;
  let reverseNext = 0;
  // How many more single characters the clause has in the forward path.
  let extraSingles = 0;
  let clauseEnd = 0;
  while (clauseEnd < length) {
    // The path that is behind takes a step, or both do.
    const forwardEdge = forward[forwardNext];
    const reverseEdge = reverse[reverseNext];
    const lead = to[forwardEdge] - to[reverseEdge];
    if (lead <= 0) {
      extraSingles += Number(graph.isAtom(forwardEdge));
      forwardNext++;
    }
    if (lead >= 0) {
      extraSingles -= Number(graph.isAtom(reverseEdge));
      reverseNext++;
    }
    if (lead !== 0 || !endsClause(graph, forwardEdge)) continue;

    const extraWords = (forwardNext - forwardFirst) - (reverseNext - reverseFirst);
    const forwardWins = extraWords < 0 || (extraWords === 0 && extraSingles < 0);
    if (forwardWins) chooseRange(graph, forward, forwardFirst, forwardNext);
    else chooseRange(graph, reverse, reverseFirst, reverseNext);
    forwardFirst = forwardNext;
    reverseFirst = reverseNext;
    extraSingles = 0;
    clauseEnd = to[forwardEdge];
  }
}

/** Whether an edge is punctuation or white space, or the last of its window. */
function endsClause(graph: WordGraph, edge: number): boolean {
  return graph.to[edge] === graph.length || (graph.isAtom(edge) && graph.classAt(edge) > MARK);
}

function chooseRange(graph: WordGraph, path: Int32Array, first: number, end: number): void {
  for (let i = first; i < end; i++) graph.choose(path[i]);
}
