// Writes a segment, whether its content comes from the buffer, from a merge or from an older format.
import type { TermKey } from "../../text/term.ts";
import { ByteWriter, PADDING, type Place } from "./bytes.ts";
import { KeyTreeWriter, type TreeRoot } from "./key_tree.ts";
import { writeNumbers } from "./number_column.ts";
import { type StoredBlock, writeStrings } from "./string_column.ts";

export type ColumnName = "ids" | "texts" | "metadata";

/** What goes into a segment. */
export interface SegmentContent {
  /** For each field, the number of its terms in each document. */
  readonly lengths: readonly Int32Array[];
  /** Each document's text and metadata in UTF-16 units, by which the room that dead ones take is judged. */
  readonly sizes: Int32Array;
  /** The number of documents in each slab. A slab is a run of documents whose postings are coded together. */
  readonly slabs: readonly number[];
  /** Gives the terms in order, each once it has written that term's postings. */
  terms(out: ByteWriter): Iterable<TermKey>;
  strings(column: ColumnName): Iterable<string | StoredBlock>;
}

/** Where the parts of a segment are. */
export interface Directory extends Record<ColumnName | "terms", TreeRoot> {
  readonly documents: number;
  readonly slabs: readonly number[];
  readonly lengths: readonly Place[];
  readonly sizes: Place;
  /** The length of the whole segment. */
  readonly bytes: number;
}

/** Gives the bytes of a segment in chunks, and returns its directory. */
export function* writeSegment(content: SegmentContent): Generator<Uint8Array, Directory> {
  const out = new ByteWriter();
  const terms = yield* writeTerms(out, content);
  const ids = yield* writeStrings(out, content.strings("ids"));
  const texts = yield* writeStrings(out, content.strings("texts"));
  const metadata = yield* writeStrings(out, content.strings("metadata"));
  const lengths = content.lengths.map((numbers) => writeNumbers(out, numbers));
  const sizes = writeNumbers(out, content.sizes);
  out.bytes(new Uint8Array(PADDING));
  yield out.take();
  const { slabs } = content;
  return { documents: content.sizes.length, slabs, terms, ids, texts, metadata, lengths, sizes, bytes: out.offset };
}

/** A segment's bytes and directory, which can pass between threads. */
export interface BuiltSegment {
  readonly chunks: Uint8Array[];
  readonly directory: Directory;
}

export function buildSegment(content: SegmentContent): BuiltSegment {
  return collect(writeSegment(content));
}

export function collect(writing: Generator<Uint8Array, Directory>): BuiltSegment {
  const chunks: Uint8Array[] = [];
  for (let step = writing.next();; step = writing.next()) {
    if (step.done) return { chunks, directory: step.value };
    chunks.push(step.value);
  }
}

function* writeTerms(out: ByteWriter, content: SegmentContent): Generator<Uint8Array, TreeRoot> {
  const tree = new KeyTreeWriter();
  let start = out.offset;
  for (const key of content.terms(out)) {
    // A term of dead documents alone leaves no trace.
    if (out.offset > start) tree.add(key, start, out.offset - start);
    start = out.offset;
    if (out.isFull) yield out.take();
  }
  return tree.finish(out);
}
