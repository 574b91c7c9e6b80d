// From bytes to a pipeline: all at once, or from a source that is read as needed.
import { IndexFormatError } from "../../core/index_format_error.ts";
import { checkOptions, checkValue, rule } from "../../core/options.ts";
import type { Registry } from "../../core/registry.ts";
import { ANALYSIS_VERSION } from "../../text/analysis_version.ts";
import { Collection } from "../collection.ts";
import { type Defaults, REGISTRY, restoreConfiguration } from "../configuration.ts";
import { ByteCursor, MemoryBytes, viewOf } from "../index/bytes.ts";
import { partsOf } from "../parts.ts";
import type { Document } from "../document.ts";
import { Pipeline } from "../pipeline.ts";
import { readFormat1 } from "./format_1.ts";
import { readFormat2 } from "./format_2.ts";
import { damaged, FORMAT_VERSION, HEAD_SIZE, readHead } from "./head.ts";
import { CheckedBytes, type RawBytes, rechunk, Rechunker } from "./pages.ts";
import type { SavedIndex } from "./saved_index.ts";

/** Options of `loadPipeline`. */
export interface LoadOptions {
  /** Where the saved pipeline's plugins are looked up. Default: the built-in ones. */
  readonly registry?: Registry;
}

/** Anything that reads as an open Deno file does: it fills `into` as far as it likes, and gives null at its end. */
export interface ByteReader {
  /** Returns the number of bytes that it put in `into`. */
  readSync(into: Uint8Array): number | null;
}

/** A file that can be read at any place. */
export interface OpenFile {
  readonly length: number;
  /** Returns the number of bytes that it put in `into`. */
  readAt(offset: number, into: Uint8Array): number;
  close(): void;
}

/** What becomes of the terms of an older analysis, where the text is there to make new ones. */
export type OldTerms = "cut again" | "keep";

const ACTION = "load the index";
const SOURCE = rule("a Uint8Array or an open file", (x) => x instanceof Uint8Array || "readSync" in Object(x));

export function load<D extends Document>(
  source: Uint8Array | ArrayBuffer | ByteReader,
  options: LoadOptions,
  defaults: Defaults,
): Pipeline<D> {
  if (source instanceof ArrayBuffer) source = new Uint8Array(source);
  checkValue(ACTION, "its source", source, SOURCE);
  const registry = registryOf(options, defaults);
  const chunks: Uint8Array[] = [];
  for (const chunk of rechunk(source instanceof Uint8Array ? [source] : piecesOf(source))) gather(chunks, chunk);
  return restore(readWhole(chunks), registry, defaults);
}

export async function loadStream<D extends Document>(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: LoadOptions,
  defaults: Defaults,
): Promise<Pipeline<D>> {
  const registry = registryOf(options, defaults);
  const rechunker = new Rechunker();
  const chunks: Uint8Array[] = [];
  for await (const piece of pieces) {
    for (const chunk of rechunker.push(piece)) gather(chunks, chunk);
  }
  gather(chunks, rechunker.rest());
  return restore(readWhole(chunks), registry, defaults);
}

/** A pipeline that reads and checks a file only as it needs to. Closing it closes the file. */
export function open<D extends Document>(
  file: OpenFile,
  options: LoadOptions,
  defaults: Defaults,
  oldTerms: OldTerms,
): Pipeline<D> {
  const pipeline = restore<D>(readLazily(file), registryOf(options, defaults), defaults, oldTerms);
  partsOf(pipeline).collection.close = () => file.close();
  return pipeline;
}

/** Whether opening a pipeline took a conversion, which saving it would spare next time. */
export function wasConverted(pipeline: Pipeline): boolean {
  return partsOf(pipeline).collection.wasConverted;
}

/** A file of format 1 can only be read and checked whole. */
export function readLazily(file: OpenFile, verify = false): SavedIndex {
  const raw = { length: file.length, read: (offset: number, length: number) => readRange(file, offset, length) };
  if (formatOf(raw) === 1) return readFormat1(raw);
  const body = new CheckedBytes(raw);
  if (verify) body.verify();
  return readFormat2(body, body.length);
}

function readRange(file: OpenFile, offset: number, length: number): ByteCursor {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length;) {
    const size = file.readAt(offset + filled, bytes.subarray(filled));
    if (size === 0) throw damaged("truncated");
    filled += size;
  }
  return new ByteCursor(viewOf(bytes), 0);
}

function readWhole(chunks: readonly Uint8Array[]): SavedIndex {
  const raw = new MemoryBytes(chunks);
  if (formatOf(raw) === 1) return readFormat1(raw);
  const body = new CheckedBytes(raw);
  body.verify();
  return readFormat2(raw, body.length);
}

function formatOf(raw: RawBytes): number {
  const size = Math.min(HEAD_SIZE, raw.length);
  return readHead(size === 0 ? new Uint8Array(0) : raw.read(0, size).bytes(size));
}

function* piecesOf(reader: ByteReader): Generator<Uint8Array> {
  const piece = new Uint8Array(1 << 18);
  for (let size = reader.readSync(piece); size; size = reader.readSync(piece)) yield piece.subarray(0, size);
}

/** What is no index is refused at its first chunk, however long it is. */
function gather(chunks: Uint8Array[], chunk: Uint8Array): void {
  if (chunks.length === 0) readHead(chunk);
  chunks.push(chunk);
}

function registryOf(options: LoadOptions, defaults: Defaults): Registry {
  checkOptions(ACTION, options, { registry: REGISTRY });
  return options.registry ?? defaults.registry();
}

function restore<D extends Document>(
  saved: SavedIndex,
  registry: Registry,
  defaults: Defaults,
  oldTerms: OldTerms = "cut again",
): Pipeline<D> {
  if (saved.analysis > ANALYSIS_VERSION) {
    throw new IndexFormatError("a newer version of Wenmai made its terms; upgrade Wenmai to read it");
  }
  // Without the text, the old terms are all there is, and the old analysis stays with them.
  const storesText = saved.configuration.fields.every(({ stored }) => stored);
  const isCutAgain = saved.analysis < ANALYSIS_VERSION && storesText && oldTerms === "cut again";
  const configuration = restoreConfiguration(
    saved.configuration,
    registry,
    isCutAgain ? ANALYSIS_VERSION : saved.analysis,
    defaults.tagger,
  );
  const collection = new Collection(configuration);
  collection.restore(saved);
  const pipeline = new Pipeline<D>(configuration, collection);
  if (isCutAgain) collection.cutAgain();
  // A fit knows only the terms that it was made from.
  if (saved.space !== undefined && isCutAgain) pipeline.refit();
  else if (saved.space !== undefined) partsOf(pipeline).latent?.restore(saved.space);
  collection.wasConverted = isCutAgain || saved.format < FORMAT_VERSION;
  return pipeline;
}
