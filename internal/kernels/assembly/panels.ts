// AssemblyScript. Kernels on panels: matrices of 16 floats a row, which is one line of the processor's cache.

const ROW: usize = 64;
/** Rows taken together, so that they stay in the nearest cache while they are used again and again. */
const CHUNK: usize = 128 * ROW;
/** The bytes of a 16 × 16 block. */
const BLOCK: usize = 16 * ROW;

@inline function addScaled(sum: v128, scale: v128, x: v128): v128 {
  return f32x4.add(sum, f32x4.mul(scale, x));
}

@inline function addAt(at: usize, x: v128): void {
  v128.store(at, f32x4.add(v128.load(at), x));
}

/** For a sparse matrix A in rows, and a panel X: out += A X. */
export function sparseTimesPanel(offsets: usize, indices: usize, values: usize, rows: i32, x: usize, out: usize): void {
  for (let row = 0, p = load<usize>(offsets) * 4; row < rows; row++, out += ROW) {
    let a = v128.load(out), b = v128.load(out, 16), c = v128.load(out, 32), d = v128.load(out, 48);
    for (const end = load<usize>(offsets + 4 * row, 4) * 4; p < end; p += 4) {
      const at = x + ROW * load<usize>(indices + p), value = v128.load32_splat(values + p);
      a = addScaled(a, value, v128.load(at)), b = addScaled(b, value, v128.load(at, 16));
      c = addScaled(c, value, v128.load(at, 32)), d = addScaled(d, value, v128.load(at, 48));
    }
    v128.store(out, a), v128.store(out, b, 16), v128.store(out, c, 32), v128.store(out, d, 48);
  }
}

/** For the same matrix: out += Aᵀ Y. */
export function transposeTimesPanel(offsets: usize, indices: usize, values: usize, rows: i32, y: usize, out: usize): void {
  for (let row = 0, p = load<usize>(offsets) * 4; row < rows; row++, y += ROW) {
    const a = v128.load(y), b = v128.load(y, 16), c = v128.load(y, 32), d = v128.load(y, 48);
    for (const end = load<usize>(offsets + 4 * row, 4) * 4; p < end; p += 4) {
      const at = out + ROW * load<usize>(indices + p), value = v128.load32_splat(values + p);
      v128.store(at, addScaled(v128.load(at), value, a)), v128.store(at, addScaled(v128.load(at, 16), value, b), 16);
      v128.store(at, addScaled(v128.load(at, 32), value, c), 32), v128.store(at, addScaled(v128.load(at, 48), value, d), 48);
    }
  }
}

/** For each of `count` panels P, laid end to end, its block += Pᵀ W. `rows` is even. */
export function panelsInner(panels: usize, count: i32, w: usize, rows: i32, blocks: usize): void {
  const size = ROW * rows;
  for (let from: usize = 0; from < size; from += CHUNK) {
    const to = min(size, from + CHUNK);
    for (let panel = 0; panel < count; panel++) {
      for (let column: usize = 0; column < 16; column += 2) {
        let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
        for (let p = panels + size * panel + 4 * column + from, at = w + from; at < w + to; at += ROW, p += ROW) {
          const first = v128.load32_splat(p), second = v128.load32_splat(p, 4);
          let x = v128.load(at);
          a = addScaled(a, first, x), e = addScaled(e, second, x), x = v128.load(at, 16);
          b = addScaled(b, first, x), f = addScaled(f, second, x), x = v128.load(at, 32);
          c = addScaled(c, first, x), g = addScaled(g, second, x), x = v128.load(at, 48);
          d = addScaled(d, first, x), h = addScaled(h, second, x);
        }
        const at = blocks + BLOCK * panel + ROW * column;
        addAt(at, a), addAt(at + 16, b), addAt(at + 32, c), addAt(at + 48, d);
        addAt(at + 64, e), addAt(at + 80, f), addAt(at + 96, g), addAt(at + 112, h);
      }
    }
  }
}

/** W += P B, summed over `count` panels P and their blocks B. `rows` is even. */
export function panelsCombine(panels: usize, count: i32, blocks: usize, rows: i32, w: usize): void {
  const size = ROW * rows;
  for (let from: usize = 0; from < size; from += CHUNK) {
    const to = min(size, from + CHUNK);
    for (let panel = 0; panel < count; panel++) {
      const block = blocks + BLOCK * panel;
      for (let row = from; row < to; row += 2 * ROW) {
        const at = w + row;
        let a = v128.load(at), b = v128.load(at, 16), c = v128.load(at, 32), d = v128.load(at, 48);
        let e = v128.load(at, 64), f = v128.load(at, 80), g = v128.load(at, 96), h = v128.load(at, 112);
        for (let p = panels + size * panel + row, k = block; k < block + BLOCK; k += ROW, p += 4) {
          const first = v128.load32_splat(p), second = v128.load32_splat(p, 64);
          let x = v128.load(k);
          a = addScaled(a, first, x), e = addScaled(e, second, x), x = v128.load(k, 16);
          b = addScaled(b, first, x), f = addScaled(f, second, x), x = v128.load(k, 32);
          c = addScaled(c, first, x), g = addScaled(g, second, x), x = v128.load(k, 48);
          d = addScaled(d, first, x), h = addScaled(h, second, x);
        }
        v128.store(at, a), v128.store(at, b, 16), v128.store(at, c, 32), v128.store(at, d, 48);
        v128.store(at, e, 64), v128.store(at, f, 80), v128.store(at, g, 96), v128.store(at, h, 112);
      }
    }
  }
}
