// Guesses words that the dictionary lacks, by joining neighbours on the chosen path. Here `first` and `end` count the
// path's words.
import { sharedGraph } from "../graph/word_graph.ts";
import { candidates, findCandidates } from "./candidates.ts";
import { joinNumeral, numeralEnd } from "./numerals.ts";
import { isPiece, joinPieces } from "./pieces.ts";

// A local copy, which V8 compiles into the loops.
const graph = sharedGraph;

/** Rewrites the shared graph's path, joining neighbours wherever one unknown word is likelier than its pieces. */
export function joinUnknownWords(spelling: Int16Array): void {
  graph.reserve(graph.pathSize);
  const found = findCandidates(spelling);
  if (found === 0) return;
  // The path is rewritten in place: joining only shortens it, so the writing never passes the reading.
  const size = graph.pathSize;
  graph.pathSize = 0;
  let read = 0;
  for (let k = 0; k < found; k++) {
    const first = candidates[k];
    if (first < read) continue;
    keepWords(read, first);
    read = joinFrom(spelling, first, size);
  }
  keepWords(read, size);
}

/** Moves words of the old path to the end of the new one. */
function keepWords(first: number, end: number): void {
  const { path } = graph;
  const gap = first - graph.pathSize;
  graph.pathSize += end - first;
  if (gap === 0) return;
  for (let i = first; i < end; i++) path[i - gap] = path[i];
}

/** Handles the words from `first` on, as far as they may belong together, and returns where it stopped. */
function joinFrom(spelling: Int16Array, first: number, size: number): number {
  const afterNumeral = numeralEnd(graph, spelling, first, size);
  if (afterNumeral > first + 1 && joinNumeral(graph, first, afterNumeral)) return afterNumeral;
  const afterPieces = piecesEnd(spelling, first, size);
  if (afterPieces > first + 1) {
    joinPieces(graph, spelling, first, afterPieces);
    return afterPieces;
  }
  graph.choose(graph.path[first]);
  return first + 1;
}

/** Where the run of pieces from `first` ends. A numeral of several words ends it too. */
function piecesEnd(spelling: Int16Array, first: number, size: number): number {
  let end = first;
  while (end < size && isPiece(graph, graph.path[end])) {
    end++;
    if (end < size && numeralEnd(graph, spelling, end, size) > end + 1) break;
  }
  return end;
}
