import { DIGIT, HAN } from "../text/characters.ts";
import { fold } from "../text/fold.ts";
import { COST_UNIT, FIRST_PART_OF_SPEECH, USER_WORD } from "./dictionary/trie.ts";
import { CAPACITY, type WordGraph } from "./word_graph.ts";

/** The kinds of unknown word. Each has three columns: a character's cost as the first, a middle and the last one. */
export const PERSON = 0;
export const FOREIGN = 3;
export const COINED = 6;
export const FIRST = 0;
export const MIDDLE = 1;
export const LAST = 2;
/** The least that a character costs, beyond its cost alone, just before and just after a joint in an unknown word. */
export const BEFORE_JOINT = 9;
export const AFTER_JOINT = 10;
export const NUMERAL_ROLE = 11;
export const COLUMNS = 12;
/** Roles in a numeral, as bits: 1 can be followed, 2 can follow. */
export const OPENER = 1;
export const FIGURE = 3;
export const MAGNITUDE = 7;
/** The tag of dictionary words that are proper names, and so may be part of a longer one. */
export const NAME_TAG = FIRST_PART_OF_SPEECH;

// −ln of the share of running words that are unknown words of each kind.
export const SHORT_PERSON = 9 * COST_UNIT;
export const LONG_PERSON = 7 * COST_UNIT;
export const FOREIGN_NAME = 5 * COST_UNIT;
export const COINED_WORD = 3.5 * COST_UNIT;
const LONGEST = 8;

const joints = new Int32Array(CAPACITY + 1);
const least = new Int32Array(CAPACITY + 1);
const origins = new Int32Array(CAPACITY + 1);

/** Guesses words that the dictionary lacks, from how the characters of its own names and words are spelt. */
export class UnknownWords {
  readonly #costs: Int16Array;

  /** `costs` has `COLUMNS` numbers for each character code. */
  constructor(costs: Int16Array) {
    this.#costs = costs;
  }

  /** Rewrites the graph's path, joining neighbours wherever one unknown word is likelier than its pieces. */
  join(graph: WordGraph): void {
    graph.reserve(graph.pathSize);
    const { path, to, values, codes, pathSize: size } = graph;
    const costs = this.#costs;
    // First find the few joints worth a look. As in the graph, arithmetic stands in for branches. The sign bit is true.
    // V8 reads an exported constant afresh each time, so the loop has local copies.
    const columns = COLUMNS;
    const beforeJoint = BEFORE_JOINT;
    const afterJoint = AFTER_JOINT;
    const role = NUMERAL_ROLE;
    const atoms = CAPACITY;
    const nameTag = NAME_TAG;
    let found = 0;
    for (let i = 0, start = 0, wasPiece = 0; i < size; i++) {
      const edge = path[i];
      const piece = edge - atoms | (values[edge] & 0xff ^ nameTag) - 1;
      const before = codes[start - (0 - start >>> 31)] * columns;
      const after = codes[start] * columns;
      const promising = costs[before + beforeJoint] + costs[after + afterJoint];
      const numeral = (costs[before + role] & costs[after + role] >> 1) << 31;
      joints[found] = i - 1;
      found += (wasPiece & piece & promising | numeral) >>> 31;
      wasPiece = piece;
      start = to[edge];
    }
    if (found === 0) return;
    // The path is rewritten in place: joining only shortens it, so the writing never passes the reading.
    let read = graph.pathSize = 0;
    for (let j = 0; j <= found; j++) {
      const next = j < found ? joints[j] : size;
      if (next < read) continue;
      if (graph.pathSize < read) path.copyWithin(graph.pathSize, read, next);
      graph.pathSize += next - read;
      if (j < found) read = this.#joinFrom(graph, next, size);
    }
  }

