// AssemblyScript. Kernels for X ≈ W Hᵀ with no negative entry. W and H are factors: tables whose rows are `width` bytes
// long, a multiple of 16. X is sparse, and each of its rows is padded with zeros to a multiple of four entries.
import { addAt, addProduct } from "./lanes";

/** The row of a factor for an entry of X. */
function rowOf(factor: usize, width: usize, indices: usize, entry: usize): usize {
  return factor + width * load<usize>(indices + 4 * entry);
}

/** sum + x × the four floats at an address. */
function addProductAt(sum: v128, x: v128, at: usize): v128 {
  return addProduct(sum, x, v128.load(at));
}

/** The sums of neighbouring lanes: those of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** The dot products of `x` with the rows for the four entries from `entry` on. */
function dotRows(factor: usize, width: usize, indices: usize, entry: usize, x: usize): v128 {
  const first = rowOf(factor, width, indices, entry);
  const second = rowOf(factor, width, indices, entry + 1);
  const third = rowOf(factor, width, indices, entry + 2);
  const fourth = rowOf(factor, width, indices, entry + 3);
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < width; at += 16) {
    const part = v128.load(x + at);
    a = addProductAt(a, part, first + at);
    b = addProductAt(b, part, second + at);
    c = addProductAt(c, part, third + at);
    d = addProductAt(d, part, fourth + at);
  }
  return addPairs(addPairs(a, b), addPairs(c, d));
}

/** out += the rows for the four entries from `entry` on, each times its lane of `scales`. */
function gatherRows(factor: usize, width: usize, indices: usize, entry: usize, scales: v128, out: usize): void {
  const first = rowOf(factor, width, indices, entry);
  const second = rowOf(factor, width, indices, entry + 1);
  const third = rowOf(factor, width, indices, entry + 2);
  const fourth = rowOf(factor, width, indices, entry + 3);
  const a = f32x4.splat(f32x4.extract_lane(scales, 0));
  const b = f32x4.splat(f32x4.extract_lane(scales, 1));
  const c = f32x4.splat(f32x4.extract_lane(scales, 2));
  const d = f32x4.splat(f32x4.extract_lane(scales, 3));
  for (let at: usize = 0; at < width; at += 16) {
    const low = addProductAt(f32x4.mul(a, v128.load(first + at)), b, second + at);
    const high = addProductAt(f32x4.mul(c, v128.load(third + at)), d, fourth + at);
    addAt(out + at, f32x4.add(low, high));
  }
}

/** The row for each of the four entries from `entry` on += `x` times its lane of `scales`. */
function scatterRows(factor: usize, width: usize, indices: usize, entry: usize, scales: v128, x: usize): void {
  const first = rowOf(factor, width, indices, entry);
  const second = rowOf(factor, width, indices, entry + 1);
  const third = rowOf(factor, width, indices, entry + 2);
  const fourth = rowOf(factor, width, indices, entry + 3);
  const a = f32x4.splat(f32x4.extract_lane(scales, 0));
  const b = f32x4.splat(f32x4.extract_lane(scales, 1));
  const c = f32x4.splat(f32x4.extract_lane(scales, 2));
  const d = f32x4.splat(f32x4.extract_lane(scales, 3));
  for (let at: usize = 0; at < width; at += 16) {
    const part = v128.load(x + at);
    addAt(first + at, f32x4.mul(a, part));
    addAt(second + at, f32x4.mul(b, part));
    addAt(third + at, f32x4.mul(c, part));
    addAt(fourth + at, f32x4.mul(d, part));
  }
}

/** out += X H. */
export function sparseTimesFactor(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: i32,
  width: usize,
  h: usize,
  out: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const end = load<usize>(offsets + 4 * row, 4);
    for (let entry = load<usize>(offsets + 4 * row); entry < end; entry += 4) {
      gatherRows(h, width, indices, entry, v128.load(values + 4 * entry), out + width * row);
    }
  }
}

/** out += Xᵀ W. */
export function transposeTimesFactor(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: i32,
  width: usize,
  w: usize,
  out: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const end = load<usize>(offsets + 4 * row, 4);
    for (let entry = load<usize>(offsets + 4 * row); entry < end; entry += 4) {
      scatterRows(out, width, indices, entry, v128.load(values + 4 * entry), w + width * row);
    }
  }
}

/** With R = X / (W Hᵀ) entry by entry: wOut += R H, and hOut += Rᵀ W unless `hOut` is 0. No entry of W Hᵀ may be 0. */
export function ratiosTimesFactors(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: i32,
  width: usize,
  w: usize,
  h: usize,
  wOut: usize,
  hOut: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const own = w + width * row;
    const end = load<usize>(offsets + 4 * row, 4);
    for (let entry = load<usize>(offsets + 4 * row); entry < end; entry += 4) {
      const ratios = f32x4.div(v128.load(values + 4 * entry), dotRows(h, width, indices, entry, own));
      gatherRows(h, width, indices, entry, ratios, wOut + width * row);
      if (hOut != 0) scatterRows(hOut, width, indices, entry, ratios, own);
    }
  }
}

