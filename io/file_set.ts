import { createHash } from "node:crypto";
import { join } from "node:path";
import { AtomicFile, claim } from "./atomic_file.ts";
import { ifExists } from "./errors.ts";

/** A hidden file that lists what was written: a SHA-256 checksum and a name on each line. */
const RECORD = ".wenmai-checksums";
const CHUNK = 1 << 20;

/** The sole right to replace some files of a folder, all together. Only files as they were last written are replaced. */
export class FileSet implements Disposable {
  readonly #record: AtomicFile;
  readonly #files = new Map<string, AtomicFile>();
  /** The record's lines for the files that are there now. */
  readonly #present: string[] = [];
  readonly #claims: DisposableStack;

  constructor(folder: string, names: readonly string[]) {
    using claims = new DisposableStack();
    const recordPath = join(folder, RECORD);
    const isRecord = (head: Uint8Array) => /^[\da-f]{64} {2}/.test(new TextDecoder().decode(head));
    this.#record = claims.use(claim(recordPath, "a list of checksums", isRecord));
    const recorded = ifExists(() => Deno.readTextFileSync(recordPath))?.split("\n") ?? [];
    for (const name of names) {
      const path = join(folder, name);
      this.#files.set(name, claims.use(new AtomicFile(path)));
      if (!ifExists(() => Deno.statSync(path).size)) continue;
      const line = `${checksumOf(path)}  ${name}`;
      if (!recorded.includes(line)) {
        throw new Error(
          `Cannot write ${path}: it exists and is not known to be as Wenmai wrote it; move it, or give -o another folder`,
        );
      }
      this.#present.push(line);
    }
    this.#claims = claims.move();
  }

  /** Replaces nothing until every file is whole and on the disk. */
  commit(contents: Record<string, Iterable<Uint8Array>>): void {
    // The old files stay on record, in case the process is killed between two renames.
    const lines = new Set(this.#present);
    for (const [name, file] of this.#files) {
      const hash = createHash("sha256");
      file.prepare(tapped(contents[name], (chunk) => hash.update(chunk)));
      lines.add(`${hash.digest("hex")}  ${name}`);
    }
    this.#record.commit([new TextEncoder().encode(`${[...lines].join("\n")}\n`)]);
    for (const file of this.#files.values()) file.putInPlace();
  }

  [Symbol.dispose](): void {
    this.#claims.dispose();
  }
}

function* tapped(chunks: Iterable<Uint8Array>, see: (chunk: Uint8Array) => void): Generator<Uint8Array> {
  for (const chunk of chunks) {
    see(chunk);
    yield chunk;
  }
}

function checksumOf(path: string): string {
  using file = Deno.openSync(path);
  const hash = createHash("sha256");
  const buffer = new Uint8Array(CHUNK);
  for (let size = file.readSync(buffer); size !== null; size = file.readSync(buffer)) {
    hash.update(buffer.subarray(0, size));
  }
  return hash.digest("hex");
}