  /** Handles the path's words from `i` on, as far as they may belong together, and returns where it stopped. */
  #joinFrom(graph: WordGraph, i: number, size: number): number {
    let end = this.#numeralEnd(graph, i, size);
    if (end > i + 1 && this.#joinNumeral(graph, i, end)) return end;
    for (end = i; end < size && isPiece(graph, graph.path[end]);) {
      if (++end < size && this.#numeralEnd(graph, end, size) > end + 1) break;
    }
    if (end > i + 1) this.#joinPieces(graph, i, end);
    else graph.choose(graph.path[i]);
    return Math.max(end, i + 1);
  }

  #role(graph: WordGraph, position: number): number {
    return this.#costs[graph.codes[position] * COLUMNS + NUMERAL_ROLE];
  }

  /** Where the numeral that begins at word `i` of the path ends: 四百五十万, 第十二, 3.5亿. */
  #numeralEnd(graph: WordGraph, i: number, size: number): number {
    const { path, from, to } = graph;
    const start = from[path[i]];
    const role = this.#role(graph, start);
    if (role === 0) return i;
    const arabic = graph.classAt(start) === DIGIT;
    let end = arabic ? i + 1 : i;
    for (; end < size && graph.tag(path[end]) !== USER_WORD; end++) {
      for (let position = from[path[end]]; position < to[path[end]]; position++) {
        if (position === start) continue;
        const next = this.#role(graph, position);
        const figure = next === FIGURE && !arabic;
        if (!figure && next !== MAGNITUDE) return end;
      }
    }
    return end;
  }

  #joinNumeral(graph: WordGraph, i: number, end: number): boolean {
    const from = graph.from[graph.path[i]];
    const to = graph.to[graph.path[end - 1]];
    if (isRemoved(graph, from, to)) return false;
    graph.choose(graph.addEdge(from, to, graph.cost(graph.path[i]) << 8));
    return true;
  }

  /** Finds the cheapest way to group the path's words from `begin` to before `end`. */
  #joinPieces(graph: WordGraph, begin: number, end: number): void {
    const { path, from, to, codes } = graph;
    const costs = this.#costs;
    // Invariant: least[j] is the least cost of the words from j to `end`; the group that begins at j ends at origins[j].
    least[end] = 0;
    for (let i = end - 1; i >= begin; i--) {
      const start = from[path[i]];
      const head = codes[start] * COLUMNS;
      least[i] = graph.cost(path[i]) + least[i + 1];
      origins[i] = i + 1;
      let foreign = FOREIGN_NAME + costs[head + FOREIGN + FIRST];
      for (let j = i + 1, middle = start + 1; j < end && to[path[j]] - start <= LONGEST; j++) {
        const stop = to[path[j]];
        const tail = codes[stop - 1] * COLUMNS;
        while (middle < stop - 1) foreign += costs[codes[middle++] * COLUMNS + FOREIGN + MIDDLE];
        let cost = foreign + costs[tail + FOREIGN + LAST];
        const person = costs[head + PERSON + FIRST] + costs[tail + PERSON + LAST];
        if (stop - start === 2) {
          const coined = COINED_WORD + costs[head + COINED + FIRST] + costs[tail + COINED + LAST];
          cost = Math.min(cost, SHORT_PERSON + person, coined);
        } else if (stop - start === 3) {
          cost = Math.min(cost, LONG_PERSON + person + costs[codes[start + 1] * COLUMNS + PERSON + MIDDLE]);
        }
        if (cost + least[j + 1] < least[i] && !isRemoved(graph, start, stop)) {
          least[i] = cost + least[j + 1];
          origins[i] = j + 1;
        }
      }
    }
    for (let i = begin; i < end; i = origins[i]) {
      const next = origins[i];
      graph.choose(
        next === i + 1 ? path[i] : graph.addEdge(from[path[i]], to[path[next - 1]], least[i] - least[next] << 8),
      );
    }
  }
}

/** Whether an edge could be part of an unknown word: one Chinese character, or a name. */
function isPiece(graph: WordGraph, edge: number): boolean {
  const length = graph.to[edge] - graph.from[edge];
  const tag = graph.tag(edge);
  if (length > 1 && tag !== NAME_TAG) return false;
  return tag !== USER_WORD && graph.classAt(graph.from[edge]) === HAN;
}

function isRemoved(graph: WordGraph, from: number, to: number): boolean {
  return graph.dictionary.edits?.words.get(fold(graph.slice(from, to)))?.removed === true;
}
