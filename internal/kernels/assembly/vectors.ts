// AssemblyScript. Kernels on a table of vectors, each `width` bytes long: a multiple of 32.
import { addProduct } from "./lanes";

/** out[i] = the dot product of vector i with `x`. */
export function dotEach(table: usize, count: i32, width: usize, x: usize, out: usize): void {
  // Memory gives more when it is read in several places at once, so the table is taken in quarters, side by side.
  const quarter = count / 4;
  const gap = width * quarter;
  for (let i = 0; i < quarter; i++) dotFour(table + width * i, gap, width, x, out + 4 * i, 4 * quarter);
  for (let i = 4 * quarter; i < count; i++) dotFour(table + width * i, 0, width, x, out + 4 * i, 0);
}

/** The dot products with `x` of four vectors that lie `gap` apart. They are stored `outGap` apart. */
function dotFour(first: usize, gap: usize, width: usize, x: usize, out: usize, outGap: usize): void {
  const second = first + gap;
  const third = second + gap;
  const fourth = third + gap;
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < width; at += 32) {
    const low = v128.load(x + at);
    const high = v128.load(x + at, 16);
    a = f32x4.add(a, products(first + at, low, high));
    b = f32x4.add(b, products(second + at, low, high));
    c = f32x4.add(c, products(third + at, low, high));
    d = f32x4.add(d, products(fourth + at, low, high));
  }
  store<f32>(out, total(a));
  store<f32>(out + outGap, total(b));
  store<f32>(out + 2 * outGap, total(c));
  store<f32>(out + 3 * outGap, total(d));
}

function products(at: usize, low: v128, high: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(at), low), f32x4.mul(v128.load(at, 16), high));
}

function total(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3));
}

/** out += values[i] × vector indices[i], for each i below `count`. */
export function addVectors(table: usize, width: usize, indices: usize, values: usize, count: i32, out: usize): void {
  for (let i = 0; i < count; i++) {
    const vector = table + width * load<usize>(indices + 4 * i);
    const value = v128.load32_splat(values + 4 * i);
    for (let at: usize = 0; at < width; at += 32) {
      v128.store(out + at, addProduct(v128.load(out + at), value, v128.load(vector + at)));
      v128.store(out + at, addProduct(v128.load(out + at, 16), value, v128.load(vector + at, 16)), 16);
    }
  }
}
