// AssemblyScript. Steps on four floats at once, which the kernels share. Nothing here is exported from the module.

/** sum + a × b. */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Adds `x` to the four floats at an address. */
export function addAt(at: usize, x: v128): void {
  v128.store(at, f32x4.add(v128.load(at), x));
}

/** Stores the 16 floats of a panel's row. */
export function storeRow(row: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(row, a);
  v128.store(row, b, 16);
  v128.store(row, c, 32);
  v128.store(row, d, 48);
}
