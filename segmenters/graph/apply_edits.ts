// Brings the words that a user added or removed into a graph of the dictionary's fixed words.
import type { Edit, Edits } from "../dictionary/edits.ts";
import { costOf, packValue, type Trie, USER_WORD } from "../dictionary/trie.ts";
import { NO_EDGE, type WordGraph } from "./word_graph.ts";

export function applyEdits(graph: WordGraph, edits: Edits, trie: Trie): void {
  const { units, length } = graph;
  for (let start = 0; start < length; start++) {
    if (!edits.someWordBeginsWith(units[start]) || graph.to[start] === 0) continue;
    let edit: Edit | undefined = edits.root;
    for (let end = start + 1; end <= length; end++) {
      edit = edits.childOf(edit, units[end - 1]);
      if (edit === undefined) break;
      const endsBetweenAtoms = graph.to[end] !== 0;
      if (endsBetweenAtoms && (edit.added || edit.removed)) applyEdit(graph, edit, start, end, trie);
    }
  }
}

function applyEdit(graph: WordGraph, { added, removed }: Edit, start: number, end: number, trie: Trie): void {
  // Find the word's place in the chain at `start`, and give it an edge if it has none.
  let longer = NO_EDGE;
  let edge = graph.longest[start];
  while (graph.to[edge] > end) {
    longer = edge;
    edge = graph.shorter[edge];
  }
  if (graph.to[edge] < end) {
    const shorter = edge;
    edge = graph.addEdge(start, end, trie.unknown);
    graph.shorter[edge] = shorter;
    link(graph, start, longer, edge);
  }

  if (removed) graph.values[edge] = trie.unknown;
  if (added) {
    const cost = Math.min(graph.cost(edge), costOf(added.count ?? 1, trie.total));
    graph.values[edge] = packValue(cost, USER_WORD);
    if (added.count === undefined) graph.pin(start, end);
  } else if (edge !== start) {
    // A removed word leaves its chain. An atom has to stay.
    link(graph, start, longer, graph.shorter[edge]);
  }
}

/** Makes `edge` follow `longer` in the chain at `position`, or head that chain if `longer` is `NO_EDGE`. */
function link(graph: WordGraph, position: number, longer: number, edge: number): void {
  if (longer === NO_EDGE) graph.longest[position] = edge;
  else graph.shorter[longer] = edge;
}
