import { lanesOf } from "./lanes.ts";
import { TermMerge } from "./merge_terms.ts";
import type { Segment } from "./segment.ts";
import type { SegmentContent } from "./segment_writer.ts";
import type { StoredBlock } from "./string_column.ts";

/**
 * The content of one segment that holds the living documents of several, in order. `alive` has a byte for each of
 * theirs. With `keepsNumbers`, a dead document leaves an empty place, so that no other changes its number.
 */
export function mergeOf(
  segments: readonly Segment[],
  fields: number,
  alive: Uint8Array,
  keepsNumbers: boolean,
): SegmentContent {
  const { newNumbers, size } = renumber(alive, keepsNumbers);
  let first = 0;
  const parts = segments.map((segment) => {
    first += segment.size;
    const range = [first - segment.size, first];
    return {
      segment,
      alive: alive.subarray(...range),
      numbers: newNumbers.subarray(...range),
      sizes: segment.readSizes(),
    };
  });

  const lengths = Array.from({ length: fields }, () => new Int32Array(size));
  const sizes = new Int32Array(size);
  for (const part of parts) {
    part.segment.readLengths().forEach((old, field) => carry(old, part.numbers, lengths[field]));
    carry(part.sizes, part.numbers, sizes);
  }
  const terms = new TermMerge(parts, keepsNumbers);
  return {
    lengths,
    sizes,
    slabs: terms.slabs,
    terms: (out) => terms.write(out, lanesOf(fields)),
    *strings(column): Generator<string | StoredBlock> {
      for (const { segment, alive } of parts) yield* segment.columns[column].living(alive, keepsNumbers);
    },
  };
}

/** The new number of each document, or −1 for a dead one, and how many numbers are given out. */
function renumber(alive: Uint8Array, keepsNumbers: boolean): { newNumbers: Int32Array; size: number } {
  const newNumbers = new Int32Array(alive.length);
  let size = 0;
  alive.forEach((isAlive, document) => {
    newNumbers[document] = isAlive ? size : -1;
    if (isAlive || keepsNumbers) size++;
  });
  return { newNumbers, size };
}

function carry(values: ArrayLike<number>, numbers: Int32Array, target: Int32Array): void {
  numbers.forEach((number, document) => {
    if (number >= 0) target[number] = values[document];
  });
}
