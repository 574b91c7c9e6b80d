import { classOf, HAN, MARK, OTHER } from "../../text/characters.ts";
import { atomEnd } from "../atoms.ts";
import type { Edits } from "../dictionary/edits.ts";
import type { Trie } from "../dictionary/trie.ts";
import { CAPACITY, LONG_WINDOW, sharedGraph, SHORT_WINDOW } from "./word_graph.ts";

// Local copies, which V8 compiles into the loops.
const graph = sharedGraph;
const SHORT_LENGTH = SHORT_WINDOW;

/** 1 for the units that are always an atom by themselves. Filled as they are met. */
const standsAlone = new Uint8Array(0x10000);

/** Reads the window's text into the graph, gives each atom its edge, and decides where the window ends. */
export function findAtoms(trie: Trie, edits: Edits | undefined): void {
  const { text, offset, atoms, units, codes, to, values, longest } = graph;
  const { codes: codeOf, firstValues, absent } = trie;
  const limit = Math.min(text.length - offset, LONG_WINDOW);
  let position = 0;
  let count = 0;
  while (position < limit) {
    const start = position;
    const unit = text.charCodeAt((offset + start) | 0);
    const code = codeOf[unit];
    units[start] = unit;
    codes[start] = code;
    longest[start] = start;
    values[start] = firstValues[code];
    position = standsAlone[unit] === 1 ? start + 1 : readRestOfAtom(trie, start);
    const isTooLong = position === start;
    if (isTooLong) break;
    to[start] = position;
    atoms[count] = start;
    count = (count + 1) | 0;
    if (position > SHORT_LENGTH && code === absent && isBarrier(unit, edits)) break;
  }
  graph.length = position;
  graph.atomCount = count;
  // Every walk in the trie stops at the window's end, and a word may end there.
  graph.codes[position] = trie.absent;
  graph.to[position] = position + 1;
}

/** Reads the atom whose first unit is at `start`, and returns where it ends. One that is too long for the graph is left unread. */
function readRestOfAtom({ codes: codeOf, unknown }: Trie, start: number): number {
  const { text, offset, units, codes, to, values, longest } = graph;
  const end = atomEnd(text, offset + start) - offset;
  if (end > CAPACITY) return start;
  for (let position = start + 1; position < end; position++) {
    const unit = text.charCodeAt(offset + position);
    units[position] = unit;
    codes[position] = codeOf[unit];
    longest[position] = position;
    to[position] = 0;
  }
  if (end > start + 1) {
    values[start] = unknown;
  } else {
    const kind = classOf(units[start]);
    if (kind === HAN || kind === OTHER) standsAlone[units[start]] = 1;
  }
  return end;
}

/** Whether a unit that the trie lacks is a punctuation mark that no word contains, so that none can cross it. */
function isBarrier(unit: number, edits: Edits | undefined): boolean {
  return classOf(unit) > MARK && !edits?.someWordContains(unit);
}
