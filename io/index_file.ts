import fs from "node:fs";
import type { Document } from "../engine/document.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { SIGNATURE } from "../engine/store/head.ts";
import { type IndexFacts, inspect } from "../engine/store/inspect.ts";
import { load, type LoadOptions, type OldTerms, open, type OpenFile } from "../engine/store/load.ts";
import { DEFAULTS } from "../internal/defaults.ts";
import { type AtomicFile, claim, headOf, withOpen } from "./atomic_file.ts";
import { naming } from "./errors.ts";

export type { IndexFacts };
export { wasConverted } from "../engine/store/load.ts";

function hasSignature(head: Uint8Array | undefined): boolean {
  return SIGNATURE.every((byte, i) => head?.[i] === byte);
}

export function isIndexFile(path: string): boolean {
  return hasSignature(headOf(path, SIGNATURE.length));
}

export function claimIndex(path: string): AtomicFile {
  return claim(path, "a Wenmai index", hasSignature);
}

/**
 * Saves a pipeline atomically and durably: whatever happens, `path` holds the old index or the new one. It refuses to
 * replace a file that is not an index, or one that another process is writing.
 *
 * ```ts ignore
 * import { createPipeline } from "@wenmai/wenmai";
 * import { saveToFile } from "@wenmai/wenmai/files";
 *
 * saveToFile(createPipeline().add({ id: "a", text: "green tea" }), "library.wenmai");
 * ```
 */
export function saveToFile(pipeline: Pipeline, path: string): void {
  const file = claimIndex(path);
  try {
    file.commit(pipeline.saveChunks());
  } finally {
    file[Symbol.dispose]();
  }
}

/**
 * Loads a pipeline into memory, and checks all of the file.
 *
 * ```ts ignore
 * import { loadFromFile } from "@wenmai/wenmai/files";
 *
 * loadFromFile("library.wenmai").search("tea");
 * ```
 */
export function loadFromFile<D extends Document = Document>(path: string, options: LoadOptions = {}): Pipeline<D> {
  return naming(path, () => {
    return withOpen(path, (file) => load({ readSync: (into) => fs.readSync(file, into) }, options, DEFAULTS));
  });
}

/**
 * Opens a pipeline at once, however large, and reads only what each call needs. A damaged part of the file is an
 * `IndexFormatError` when it is read. Edits stay in memory until you save. Close the pipeline when you are done.
 *
 * ```ts ignore
 * import { openFromFile } from "@wenmai/wenmai/files";
 *
 * const pipeline = openFromFile("library.wenmai");
 * pipeline.search("tea");
 * pipeline.close();
 * ```
 */
export function openFromFile<D extends Document = Document>(path: string, options: LoadOptions = {}): Pipeline<D> {
  // A pipe can only be read from start to end.
  if (!naming(path, () => fs.statSync(path)).isFile()) return loadFromFile(path, options);
  return openWith(path, options, "cut again");
}

/** Opens a file with the terms that it has, however old, for a caller that will build it anew. */
export function openWithOldTerms(path: string, options: LoadOptions): Pipeline {
  return openWith(path, options, "keep");
}

function openWith<D extends Document>(path: string, options: LoadOptions, oldTerms: OldTerms): Pipeline<D> {
  const file = naming(path, () => new IndexFile(path));
  try {
    return naming(path, () => open(file, options, DEFAULTS, oldTerms));
  } catch (error) {
    file.close();
    throw error;
  }
}

/** What a saved index holds. It needs none of the index's plugins. With `verify`, every byte is checked. */
export function inspectFile(path: string, verify: boolean): IndexFacts {
  const file = naming(path, () => new IndexFile(path));
  try {
    return naming(path, () => inspect(file, verify));
  } finally {
    file.close();
  }
}

/** A save renames a new file into place, so an open one goes on showing the index as it was. */
class IndexFile implements OpenFile {
  readonly length: number;
  #file: number | undefined;

  constructor(path: string) {
    this.#file = fs.openSync(path, "r");
    this.length = fs.fstatSync(this.#file).size;
  }

  readAt(offset: number, into: Uint8Array): number {
    if (this.#file === undefined) throw new TypeError("Cannot read the index: its pipeline is closed");
    return fs.readSync(this.#file, into, 0, into.length, offset);
  }

  close(): void {
    if (this.#file !== undefined) fs.closeSync(this.#file);
    this.#file = undefined;
  }
}
