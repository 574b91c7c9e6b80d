import type { Dictionary } from "../dictionary/dictionary.ts";
import { MAX_WORD_LENGTH } from "../dictionary/entries.ts";
import { applyEdits } from "./apply_edits.ts";
import { findAtoms } from "./find_atoms.ts";
import { findWords } from "./find_words.ts";
import { LONG_WINDOW, sharedGraph, SHORT_WINDOW, type WordGraph } from "./word_graph.ts";

/**
 * The graph of the window that begins at `offset`. Its length is 0 if the atom there is too long to hold. It is good
 * until the next call.
 */
export function buildGraph(text: string, offset: number, dictionary: Dictionary): WordGraph {
  const graph = sharedGraph;
  const { trie } = dictionary.lexicon;
  const { edits } = dictionary;
  graph.reset(text, offset, dictionary);
  findAtoms(trie, edits);
  findWords(trie);
  if (edits !== undefined) applyEdits(graph, edits, trie);
  const ranOutOfRoom = graph.length >= LONG_WINDOW && offset + graph.length < text.length;
  if (ranOutOfRoom) shorten(graph, safeEnd(graph));
  return graph;
}

/** The last place that no word crosses or, where words overlap all the way, where forward matching would cut. */
function safeEnd({ to, longest, length }: WordGraph): number {
  let lastUncrossed = 0;
  let farthestEnd = 0;
  let lastMatch = 0;
  let nextMatch = 0;
  for (let position = 0; position <= length - MAX_WORD_LENGTH; position = to[position]) {
    const end = to[longest[position]];
    if (position === farthestEnd) lastUncrossed = position;
    if (position === nextMatch) {
      lastMatch = position;
      nextMatch = end;
    }
    farthestEnd = Math.max(farthestEnd, end);
  }
  return lastUncrossed > SHORT_WINDOW ? lastUncrossed : lastMatch;
}

/** Ends the window at `length`, unless that would leave nothing, and drops the words that go past it. */
function shorten(graph: WordGraph, length: number): void {
  if (length === 0) return;
  const { to, longest, shorter } = graph;
  for (let position = 0; position < length; position++) {
    while (to[longest[position]] > length) longest[position] = shorter[longest[position]];
  }
  graph.pinned.fill(0, length);
  while (graph.atoms[graph.atomCount - 1] >= length) graph.atomCount--;
  graph.length = length;
}
