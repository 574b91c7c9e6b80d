// AssemblyScript. A sparse matrix A times a panel, which has 16 floats a row.
//
// An entry of A is two numbers: the offset in bytes of its column's row in a panel, and its value. `offsets` holds the
// address of each row's first entry, and then the end of the last row.
import { addProduct, storeRow } from "./lanes";

const ROW: usize = 64;
const ENTRY: usize = 8;

/** out += A X. */
export function sparseTimesPanel(offsets: usize, rows: i32, x: usize, out: usize): void {
  let entry = load<usize>(offsets);
  for (let row = 0; row < rows; row++, out += ROW) {
    let a = v128.load(out);
    let b = v128.load(out, 16);
    let c = v128.load(out, 32);
    let d = v128.load(out, 48);
    for (const end = load<usize>(offsets + 4 * row, 4); entry < end; entry += ENTRY) {
      const at = x + load<usize>(entry);
      const value = v128.load32_splat(entry, 4);
      a = addProduct(a, value, v128.load(at));
      b = addProduct(b, value, v128.load(at, 16));
      c = addProduct(c, value, v128.load(at, 32));
      d = addProduct(d, value, v128.load(at, 48));
    }
    storeRow(out, a, b, c, d);
  }
}

/** out += Aᵀ Y. */
export function transposeTimesPanel(offsets: usize, rows: i32, y: usize, out: usize): void {
  let entry = load<usize>(offsets);
  for (let row = 0; row < rows; row++, y += ROW) {
    const a = v128.load(y);
    const b = v128.load(y, 16);
    const c = v128.load(y, 32);
    const d = v128.load(y, 48);
    for (const end = load<usize>(offsets + 4 * row, 4); entry < end; entry += ENTRY) {
      const at = out + load<usize>(entry);
      const value = v128.load32_splat(entry, 4);
      v128.store(at, addProduct(v128.load(at), value, a));
      v128.store(at, addProduct(v128.load(at, 16), value, b), 16);
      v128.store(at, addProduct(v128.load(at, 32), value, c), 32);
      v128.store(at, addProduct(v128.load(at, 48), value, d), 48);
    }
  }
}
