// A hidden file in a folder lists what Wenmai wrote there: a SHA-256 checksum and a name on each line. So a command can
// replace its own output, and never a file that someone has edited.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { type AtomicFile, withOpen } from "./atomic_file.ts";
import { describeError, ifExists } from "./errors.ts";

const RECORD = ".wenmai-checksums";
const CHUNK = 2 ** 20;

/** Whether nothing is lost if `path` is replaced: it is absent, empty, or just as Wenmai wrote it. */
export function isReplaceable(path: string): boolean {
  if (!ifExists(() => fs.statSync(path).size)) return true;
  return recordedLines(path).includes(lineOf(path, checksumOf(path)));
}

/** A file that is claimed, and its new content. */
export interface Replacement {
  readonly path: string;
  readonly file: AtomicFile;
  readonly chunks: Iterable<Uint8Array>;
}

/** Replaces files of one folder, but none until all are whole and on record. */
export function commitOnRecord(replacements: readonly Replacement[]): void {
  const lines = replacements.map(({ path, file, chunks }) => {
    const hash = createHash("sha256");
    file.prepare(tapped(chunks, (chunk) => hash.update(chunk)));
    return lineOf(path, hash.digest("hex"));
  });
  addLines(replacements[0].path, lines);
  for (const { file } of replacements) file.putInPlace();
}

/** Lines are only added, so commands can run side by side, and an old file stays on record if a rename never comes. */
function addLines(path: string, lines: readonly string[]): void {
  const old = recordedLines(path);
  // A full disk may have left the last line unfinished.
  const start = old.at(-1) === "" ? "" : "\n";
  const added = lines.filter((line) => !old.includes(line));
  try {
    if (added.length > 0) fs.appendFileSync(recordOf(path), `${start}${added.join("\n")}\n`);
  } catch (cause) {
    throw new Error(`Cannot write ${recordOf(path)}: ${describeError(cause)}; nothing was changed`, { cause });
  }
}

function* tapped(chunks: Iterable<Uint8Array>, see: (chunk: Uint8Array) => void): Generator<Uint8Array> {
  for (const chunk of chunks) {
    see(chunk);
    yield chunk;
  }
}

function recordOf(path: string): string {
  return join(dirname(path), RECORD);
}

function recordedLines(path: string): string[] {
  return (ifExists(() => fs.readFileSync(recordOf(path), "utf8")) ?? "").split("\n");
}

function lineOf(path: string, checksum: string): string {
  return `${checksum}  ${basename(path)}`;
}

function checksumOf(path: string): string {
  const hash = createHash("sha256");
  const buffer = new Uint8Array(CHUNK);
  withOpen(path, (file) => {
    for (let size = fs.readSync(file, buffer); size > 0; size = fs.readSync(file, buffer)) {
      hash.update(buffer.subarray(0, size));
    }
  });
  return hash.digest("hex");
}
