// AssemblyScript. Undoes the steps of `eigenvalues.ts` on a panel of 16 floats a row, to turn axes into eigenvectors.
import { addProduct, storeRow } from "./lanes";

const ROW: usize = 64;

/** Undoes a sweep's `count` rotations, each of a row and the next, from the row at `rows` down. */
export function rotateRows(rows: usize, count: i32, rotations: usize): void {
  let a = v128.load(rows);
  let b = v128.load(rows, 16);
  let c = v128.load(rows, 32);
  let d = v128.load(rows, 48);
  for (const end = rotations + 8 * count; rotations < end; rotations += 8, rows += ROW) {
    const cosine = v128.load32_splat(rotations);
    const sine = v128.load32_splat(rotations, 4);
    a = rotate(rows, a, cosine, sine);
    b = rotate(rows + 16, b, cosine, sine);
    c = rotate(rows + 32, c, cosine, sine);
    d = rotate(rows + 48, d, cosine, sine);
  }
  storeRow(rows, a, b, c, d);
}

/** Rotates `upper`, which belongs at `at`, with the floats below it. Stores the upper result, and returns the lower. */
function rotate(at: usize, upper: v128, cosine: v128, sine: v128): v128 {
  const lower = v128.load(at, ROW);
  v128.store(at, addProduct(f32x4.mul(cosine, upper), sine, lower));
  return f32x4.sub(f32x4.mul(cosine, lower), f32x4.mul(sine, upper));
}

/** Multiplies the first `count` rows of a panel by I − v vᵀ. */
export function reflectRows(panel: usize, count: i32, v: usize): void {
  const end = panel + ROW * count;
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let row = panel, at = v; row < end; row += ROW, at += 4) {
    const scale = v128.load32_splat(at);
    a = addProduct(a, scale, v128.load(row));
    b = addProduct(b, scale, v128.load(row, 16));
    c = addProduct(c, scale, v128.load(row, 32));
    d = addProduct(d, scale, v128.load(row, 48));
  }
  for (let row = panel, at = v; row < end; row += ROW, at += 4) {
    const scale = f32x4.neg(v128.load32_splat(at));
    v128.store(row, addProduct(v128.load(row), scale, a));
    v128.store(row, addProduct(v128.load(row, 16), scale, b), 16);
    v128.store(row, addProduct(v128.load(row, 32), scale, c), 32);
    v128.store(row, addProduct(v128.load(row, 48), scale, d), 48);
  }
}
