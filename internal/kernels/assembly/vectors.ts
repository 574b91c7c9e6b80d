// AssemblyScript. Kernels on a table of vectors, each `width` bytes long: a multiple of 32.

/** out[i] = the dot product of vector i with `x`. */
export function dotEach(table: usize, count: i32, width: usize, x: usize, out: usize): void {
  for (let i = 0; i < count; i++, table += width) {
    let a = f32x4.splat(0), b = a;
    for (let at: usize = 0; at < width; at += 32) {
      a = f32x4.add(a, f32x4.mul(v128.load(table + at), v128.load(x + at)));
      b = f32x4.add(b, f32x4.mul(v128.load(table + at, 16), v128.load(x + at, 16)));
    }
    a = f32x4.add(a, b);
    const low = f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1);
    store<f32>(out + 4 * i, low + (f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3)));
  }
}

/** out += values[p] × vector indices[p], for each p below `count`. */
export function addVectors(table: usize, width: usize, indices: usize, values: usize, count: i32, out: usize): void {
  for (let p = 0; p < count; p++) {
    const vector = table + width * load<usize>(indices + 4 * p), value = v128.load32_splat(values + 4 * p);
    for (let at: usize = 0; at < width; at += 32) {
      v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(value, v128.load(vector + at))));
      v128.store(out + at, f32x4.add(v128.load(out + at, 16), f32x4.mul(value, v128.load(vector + at, 16))), 16);
    }
  }
}
