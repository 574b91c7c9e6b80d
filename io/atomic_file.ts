import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { type Draft, openDraft } from "./draft.ts";
import { describeError, ifExists } from "./errors.ts";

const PERMISSION_BITS = 0o777;

/** The first bytes of a regular file. Nothing if there is none, so that a pipe is not drained. */
export function headOf(path: string, size: number): Uint8Array | undefined {
  if (!ifExists(() => fs.statSync(path))?.isFile()) return undefined;
  const head = new Uint8Array(size);
  return head.subarray(0, withOpen(path, (file) => fs.readSync(file, head)));
}

/** Runs `work` on a file that is open for reading. Node 20 has no `using`. */
export function withOpen<T>(path: string, work: (file: number) => T): T {
  const file = fs.openSync(path, "r");
  try {
    return work(file);
  } finally {
    fs.closeSync(file);
  }
}

/** The file that a write to `path` replaces. */
export function targetOf(path: string): string {
  return ifExists(() => fs.realpathSync(path)) ?? resolve(path);
}

/**
 * The sole right to replace one file. The new content goes to a draft beside it, which is renamed over it only when
 * whole and on the disk.
 */
export class AtomicFile implements Disposable {
  readonly #name: string;
  readonly #target: string;
  readonly #draft: Draft;
  #isCommitted = false;

  constructor(path: string) {
    this.#name = path;
    this.#target = targetOf(path);
    const old = ifExists(() => fs.statSync(this.#target));
    if (old && !old.isFile()) {
      throw new TypeError(`Cannot write ${path}: it is ${old.isDirectory() ? "a folder" : "not a regular file"}`);
    }
    fs.mkdirSync(dirname(this.#target), { recursive: true });
    const draft = openDraft(this.#target, old ? 0o600 : 0o666);
    if (draft === undefined) throw new Error(`Cannot write ${path}: another process is writing it and holds its lock`);
    this.#draft = draft;
  }

  commit(chunks: Iterable<Uint8Array>): void {
    this.prepare(chunks);
    this.putInPlace();
  }

  /** Writes the draft. Files that belong together are all prepared before any is put in place. */
  prepare(chunks: Iterable<Uint8Array>): void {
    this.#attempt(() => {
      for (const chunk of chunks) {
        for (let written = 0; written < chunk.length;) written += this.#draft.write(chunk.subarray(written));
      }
      const old = ifExists(() => fs.statSync(this.#target));
      if (old !== undefined) fs.chmodSync(this.#draft.path, old.mode & PERMISSION_BITS);
      this.#draft.sync();
    });
  }

  putInPlace(): void {
    this.#attempt(() => fs.renameSync(this.#draft.path, this.#target));
    this.#isCommitted = true;
    syncFolder(dirname(this.#target));
  }

  [Symbol.dispose](): void {
    if (!this.#isCommitted) ifExists(() => fs.unlinkSync(this.#draft.path));
    this.#draft.close();
  }

  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw new Error(`Cannot write ${this.#name}: ${describeError(error)}; nothing was changed`, { cause: error });
    }
  }
}

/** Makes a rename durable at once, where the system can. */
function syncFolder(path: string): void {
  try {
    withOpen(path, (folder) => fs.fsyncSync(folder));
  } catch {
    // Windows, some network drives and a folder that may not be listed all refuse. The file is in place all the same.
  }
}

/** Claims `path` for output. A file that is there already must be empty, or begin as `isOurs` expects. */
export function claim(path: string, what: string, isOurs: (head: Uint8Array) => boolean): AtomicFile {
  const head = headOf(path, 512);
  if (head?.length && !isOurs(head)) throw new Error(`Cannot write ${path}: it exists and is not ${what}`);
  return new AtomicFile(path);
}
