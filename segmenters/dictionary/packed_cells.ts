// Nearly half of a trie's nodes are empty, and the size of its module decides how soon the first cut comes. So the
// bundled cells are shipped as the number of nodes, a bit for each that is in use, and the cells of those alone.

export function packCells(cells: Int32Array): Int32Array {
  const nodes = cells.length / 2;
  const bits = new Int32Array((nodes >> 5) + 1);
  const used: number[] = [];
  for (let node = 0; node < nodes; node++) {
    if (cells[2 * node + 1] !== 0) {
      bits[node >> 5] |= 1 << node;
      used.push(cells[2 * node], cells[2 * node + 1]);
    }
  }
  return Int32Array.from([nodes, ...bits].concat(used));
}

export function unpackCells(packed: Int32Array): Int32Array {
  const cells = new Int32Array(2 * packed[0]);
  const words = (packed[0] >> 5) + 1;
  for (let word = 0, at = 1 + words; word < words; word++) {
    for (let bits = packed[1 + word]; bits !== 0; bits &= bits - 1) {
      const node = 32 * word + 31 - Math.clz32(bits & -bits);
      cells[2 * node] = packed[at++];
      cells[2 * node + 1] = packed[at++];
    }
  }
  return cells;
}
