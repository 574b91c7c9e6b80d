import * as branchless from "./branchless.ts";
import * as trie from "./dictionary/trie.ts";
import { CAPACITY, sharedGraph } from "./graph/word_graph.ts";

// Local copies, which V8 compiles into the loops.
const graph = sharedGraph;
const { oneIfLess, select } = branchless;
const { COST_UNIT, costIn } = trie;

/** The price of a cut inside a word that the user pinned: more than another path can save. */
const PIN_PENALTY = 128 * COST_UNIT;

// For each position: the least cost from there to the end, the first edge of the path that has it, and where that ends.
const remaining = new Int32Array(CAPACITY + 1);
const choices = new Int32Array(CAPACITY + 1);
const ends = new Int32Array(CAPACITY + 1);

/** Chooses the path through the shared graph whose costs have the least sum. Ties go to the longer word. */
export function chooseCheapestPath(): void {
  weighPositions();
  followChoices();
}

/** Fills `remaining`, `choices` and `ends`, from the end backwards. */
function weighPositions(): void {
  const { length, atoms, atomCount, longest, shorter, to, pinned, hasPins } = graph;
  remaining[length] = 0;
  for (let i = atomCount - 1; i >= 0; i--) {
    const position = atoms[i];
    let choice = longest[position];
    let least = costThrough(choice);
    // Few positions have a word between the longest and the atom.
    for (let edge = shorter[choice]; edge > position; edge = shorter[edge]) {
      const cost = costThrough(edge);
      if (cost < least) {
        least = cost;
        choice = edge;
      }
    }
    const atomCost = costThrough(position);
    const atomWins = oneIfLess(atomCost, least);
    least = select(atomWins, atomCost, least);
    choice = select(atomWins, position, choice);
    if (hasPins) least = (least + PIN_PENALTY * pinned[position]) | 0;
    remaining[position] = least;
    choices[position] = choice;
    ends[position] = to[choice];
  }
}

/** The least cost of a path that begins with `edge`. */
function costThrough(edge: number): number {
  return (costIn(graph.values[edge]) + remaining[graph.to[edge]]) | 0;
}

function followChoices(): void {
  const { length, path } = graph;
  let size = 0;
  for (let position = 0; position < length; position = ends[position]) {
    path[size] = choices[position];
    size++;
  }
  graph.pathSize = size;
}
