// Numerals that the dictionary cuts into several words: 四百五十万, 第十二, 3.5亿.
import { DIGIT } from "../../text/characters.ts";
import { NOT_A_WORD, packValue, USER_WORD } from "../dictionary/trie.ts";
import type { WordGraph } from "../graph/word_graph.ts";
import { COLUMNS, FIGURE, MAGNITUDE, NUMERAL_ROLE } from "./spelling.ts";

/** Where the numeral that begins at word `first` ends, in a path of `size` words. */
export function numeralEnd(graph: WordGraph, spelling: Int16Array, first: number, size: number): number {
  const { path, from, to } = graph;
  const start = from[path[first]];
  if (roleAt(graph, spelling, start) === 0) return first;
  const isArabic = graph.classAt(start) === DIGIT;
  let end = isArabic ? first + 1 : first;
  for (; end < size && graph.tag(path[end]) !== USER_WORD; end++) {
    const edge = path[end];
    for (let position = Math.max(from[edge], start + 1); position < to[edge]; position++) {
      const role = roleAt(graph, spelling, position);
      const goesOn = role === MAGNITUDE || (role === FIGURE && !isArabic);
      if (!goesOn) return end;
    }
  }
  return end;
}

/** Chooses the path's words from `first` to before `end` as one, and says whether it could. */
export function joinNumeral(graph: WordGraph, first: number, end: number): boolean {
  const from = graph.from[graph.path[first]];
  const to = graph.to[graph.path[end - 1]];
  if (graph.isRemoved(from, to)) return false;
  const cost = graph.cost(graph.path[first]);
  graph.choose(graph.addEdge(from, to, packValue(cost, NOT_A_WORD)));
  return true;
}

function roleAt(graph: WordGraph, spelling: Int16Array, position: number): number {
  return spelling[graph.codes[position] * COLUMNS + NUMERAL_ROLE];
}
