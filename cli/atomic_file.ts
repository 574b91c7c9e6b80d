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
    try {
      this.#draft.truncateSync();
      for (let chunk of chunks) while (chunk.length > 0) chunk = chunk.subarray(this.#draft.writeSync(chunk));
      const mode = ifExists(() => Deno.statSync(this.#target))?.mode;
      if (mode && Deno.build.os !== "windows") Deno.chmodSync(this.#draftPath, mode & 0o777);
      this.#draft.syncSync();
      Deno.renameSync(this.#draftPath, this.#target);
    } catch (error) {
      throw new Error(`Cannot write ${this.#name}: ${describeError(error)}; nothing was changed`, { cause: error });
    }
    this.#isCommitted = true;
    if (Deno.build.os === "windows") return;
    // The rename itself is durable only once the folder is.
    using folder = Deno.openSync(dirname(this.#target));
    folder.syncSync();
  }

  [Symbol.dispose](): void {
    if (!this.#isCommitted) ifExists(() => Deno.removeSync(this.#draftPath));
    this.#draft.close();
  }
}

/** Claims `path` for output. A file that is there already must be empty, or begin as `isOurs` expects. */
export function claim(path: string, what: string, isOurs: (head: Uint8Array) => boolean): AtomicFile {
  const head = headOf(path, 512);
  if (head?.length && !isOurs(head)) throw new Error(`Cannot write ${path}: it exists and is not ${what}`);
  return new AtomicFile(path);
}
