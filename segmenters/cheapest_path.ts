import { COST_UNIT } from "./dictionary/trie.ts";
import { CAPACITY, type WordGraph } from "./word_graph.ts";

/** The price of a cut inside a word that the user pinned: more than another path can save. */
const PIN_PENALTY = 128 * COST_UNIT;

const remaining = new Int32Array(CAPACITY + 1);
const choices = new Int32Array(CAPACITY + 1);

/** Chooses the path whose costs have the least sum. Ties go to the longer word. */
export function chooseCheapestPath(graph: WordGraph): void {
  const { length, longest, shorter, to, values, pinned, path } = graph;
  // Invariant: remaining[p] is the least cost from p to the end, for every p already passed.
  remaining[length] = 0;
  for (let position = length - 1; position >= 0; position--) {
    let choice = longest[position];
    let least = (values[choice] >>> 8) + remaining[to[choice]] | 0;
    // Few positions have a word between the longest and the atom; the atom itself is weighed without a branch.
    for (let edge = shorter[choice]; edge > position; edge = shorter[edge]) {
      const cost = (values[edge] >>> 8) + remaining[to[edge]] | 0;
      if (cost < least) {
        least = cost;
        choice = edge;
      }
    }
    const saving = (values[position] >>> 8) + remaining[to[position]] - least | 0;
    const atomWins = saving >> 31;
    remaining[position] = least + (saving & atomWins) + PIN_PENALTY * pinned[position] | 0;
    choices[position] = choice + (position - choice & atomWins);
  }
  let size = 0;
  for (let position = 0; position < length; position = to[choices[position]]) path[size++] = choices[position];
  graph.pathSize = size;
}
