import { show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import type { ReadingFlags } from "../flags.ts";
import { clearProgress, showProgress } from "../progress.ts";
import { counted, report } from "../terminal.ts";
import { Columns } from "./columns.ts";
import { openRows } from "./formats.ts";
import { InputError, named, nameOf, peek, sizeOf } from "./source.ts";
import { listFiles, type SourceFile } from "./walk.ts";

/** Some documents of one file. */
export interface Batch {
  readonly file: SourceFile;
  readonly documents: readonly Document[];
}

/** Columns are chosen by at least this many rows. */
const SAMPLE_ROWS = 200;

/** Whether rows without ids are known by their numbers alone, and not by file and number. */
export function isSingleFile(inputs: readonly string[], files: readonly SourceFile[]): boolean {
  return files.length === 1 && (inputs.length === 0 || files[0].stamp === undefined || Deno.statSync(inputs[0]).isFile);
}

/** The documents of files, folders or standard input. */
export function readDocuments(inputs: readonly string[], flags: ReadingFlags): AsyncGenerator<Batch> {
  const files = listFiles(inputs, flags.format !== undefined);
  return readFiles(files, flags, isSingleFile(inputs, files), new Map());
}

/** `owners` maps the ids that are taken to their files. A repeated id is an error, since one document would be lost. */
export async function* readFiles(
  files: readonly SourceFile[],
  flags: ReadingFlags,
  isSingle: boolean,
  owners: Map<string, string>,
): AsyncGenerator<Batch> {
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0), guesses = new Set<string | undefined>([undefined]);
  let bytes = 0, count = 0;
  for (const file of files) {
    const { path } = file;
    try {
      const { rows, arePages } = await openRows(path, flags, (more) => bytes += more);
      const [sample, batches] = await peek(rows, (seen) => sizeOf(seen) < SAMPLE_ROWS);
      if (sizeOf(sample) === 0) continue;
      const columns = arePages ? undefined : new Columns(path, sample.flat(), flags);
      if (!guesses.has(columns?.guessed)) {
        report(`${nameOf(path)}: taking ${show(columns!.guessed)} as the text; --text names another column`);
      }
      guesses.add(columns?.guessed);
      let number = 0;
      for await (const batch of batches) {
        const documents = batch.map((row) => {
          const document = columns?.toDocument(row, `${isSingle ? "" : `${path}#`}${++number}`) ??
            row.values as Document;
          const id = document.id as string, owner = owners.get(id);
          if (owner === undefined) return owners.set(id, path), document;
          const where = owner === path ? "an earlier row" : nameOf(owner);
          throw new InputError(
            path,
            row.line,
            `the id ${show(id)} is repeated from ${where}; name another column with --id, or give --no-id`,
          );
        });
        yield { file, documents };
        showProgress(bytes / totalBytes, counted(count += documents.length, "document"));
      }
    } catch (error) {
      throw named(path, error);
    }
  }
  clearProgress();
}
