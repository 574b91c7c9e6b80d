import { SIGNATURE } from "../engine/saved/sections.ts";
import { type LoadOptions, loadPipeline, type Pipeline } from "../mod.ts";
import { type AtomicFile, claim, headOf } from "./atomic_file.ts";
import { naming } from "./input/source.ts";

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
 */
export function saveToFile(pipeline: Pipeline, path: string): void {
  using file = claimIndex(path);
  file.commit(pipeline.saveChunks());
}

/** Loads a pipeline from a file, reading each part straight into its place. */
export function loadFromFile(path: string, options: LoadOptions = {}): Pipeline {
  using file = Deno.openSync(path);
  return naming(path, () => loadPipeline(file, options));
}
