import { stringify } from "../../internal/packages/csv_stringify.ts";
import { NumberWriter } from "./number_writer.ts";
import { looksLikeFormula, NEEDS_QUOTES } from "../../internal/spreadsheet.ts";
import { type Cell, textOf } from "./table.ts";

const BATCH_ROWS = 2000;

/** The bytes of a delimited file. It begins with a byte order mark, which Excel needs for Chinese. */
export function* csvChunks(
  columns: readonly string[],
  rows: Iterable<readonly Cell[]>,
  delimiter = ",",
): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  const encode = (batch: string[][]): Uint8Array =>
    encoder.encode(stringify(batch, { delimiter, quoted_match: NEEDS_QUOTES }));
  yield encoder.encode("\ufeff");
  let batch = [columns.map(guarded)];
  for (const row of rows) {
    batch.push(columns.map((_, column) => guarded(row[column])));
    if (batch.length < BATCH_ROWS) continue;
    yield encode(batch);
    batch = [];
  }
  yield encode(batch);
}

/** The same for rows of a name and many numbers, which need no quoting. */
export function* vectorChunks(
  columns: readonly string[],
  names: readonly string[],
  vectorOf: (name: string) => Float32Array,
): Generator<Uint8Array> {
  const writer = new NumberWriter();
  yield* csvChunks(columns, []);
  for (const [row, name] of names.entries()) {
    const vector = vectorOf(name);
    writer.text(stringify([[guarded(name)]], { quoted_match: NEEDS_QUOTES, eof: false }));
    writer.text(vector.length > 0 ? "," : "\n");
    for (let at = 0; at < vector.length; at++) writer.number(vector[at], at + 1 < vector.length ? "," : "\n");
    if ((row + 1) % BATCH_ROWS === 0) yield writer.take();
  }
  yield writer.take();
}

/** The library's own guard would turn negative numbers into text too. */
function guarded(cell: Cell): string {
  return looksLikeFormula(cell) ? `'${cell}` : textOf(cell);
}
