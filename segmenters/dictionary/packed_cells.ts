// Nearly half of a trie's nodes are empty, and the size of its module decides how soon the first cut comes. So the
// bundled cells are shipped as the number of nodes, a bit for each that is in use, and the cells of those alone.

import type { Nodes } from "./trie.ts";

/** The bits come in groups of this many, each group in one number. */
const GROUP = 32;

export function packCells(cells: Int32Array): Int32Array {
  const nodes = cells.length / 2;
  const groups = new Int32Array(groupsFor(nodes));
  const used: number[] = [];
  for (let node = 0; node < nodes; node++) {
    if (cells[2 * node + 1] === 0) continue;
    groups[Math.floor(node / GROUP)] |= 1 << (node % GROUP);
    used.push(cells[2 * node], cells[2 * node + 1]);
  }
  return Int32Array.from([nodes, ...groups].concat(used));
}

export function unpackCells(packed: Int32Array): Nodes {
  const nodes = packed[0];
  const cells = new Int32Array(2 * nodes);
  const hints = new Uint8Array(nodes);
  const groups = groupsFor(nodes);
  let read = 1 + groups;
  for (let group = 0; group < groups; group++) {
    let bits = packed[1 + group];
    while (bits !== 0) {
      const lowestBit = bits & -bits;
      const node = GROUP * group + (31 - Math.clz32(lowestBit));
      cells[2 * node] = packed[read];
      const tail = packed[read + 1];
      cells[2 * node + 1] = tail;
      // A byte keeps just the hint. This runs at every start, where a call to `hintOf` would be felt.
      hints[node] = tail;
      read += 2;
      bits ^= lowestBit;
    }
  }
  return { cells, hints };
}

function groupsFor(nodes: number): number {
  return Math.floor(nodes / GROUP) + 1;
}
