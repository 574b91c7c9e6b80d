// AssemblyScript. Kernels on panels: matrices of 16 floats a row, which is one line of the processor's cache. A panel
// has an even number of rows. The inner loops keep two rows of sums in registers: `a` to `d`, and `e` to `h`.
import { addAt, addProduct, storeRow } from "./lanes";

const ROW: usize = 64;
/** Rows taken together, so that they stay in the nearest cache while they are used again and again. */
const CHUNK: usize = 512 * ROW;
/** The bytes of a 16 × 16 block. */
const BLOCK: usize = 16 * ROW;

/** For each of `count` panels P, laid end to end, its block += Pᵀ W. `blocks` has room for one more. */
export function panelsInner(panels: usize, count: i32, w: usize, rows: i32, blocks: usize): void {
  const size = ROW * rows;
  // Each chunk is summed apart, so that rounding errors do not pile up over a long panel.
  const sums = blocks + BLOCK * count;
  for (let from: usize = 0; from < size; from += CHUNK) {
    const to = min(size, from + CHUNK);
    for (let panel = 0; panel < count; panel++) {
      const chunk = panels + size * panel + from;
      memory.fill(sums, 0, BLOCK);
      for (let column: usize = 0; column < 16; column += 2) {
        addTwoRows(chunk + 4 * column, ROW, 4, 0, w + from, w + to, sums + ROW * column);
      }
      for (let at: usize = 0; at < BLOCK; at += 16) addAt(blocks + BLOCK * panel + at, v128.load(sums + at));
    }
  }
}

/** W += P B, summed over `count` panels P and their blocks B. */
export function panelsCombine(panels: usize, count: i32, blocks: usize, rows: i32, w: usize): void {
  const size = ROW * rows;
  for (let from: usize = 0; from < size; from += CHUNK) {
    const to = min(size, from + CHUNK);
    // Two panels at a time halve the loads and stores of W, and memory gives more when it is read in two places.
    for (let panel = 0; panel < count; panel += 2) {
      const start = blocks + BLOCK * panel;
      const end = blocks + BLOCK * min(count, panel + 2);
      for (let row = from; row < to; row += 2 * ROW) {
        addTwoRows(panels + size * panel + row, 4, ROW, size - ROW, start, end, w + row);
      }
    }
  }
}

/**
 * Adds a weighted sum of the rows from `start` to `end` to each of the two rows at `out`. The weights for the first
 * begin at `weights` and lie `step` apart. Those for the second lie `gap` after them. Both skip `jump`
 * more after each block of rows.
 */
function addTwoRows(weights: usize, step: usize, gap: usize, jump: usize, start: usize, end: usize, out: usize): void {
  let a = v128.load(out);
  let b = v128.load(out, 16);
  let c = v128.load(out, 32);
  let d = v128.load(out, 48);
  let e = v128.load(out, 64);
  let f = v128.load(out, 80);
  let g = v128.load(out, 96);
  let h = v128.load(out, 112);
  let at = start;
  do {
    const blockEnd = jump == 0 ? end : at + BLOCK;
    do {
      const first = v128.load32_splat(weights);
      const second = v128.load32_splat(weights + gap);
      let part = v128.load(at);
      a = addProduct(a, first, part);
      e = addProduct(e, second, part);
      part = v128.load(at, 16);
      b = addProduct(b, first, part);
      f = addProduct(f, second, part);
      part = v128.load(at, 32);
      c = addProduct(c, first, part);
      g = addProduct(g, second, part);
      part = v128.load(at, 48);
      d = addProduct(d, first, part);
      h = addProduct(h, second, part);
      at += ROW;
      weights += step;
    } while (at < blockEnd);
    weights += jump;
  } while (at < end);
  storeRow(out, a, b, c, d);
  storeRow(out + ROW, e, f, g, h);
}
