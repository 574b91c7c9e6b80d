import type { PackedMatrix } from "../../internal/sparse.ts";
import { NumberWriter } from "./number_writer.ts";

const BATCH_ROWS = 2000;

/** A matrix of documents by words in Matrix Market's format, which counts from 1. */
export function* matrixMarket({ rows, columns, offsets, indices, values }: PackedMatrix): Generator<Uint8Array> {
  const writer = new NumberWriter();
  writer.text("%%MatrixMarket matrix coordinate real general\n% Wenmai: documents by words\n");
  writer.text(`${rows} ${columns} ${values.length}\n`);
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      writer.number(row + 1, " ");
      writer.number(indices[entry] + 1, " ");
      writer.number(values[entry], "\n");
    }
    if ((row + 1) % BATCH_ROWS === 0) yield writer.take();
  }
  yield writer.take();
}
