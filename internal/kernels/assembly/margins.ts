// AssemblyScript. A linear support vector machine for each label against the rest, all learnt in one pass.
//
// An entry of a sparse row is one number: its column above 8 bits of value. The table has a row for each term: a weight
// for each label, and then the square of the term's scale. A weight already includes that scale. Labels are taken four
// at a time, so a load may run into the next term's row; what is added there is always 0.
import { addAt, addProduct } from "./lanes";

const VALUE_BITS: u32 = 8;
const VALUE_MASK: u32 = (1 << VALUE_BITS) - 1;

function startOf(offsets: usize, entries: usize, row: i32): usize {
  return entries + 4 * load<usize>(offsets + 4 * row);
}

/** An entry's column, or its row where the matrix is kept in columns. */
function indexOf(entry: u32): u32 {
  return entry >>> VALUE_BITS;
}

function withIndex(entry: u32, index: u32): u32 {
  return (index << VALUE_BITS) | (entry & VALUE_MASK);
}

function valueOf(entry: u32): f32 {
  return f32(i32(entry & VALUE_MASK));
}

function valueLanes(entry: u32): v128 {
  return f32x4.convert_i32x4_s(i32x4.splat(entry & VALUE_MASK));
}

/** Puts each row's start where its end belongs, from the entries of the columns. `ends` comes as zeros. */
function findStarts(start: usize, end: usize, rows: i32, ends: usize): void {
  for (let at = start; at < end; at += 4) {
    const size = ends + 4 * indexOf(load<u32>(at));
    store<u32>(size, load<u32>(size) + 1);
  }
  let total: u32 = 0;
  for (let row = 0; row < rows; row++) {
    const size = load<u32>(ends + 4 * row);
    store<u32>(ends + 4 * row, total);
    total += size;
  }
}

/** Turns columns into rows: their entries go to `out`, and where each ends to `ends`. */
export function entriesToRows(offsets: usize, entries: usize, columns: i32, rows: i32, ends: usize, out: usize): void {
  findStarts(entries, startOf(offsets, entries, columns), rows, ends);
  for (let column = 0; column < columns; column++) {
    const end = startOf(offsets, entries, column + 1);
    for (let at = startOf(offsets, entries, column); at < end; at += 4) {
      const entry = load<u32>(at);
      const cursor = ends + 4 * indexOf(entry);
      const place = load<u32>(cursor);
      store<u32>(cursor, place + 1);
      store<u32>(out + 4 * place, withIndex(entry, column));
    }
  }
}

/** A hash of a row's entries. */
export function hashEntries(offsets: usize, entries: usize, row: i32): i32 {
  const end = startOf(offsets, entries, row + 1);
  let hash: u32 = 0;
  for (let at = startOf(offsets, entries, row); at < end; at += 4) hash += scramble(load<u32>(at));
  return hash;
}

