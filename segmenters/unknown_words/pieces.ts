// Names and new words that the dictionary cuts into single characters and shorter names.
import { HAN } from "../../text/characters.ts";
import { NOT_A_WORD, packValue, USER_WORD } from "../dictionary/trie.ts";
import { CAPACITY, type WordGraph } from "../graph/word_graph.ts";
import * as layout from "./spelling.ts";

// Local copies, which V8 compiles into the loops.
const { COINED, COLUMNS, FIRST, FOREIGN, LAST, MIDDLE, NAME_TAG, PERSON } = layout;
const { COINED_WORD, FOREIGN_NAME, LONG_PERSON, SHORT_PERSON } = layout;

/** The most characters in a guessed word. */
const LONGEST = 8;

// For each word of the path: the least cost from there to the end of its run, and where the group that it begins ends.
const remaining = new Int32Array(CAPACITY + 1);
const groupEnds = new Int32Array(CAPACITY + 1);

/** Whether an edge could be part of an unknown word: one Chinese character, or a name. */
export function isPiece(graph: WordGraph, edge: number): boolean {
  const length = graph.to[edge] - graph.from[edge];
  const tag = graph.tag(edge);
  if (length > 1 && tag !== NAME_TAG) return false;
  return tag !== USER_WORD && graph.classAt(graph.from[edge]) === HAN;
}

/** Chooses the cheapest way to group the path's words from `first` to before `end`. */
export function joinPieces(graph: WordGraph, spelling: Int16Array, first: number, end: number): void {
  weighGroups(graph, spelling, first, end);
  const { path, from, to } = graph;
  for (let i = first; i < end; i = groupEnds[i]) {
    const next = groupEnds[i];
    if (next === i + 1) {
      graph.choose(path[i]);
    } else {
      const value = packValue(remaining[i] - remaining[next], NOT_A_WORD);
      graph.choose(graph.addEdge(from[path[i]], to[path[next - 1]], value));
    }
  }
}

/** Fills `remaining` and `groupEnds`, from the end backwards. */
function weighGroups(graph: WordGraph, spelling: Int16Array, first: number, end: number): void {
  const { path, from, to, codes } = graph;
  remaining[end] = 0;
  for (let i = end - 1; i >= first; i--) {
    const start = from[path[i]];
    remaining[i] = graph.cost(path[i]) + remaining[i + 1];
    groupEnds[i] = i + 1;
    for (let last = i + 1; last < end; last++) {
      const stop = to[path[last]];
      if (stop - start > LONGEST) break;
      const cost = unknownWordCost(spelling, codes, start, stop) + remaining[last + 1];
      if (cost < remaining[i] && !graph.isRemoved(start, stop)) {
        remaining[i] = cost;
        groupEnds[i] = last + 1;
      }
    }
  }
}

/** The cost of the characters between two positions, as the likeliest kind of unknown word. */
function unknownWordCost(spelling: Int16Array, codes: Uint16Array, start: number, stop: number): number {
  const firstRow = codes[start] * COLUMNS;
  const lastRow = codes[stop - 1] * COLUMNS;
  let asForeign = FOREIGN_NAME + spelling[firstRow + FOREIGN + FIRST] + spelling[lastRow + FOREIGN + LAST];
  for (let position = start + 1; position < stop - 1; position++) {
    asForeign += spelling[codes[position] * COLUMNS + FOREIGN + MIDDLE];
  }
  if (stop - start > 3) return asForeign;
  const endsOfPerson = spelling[firstRow + PERSON + FIRST] + spelling[lastRow + PERSON + LAST];
  if (stop - start === 3) {
    const middleRow = codes[start + 1] * COLUMNS;
    return Math.min(asForeign, LONG_PERSON + endsOfPerson + spelling[middleRow + PERSON + MIDDLE]);
  }
  const asCoined = COINED_WORD + spelling[firstRow + COINED + FIRST] + spelling[lastRow + COINED + LAST];
  return Math.min(asForeign, SHORT_PERSON + endsOfPerson, asCoined);
}
