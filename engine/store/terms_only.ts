import { copyOf, MemoryBytes, PADDING } from "../index/bytes.ts";
import { readNumbers } from "../index/number_column.ts";
import { collect, type Directory } from "../index/segment_writer.ts";
import { partsOf } from "../parts.ts";
import type { Pipeline } from "../pipeline.ts";

/** The part of a pipeline's segment that ranking reads. */
export interface TermsOnly {
  /** The postings and the term dictionary, at the offsets that `directory` gives. */
  readonly bytes: Uint8Array;
  readonly directory: Directory;
  /** For each field, its number of terms in each document. */
  readonly lengths: readonly ArrayLike<number>[];
}

export function termsOnly(pipeline: Pipeline): TermsOnly {
  const { chunks, directory } = collect(partsOf(pipeline).collection.write());
  const source = new MemoryBytes(chunks);
  // The dictionary's root is written last of all the terms.
  const length = directory.terms.offset + directory.terms.length + PADDING;
  const lengths = directory.lengths.map((place) => readNumbers(source, place, directory.documents));
  return { bytes: new Uint8Array(copyOf(source, { offset: 0, length })), directory, lengths };
}