/** Spreads each bit over the whole number, so that the sums of unlike entries seldom agree. */
function scramble(entry: u32): u32 {
  const mixed = entry * 0x9e3779b1;
  return (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
}

/** Adds 1 to a cell of the table for each term of a row. `cells` is that cell of the first term. */
export function tallyEntries(offsets: usize, entries: usize, row: i32, cells: usize, stride: usize): void {
  const end = startOf(offsets, entries, row + 1);
  for (let at = startOf(offsets, entries, row); at < end; at += 4) {
    const cell = cells + stride * indexOf(load<u32>(at));
    store<f32>(cell, load<f32>(cell) + 1);
  }
}

/** The squared length of a row, with its terms scaled. */
export function scaledSquares(offsets: usize, entries: usize, row: i32, table: usize, labels: i32): f32 {
  const stride: usize = 4 * (labels + 1);
  const scales = table + 4 * labels;
  const end = startOf(offsets, entries, row + 1);
  let sum: f32 = 0;
  for (let at = startOf(offsets, entries, row); at < end; at += 4) {
    const entry = load<u32>(at);
    sum += valueOf(entry) * valueOf(entry) * load<f32>(scales + stride * indexOf(entry));
  }
  return sum;
}

function weighted(entry: u32, weights: usize, stride: usize): v128 {
  return f32x4.mul(valueLanes(entry), v128.load(weights + stride * indexOf(entry)));
}

/** A row's products with four labels' weights. Two sums, so that an addition need not wait for the last. */
function dotFour(start: usize, end: usize, weights: usize, stride: usize): v128 {
  let even = f32x4.splat(0);
  let odd = f32x4.splat(0);
  let at = start;
  for (; at + 4 < end; at += 8) {
    even = f32x4.add(even, weighted(load<u32>(at), weights, stride));
    odd = f32x4.add(odd, weighted(load<u32>(at, 4), weights, stride));
  }
  if (at < end) even = f32x4.add(even, weighted(load<u32>(at), weights, stride));
  return f32x4.add(even, odd);
}

/** Adds the scaled row to four labels' weights, each times its lane of `steps`. */
function addFour(start: usize, end: usize, weights: usize, scales: usize, stride: usize, steps: v128): void {
  for (let at = start; at < end; at += 4) {
    const entry = load<u32>(at);
    const place = stride * indexOf(entry);
    const value = f32x4.mul(valueLanes(entry), v128.load32_splat(scales + place));
    addAt(weights + place, f32x4.mul(value, steps));
  }
}

/** A row's product with each label's weights. */
export function dotLabels(offsets: usize, entries: usize, row: i32, table: usize, labels: i32, out: usize): void {
  const start = startOf(offsets, entries, row);
  const end = startOf(offsets, entries, row + 1);
  for (let label = 0; label < labels; label += 4) {
    v128.store(out + 4 * label, dotFour(start, end, table + 4 * label, 4 * (labels + 1)));
  }
}

/**
 * One step of dual coordinate descent on the squared hinge loss (Hsieh and others, 2008), for one row and every label.
 * `factor` scales the row to length 1, and `duals` are its own. Returns how far they moved.
 */
export function descendRow(
  offsets: usize,
  entries: usize,
  row: i32,
  table: usize,
  labels: i32,
  answer: i32,
  factor: f32,
  duals: usize,
  biases: usize,
  biasSquare: f32,
  ridge: f32,
): f32 {
  const start = startOf(offsets, entries, row);
  const end = startOf(offsets, entries, row + 1);
  const stride: usize = 4 * (labels + 1);
  const rate = f32x4.splat(1 / (1 + biasSquare + ridge));
  let moved = f32x4.splat(0);
  for (let label = 0; label < labels; label += 4) {
    const at: usize = 4 * label;
    const lanes = i32x4.add(i32x4.splat(label), i32x4(0, 1, 2, 3));
    const signs = v128.bitselect(f32x4.splat(1), f32x4.splat(-1), i32x4.eq(lanes, i32x4.splat(answer)));
    const dots = dotFour(start, end, table + at, stride);
    const scores = addProduct(v128.load(biases + at), dots, f32x4.splat(factor));
    const old = v128.load(duals + at);
    const shortfall = f32x4.sub(f32x4.splat(1), f32x4.mul(signs, scores));
    const slope = f32x4.sub(shortfall, f32x4.mul(old, f32x4.splat(ridge)));
    const wanted = f32x4.pmax(f32x4.mul(slope, rate), f32x4.neg(old));
    const change = v128.and(wanted, i32x4.lt_s(lanes, i32x4.splat(labels)));
    if (!v128.any_true(f32x4.ne(change, f32x4.splat(0)))) continue;
    const steps = f32x4.mul(change, signs);
    v128.store(duals + at, f32x4.add(old, change));
    addAt(biases + at, f32x4.mul(steps, f32x4.splat(biasSquare)));
    addFour(start, end, table + at, table + 4 * labels, stride, f32x4.mul(steps, f32x4.splat(factor)));
    moved = f32x4.add(moved, f32x4.abs(change));
  }
  const firstTwo = f32x4.extract_lane(moved, 0) + f32x4.extract_lane(moved, 1);
  return firstTwo + f32x4.extract_lane(moved, 2) + f32x4.extract_lane(moved, 3);
}
