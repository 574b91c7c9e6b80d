import { join } from "node:path";
import { AtomicFile } from "./atomic_file.ts";
import { commitOnRecord, isReplaceable } from "./checksums.ts";

/** The sole right to replace some files of a folder, all together. Only files as they were last written are replaced. */
export class FileSet implements Disposable {
  readonly #folder: string;
  readonly #files = new Map<string, AtomicFile>();
  readonly #claims: DisposableStack;

  constructor(folder: string, names: readonly string[]) {
    using claims = new DisposableStack();
    this.#folder = folder;
    for (const name of names) {
      const path = join(folder, name);
      this.#files.set(name, claims.use(new AtomicFile(path)));
      if (isReplaceable(path)) continue;
      throw new Error(
        `Cannot write ${path}: it exists and is not known to be as Wenmai wrote it; move it, or give -o another folder`,
      );
    }
    this.#claims = claims.move();
  }

  /** Replaces nothing until every file is whole and on the disk. */
  commit(contents: Record<string, Iterable<Uint8Array>>): void {
    const folder = this.#folder;
    commitOnRecord(
      [...this.#files].map(([name, file]) => ({ path: join(folder, name), file, chunks: contents[name] })),
    );
  }

  [Symbol.dispose](): void {
    this.#claims.dispose();
  }
}
