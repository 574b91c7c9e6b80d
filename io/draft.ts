// The file that new content is written to before it replaces the old. Holding it keeps other writers out.
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import process from "node:process";
import { ifExists } from "./errors.ts";

export interface Draft {
  readonly path: string;
  /** Returns how many of the bytes it took. */
  write(bytes: Uint8Array): number;
  sync(): void;
  close(): void;
}

const ENDING = ".wenmai-draft";

/** An empty draft beside `target`, or nothing if another writer has one. */
export function openDraft(target: string, mode: number): Draft | undefined {
  const start = join(dirname(target), `.${basename(target)}`);
  return typeof Deno === "undefined" ? openNumbered(start, mode) : openLocked(start + ENDING, mode);
}

/** The system frees the lock however the process ends. */
function openLocked(path: string, mode: number): Draft | undefined {
  if (ifExists(() => Deno.lstatSync(path))?.isSymlink) Deno.removeSync(path);
  const file = Deno.openSync(path, { write: true, create: true, mode });
  // The last writer may have renamed this very draft between the opening and the locking.
  if (!file.tryLockSync(true) || file.statSync().ino !== ifExists(() => Deno.statSync(path))?.ino) {
    file.close();
    return undefined;
  }
  file.truncateSync();
  return { path, write: (bytes) => file.writeSync(bytes), sync: () => file.syncSync(), close: () => file.close() };
}

/** Node cannot lock a file. So each draft bears the number of its process, and counts while that process lives. */
function openNumbered(start: string, mode: number): Draft | undefined {
  const folder = dirname(start);
  const prefix = `${basename(start)}.`;
  for (const name of fs.readdirSync(folder)) {
    const owner = name.startsWith(prefix) && /^(\d+)-[\da-f]{8}\.wenmai-draft$/.exec(name.slice(prefix.length));
    if (!owner) continue;
    if (isAnotherProcess(Number(owner[1]))) return undefined;
    fs.rmSync(join(folder, name), { force: true });
  }
  const path = `${start}.${process.pid}-${crypto.randomUUID().slice(0, 8)}${ENDING}`;
  const file = fs.openSync(path, "wx", mode);
  return {
    path,
    write: (bytes) => fs.writeSync(file, bytes),
    sync: () => fs.fsyncSync(file),
    close: () => fs.closeSync(file),
  };
}

/** In a container, a process that was killed often had the number that this one has now. */
function isAnotherProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return (error as { code?: string }).code === "EPERM";
  }
}