/** out += scale × x. */
function addRow(out: usize, scale: f32, x: usize, width: usize): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < width; at += 16) v128.store(out + at, addProductAt(v128.load(out + at), scales, x + at));
}

/** gram += Fᵀ F, for a factor F. */
export function factorGram(factor: usize, rows: i32, width: usize, gram: usize): void {
  for (let row = 0; row < rows; row++) {
    const own = factor + width * row;
    for (let k: usize = 0; k < width / 4; k++) {
      const value = load<f32>(own + 4 * k);
      if (value != 0) addRow(gram + width * k, value, own, width);
    }
  }
}

/**
 * Moves each row f of a factor towards the least of f G fᵀ − 2 f · t with f ≥ 0, one entry at a time, `sweeps` times
 * over. G is `gram`, and t is the same row of `targets`. `work` has room for eight rows.
 */
export function descendRows(
  factor: usize,
  rows: i32,
  width: usize,
  gram: usize,
  targets: usize,
  sweeps: i32,
  work: usize,
): void {
  // With four rows side by side in the lanes, no branch depends on the data. That is three times as fast.
  const targetLanes = work + 4 * width;
  for (let row = 0; row < rows; row += 4) {
    const count: usize = min(4, rows - row);
    toLanes(factor + width * row, count, width, work);
    toLanes(targets + width * row, count, width, targetLanes);
    for (let sweep = 0; sweep < sweeps; sweep++) sweepLanes(work, width, gram, targetLanes);
    fromLanes(work, count, width, factor + width * row);
  }
}

function toLanes(rows: usize, count: usize, width: usize, lanes: usize): void {
  for (let lane: usize = 0; lane < count; lane++) {
    for (let at: usize = 0; at < width; at += 4) {
      store<f32>(lanes + 4 * (at + lane), load<f32>(rows + width * lane + at));
    }
  }
}

function fromLanes(lanes: usize, count: usize, width: usize, rows: usize): void {
  for (let lane: usize = 0; lane < count; lane++) {
    for (let at: usize = 0; at < width; at += 4) {
      store<f32>(rows + width * lane + at, load<f32>(lanes + 4 * (at + lane)));
    }
  }
}

function sweepLanes(lanes: usize, width: usize, gram: usize, targets: usize): void {
  const zeros = f32x4.splat(0);
  for (let k: usize = 0; k < width / 4; k++) {
    const products = gram + width * k;
    const curvature = load<f32>(products + 4 * k);
    if (curvature == 0) continue;
    const slopes = f32x4.sub(v128.load(targets + 16 * k), dotLanes(lanes, products, width));
    const moved = f32x4.add(v128.load(lanes + 16 * k), f32x4.mul(slopes, f32x4.splat(1 / curvature)));
    v128.store(lanes + 16 * k, f32x4.pmax(zeros, moved));
  }
}

/** The dot product of `x` with the row in each lane. */
function dotLanes(lanes: usize, x: usize, width: usize): v128 {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < width; at += 16) {
    a = addProductAt(a, v128.load32_splat(x + at), lanes + 4 * at);
    b = addProductAt(b, v128.load32_splat(x + at, 4), lanes + 4 * at + 16);
    c = addProductAt(c, v128.load32_splat(x + at, 8), lanes + 4 * at + 32);
    d = addProductAt(d, v128.load32_splat(x + at, 12), lanes + 4 * at + 48);
  }
  return f32x4.add(f32x4.add(a, b), f32x4.add(c, d));
}

/** Multiplies a factor by `gains` entry by entry, adds `floor`, and adds each column's total to `sums`. */
export function multiplyFactor(factor: usize, rows: i32, width: usize, gains: usize, floor: f32, sums: usize): void {
  const floors = f32x4.splat(floor);
  for (let start: usize = 0; start < width * rows; start += width) {
    for (let at: usize = 0; at < width; at += 16) {
      const value = addProductAt(floors, v128.load(factor + start + at), gains + start + at);
      v128.store(factor + start + at, value);
      addAt(sums + at, value);
    }
  }
}

/** Multiplies each column of a factor by its entry of `scales`. */
export function scaleColumns(factor: usize, rows: i32, width: usize, scales: usize): void {
  for (let start = factor; start < factor + width * rows; start += width) {
    for (let at: usize = 0; at < width; at += 16) {
      v128.store(start + at, f32x4.mul(v128.load(start + at), v128.load(scales + at)));
    }
  }
}
