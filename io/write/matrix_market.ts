import type { PackedMatrix } from "../../internal/sparse.ts";

const BATCH_ROWS = 200;

/** A weight with the digits that single precision has. */
export function rounded(value: number): number {
  return Math.round(value * 1e7) / 1e7;
}

export function* matrixMarket({ rows, columns, offsets, indices, values }: PackedMatrix): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode("%%MatrixMarket matrix coordinate real general\n% Wenmai: documents by words\n");
  yield encoder.encode(`${rows} ${columns} ${values.length}\n`);
  for (let row = 0; row < rows;) {
    let text = "";
    for (const end = Math.min(rows, row + BATCH_ROWS); row < end; row++) {
      for (let p = offsets[row]; p < offsets[row + 1]; p++) {
        text += `${row + 1} ${indices[p] + 1} ${rounded(values[p])}\n`;
      }
    }
    yield encoder.encode(text);
  }
}
