// The body of a saved index: one segment, the parts beside it, and a table of contents. See docs/format.md.
import type { CorpusStatistics } from "../../core/model.ts";
import type { SavedConfiguration } from "../configuration.ts";
import { bytesOf, type ByteSource, copyOf, type Place } from "../index/bytes.ts";
import type { Directory } from "../index/segment_writer.ts";
import type { SavedVectors, VectorStore } from "../index/vector_store.ts";
import type { SavedSpace } from "../search/latent/saved_space.ts";
import { FORMAT_VERSION, HEAD_SIZE, writeHead } from "./head.ts";
import { withChecksums } from "./pages.ts";
import { parseJson, type SavedIndex } from "./saved_index.ts";

type SpacePart = Exclude<keyof SavedSpace, "corpus">;

/** Every offset in it counts from the end of the head. */
interface Contents {
  readonly analysis: number;
  readonly configuration: SavedConfiguration;
  readonly segment: Directory;
  readonly notes: Place;
  readonly space?: { readonly corpus: CorpusStatistics } & Record<SpacePart, Place>;
  readonly vectors?: SavedVectors;
}

/** What there is to save. */
export interface Unsaved {
  readonly analysis: number;
  readonly configuration: SavedConfiguration;
  readonly segment: Generator<Uint8Array, Directory>;
  readonly notes: object;
  readonly space?: SavedSpace;
  readonly vectors?: VectorStore;
}

export function writeFormat2(index: Unsaved): Generator<Uint8Array<ArrayBuffer>> {
  return withChecksums(writeBody(index));
}

function* writeBody({ analysis, configuration, space, ...index }: Unsaved): Generator<Uint8Array> {
  // Notes that cannot be saved should fail before the long work.
  const encodedNotes = encodeJson(index.notes);
  yield writeHead();
  const segment = yield* index.segment;
  let offset = segment.bytes;
  function* write(content: ArrayBufferView): Generator<Uint8Array, Place> {
    yield bytesOf(content);
    offset += content.byteLength;
    return { offset: offset - content.byteLength, length: content.byteLength };
  }
  const notes = yield* write(encodedNotes);
  const places = space && {
    corpus: space.corpus,
    words: yield* write(encodeJson(space.words)),
    statistics: yield* write(space.statistics),
    s: yield* write(space.s),
    u: yield* write(space.u),
    vectors: yield* write(space.vectors),
    sizes: yield* write(space.sizes),
  };
  function* writeVectors(store: VectorStore): Generator<Uint8Array, SavedVectors> {
    const parts = store.save();
    const held = yield* write(parts.held);
    const start = offset;
    for (const chunk of parts.values) yield* write(chunk);
    return { dimensions: store.dimensions, held, values: { offset: start, length: offset - start } };
  }
  const vectors = index.vectors && (yield* writeVectors(index.vectors));
  const contents: Contents = { analysis, configuration, segment, notes, space: places, vectors };
  const { length } = yield* write(encodeJson(contents));
  yield bytesOf(Uint32Array.of(length));
}

function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** `body` must check its bytes, or have been checked. */
export function readFormat2(body: ByteSource, bodyLength: number): SavedIndex {
  const [length] = new Uint32Array(copyOf(body, { offset: bodyLength - 4, length: 4 }));
  const contents = parseJson<Contents>(copyOf(body, { offset: bodyLength - 4 - length, length }));
  const { analysis, configuration, segment, notes, space, vectors } = contents;
  const source: ByteSource = { read: (offset, length) => body.read(HEAD_SIZE + offset, length) };
  return {
    format: FORMAT_VERSION,
    analysis,
    configuration,
    source,
    directory: segment,
    sizes: {
      terms: endOf(segment.terms),
      ids: endOf(segment.ids) - endOf(segment.terms),
      text: endOf(segment.texts) - endOf(segment.ids),
      metadata: endOf(segment.metadata) - endOf(segment.texts),
      fit: space ? endOf(space.sizes) - space.words.offset : 0,
      vectors: vectors ? vectors.held.length + vectors.values.length : 0,
      notes: notes.length,
    },
    notes: () => parseJson(copyOf(source, notes)),
    space: space && (() => readSpace(source, space)),
    vectors,
  };
}

function endOf({ offset, length }: Place): number {
  return offset + length;
}

function readSpace(source: ByteSource, places: NonNullable<Contents["space"]>): SavedSpace {
  return {
    corpus: places.corpus,
    words: parseJson(copyOf(source, places.words)),
    statistics: new Float64Array(copyOf(source, places.statistics)),
    s: new Float64Array(copyOf(source, places.s)),
    u: new Float32Array(copyOf(source, places.u)),
    vectors: new Float32Array(copyOf(source, places.vectors)),
    sizes: new Float64Array(copyOf(source, places.sizes)),
  };
}
