// AssemblyScript. Undoes the reflections of `eigenvalues.ts` on a panel, which has 16 floats a row.
import { addProduct } from "./lanes";

const ROW: usize = 64;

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
