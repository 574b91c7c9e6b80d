import { readSections, type Sections } from "./sections.ts";

/** Anything that reads as an open Deno file does: it fills `into` as far as it likes, and gives null at its end. */
export interface ByteReader {
  /** Returns the number of bytes that it put in `into`. */
  readSync(into: Uint8Array): number | null;
}

function readerOf(bytes: Uint8Array): ByteReader {
  return {
    readSync(into) {
      const part = bytes.subarray(0, into.length);
      into.set(part);
      bytes = bytes.subarray(part.length);
      return part.length || null;
    },
  };
}

/** Fills as much of `into`, from `filled` on, as the reader has. */
function fill(reader: ByteReader, into: Uint8Array, filled: number): number {
  for (let got; filled < into.length && (got = reader.readSync(into.subarray(filled))); filled += got);
  return filled;
}

export function sectionsFrom(source: Uint8Array | ByteReader): Sections {
  const reader = source instanceof Uint8Array ? readerOf(source) : source;
  const reading = readSections();
  let step = reading.next();
  while (!step.done) step = reading.next(fill(reader, step.value, 0));
  return step.value;
}

export async function sectionsFromStream(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Sections> {
  const reading = readSections();
  let step = reading.next(), filled = 0;
  for await (const chunk of chunks) {
    const reader = readerOf(chunk);
    while (!step.done && (filled = fill(reader, step.value, filled)) === step.value.length) {
      step = reading.next(filled), filled = 0;
    }
  }
  while (!step.done) step = reading.next(filled), filled = 0;
  return step.value;
}
