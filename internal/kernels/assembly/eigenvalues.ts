// AssemblyScript. Kernels on a symmetric matrix of doubles, whose rows lie `stride` bytes apart. Only its lower
// triangle is kept, with the whole of each 2 × 2 block on the diagonal, so that rows and columns can go in pairs.

/** A row whose squares sum to less than this counts as zeros, well before they would underflow. */
const LEAST_SQUARES: f64 = 1e-200;

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

function total(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}

/** The dot product of two vectors that are `bytes` long, or padded with a zero. */
function dot(x: usize, y: usize, bytes: usize): f64 {
  let sums = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) sums = addProduct(sums, v128.load(x + at), v128.load(y + at));
  return total(sums);
}

/** out += scale × x, in whole pairs. */
function addScaled(out: usize, scale: f64, x: usize, bytes: usize): void {
  const scales = f64x2.splat(scale);
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(out + at, addProduct(v128.load(out + at), scales, v128.load(x + at)));
  }
}

/**
 * One step of Householder's method. Reflects the rows and columns before `row` by I − v vᵀ, so that `row` has one entry
 * left before the diagonal. Returns that entry, and leaves v in the row, as floats. `v` and `w` each have room for a row.
 */
export function reduceRow(matrix: usize, stride: usize, row: i32, v: usize, w: usize): f64 {
  const own = matrix + stride * row;
  const bytes: usize = 8 * row;
  const entry = findReflector(own, bytes, v, w);
  for (let at: usize = 0; at < bytes; at += 8) store<f32>(own + at / 2, f32(load<f64>(v + at)));
  memory.fill(w, 0, bytes + 8);
  multiply(matrix, stride, bytes, v, w);
  store<f64>(w + bytes, 0);
  addScaled(w, -0.5 * dot(v, w, bytes), v, bytes);
  subtractOuterProducts(matrix, stride, bytes, v, w);
  return entry;
}

/** Finds the `v` that reflects `x` onto its last axis, and returns where on that axis it lands. */
function findReflector(x: usize, bytes: usize, v: usize, work: usize): f64 {
  memory.fill(v, 0, bytes + 8);
  memory.copy(work, x, bytes);
  store<f64>(work + bytes, 0);
  const squares = dot(work, work, bytes);
  if (squares < LEAST_SQUARES) return 0;
  const last = load<f64>(work + bytes - 8);
  const image = -copysign(sqrt(squares), last);
  store<f64>(work + bytes - 8, last - image);
  addScaled(v, 1 / sqrt(squares - image * last), work, bytes);
  return image;
}

/** out += A v, for the corner of the matrix that is `bytes` wide. */
function multiply(matrix: usize, stride: usize, bytes: usize, v: usize, out: usize): void {
  for (let diagonal: usize = 0, upper = matrix; diagonal < bytes; diagonal += 16, upper += 2 * stride) {
    const lower = upper + stride;
    const upperScale = v128.load64_splat(v + diagonal);
    const lowerScale = v128.load64_splat(v + diagonal, 8);
    let upperSums = f64x2.mul(v128.load(upper + diagonal), v128.load(v + diagonal));
    let lowerSums = f64x2.mul(v128.load(lower + diagonal), v128.load(v + diagonal));
    for (let at: usize = 0; at < diagonal; at += 16) {
      const above = v128.load(upper + at);
      const below = v128.load(lower + at);
      const part = v128.load(v + at);
      upperSums = addProduct(upperSums, above, part);
      lowerSums = addProduct(lowerSums, below, part);
      v128.store(out + at, addProduct(addProduct(v128.load(out + at), above, upperScale), below, lowerScale));
    }
    v128.store(out + diagonal, f64x2(total(upperSums), total(lowerSums)));
  }
}

/** A −= v wᵀ + w vᵀ, for the corner of the matrix that is `bytes` wide. */
function subtractOuterProducts(matrix: usize, stride: usize, bytes: usize, v: usize, w: usize): void {
  for (let diagonal: usize = 0, upper = matrix; diagonal < bytes; diagonal += 16, upper += 2 * stride) {
    const lower = upper + stride;
    const upperV = v128.load64_splat(v + diagonal);
    const upperW = v128.load64_splat(w + diagonal);
    const lowerV = v128.load64_splat(v + diagonal, 8);
    const lowerW = v128.load64_splat(w + diagonal, 8);
    for (let at: usize = 0; at <= diagonal; at += 16) {
      const partV = v128.load(v + at);
      const partW = v128.load(w + at);
      v128.store(upper + at, f64x2.sub(v128.load(upper + at), addProduct(f64x2.mul(upperV, partW), upperW, partV)));
      v128.store(lower + at, f64x2.sub(v128.load(lower + at), addProduct(f64x2.mul(lowerV, partW), lowerW, partV)));
    }
  }
}

/**
 * How many eigenvalues lie above `shift`. By Sylvester's law, it is the number of positive pivots in the elimination of
 * the shifted matrix, which overwrites it. Only `reach` blocks of 16 columns before the diagonal's own are read.
 */
export function countAbove(matrix: usize, stride: usize, size: i32, reach: i32, shift: f64): i32 {
  let count = 0;
  for (let row = size - 1; row >= 0; row--) {
    const own = matrix + stride * row;
    const first = 16 * max(0, row / 16 - reach);
    const pivot = load<f64>(own + 8 * row) - shift;
    if (pivot > 0) count++;
    const scale = -1 / (pivot == 0 ? -1e-9 * shift : pivot);
    for (let other = first; other < row; other++) {
      const factor = scale * load<f64>(own + 8 * other);
      addScaled(matrix + stride * other + 8 * first, factor, own + 8 * first, 8 * (other - first + 1));
    }
  }
  return count;
}
