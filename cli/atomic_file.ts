import { basename, dirname, join, resolve } from "node:path";
import { describeError } from "./terminal.ts";

/** What `read` gives, or nothing if the file that it wants does not exist. */
export function ifExists<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** The first bytes of a regular file. Nothing if there is none, so that a pipe is not drained. */
export function headOf(path: string, size: number): Uint8Array | undefined {
  if (!ifExists(() => Deno.statSync(path))?.isFile) return undefined;
  using file = Deno.openSync(path);
  const head = new Uint8Array(size);
  return head.subarray(0, file.readSync(head) ?? 0);
}

/**
 * The sole right to replace one file. The new content goes to a draft beside it, which is renamed over it only when
 * whole and on the disk. The draft is also the lock, and the system frees that however the process ends.
 */
export class AtomicFile implements Disposable {
  readonly #name: string;
  readonly #target: string;
  readonly #draftPath: string;
  readonly #draft: Deno.FsFile;
  #isCommitted = false;

  constructor(path: string) {
    this.#name = path;
    this.#target = ifExists(() => Deno.realPathSync(path)) ?? resolve(path);
    this.#draftPath = join(dirname(this.#target), `.${basename(this.#target)}.wenmai-draft`);
    const old = ifExists(() => Deno.statSync(this.#target));
    if (old && !old.isFile) {
      throw new TypeError(`Cannot write ${path}: it is ${old.isDirectory ? "a folder" : "not a regular file"}`);
    }
    Deno.mkdirSync(dirname(this.#target), { recursive: true });
    if (ifExists(() => Deno.lstatSync(this.#draftPath))?.isSymlink) Deno.removeSync(this.#draftPath);
    this.#draft = Deno.openSync(this.#draftPath, { write: true, create: true, mode: old ? 0o600 : 0o666 });
    // The last writer may have renamed this very draft between the opening and the locking.
    if (
      !this.#draft.tryLockSync(true) ||
      this.#draft.statSync().ino !== ifExists(() => Deno.statSync(this.#draftPath))?.ino
    ) {
      this.#draft.close();
      throw new Error(`Cannot write ${path}: another process is writing it and holds its lock`);
    }
  }

  commit(chunks: Iterable<Uint8Array>): void {
    this.prepare(chunks);
    this.putInPlace();
  }

  /** Writes the draft. Files that belong together are all prepared before any is put in place. */
  prepare(chunks: Iterable<Uint8Array>): void {
    this.#attempt(() => {
      this.#draft.truncateSync();
      for (const chunk of chunks) writeAll(this.#draft, chunk);
      const mode = ifExists(() => Deno.statSync(this.#target))?.mode;
      if (mode && Deno.build.os !== "windows") Deno.chmodSync(this.#draftPath, mode & 0o777);
      this.#draft.syncSync();
    });
  }

  putInPlace(): void {
    this.#attempt(() => Deno.renameSync(this.#draftPath, this.#target));
    this.#isCommitted = true;
    syncFolder(dirname(this.#target));
  }

  [Symbol.dispose](): void {
    if (!this.#isCommitted) ifExists(() => Deno.removeSync(this.#draftPath));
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

function writeAll(file: Deno.FsFile, bytes: Uint8Array): void {
  let written = 0;
  while (written < bytes.length) written += file.writeSync(bytes.subarray(written));
}

/** Makes a rename durable at once, where the system can. */
function syncFolder(path: string): void {
  try {
    using folder = Deno.openSync(path);
    folder.syncSync();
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
