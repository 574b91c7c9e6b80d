import { show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import type { ReadingFlags } from "../flags.ts";
import { clearProgress, showProgress } from "../progress.ts";
import { counted, report } from "../terminal.ts";
import { Columns } from "./columns.ts";
import { openRows } from "./formats.ts";
import { InputError, named, nameOf, NoDocumentsError, peek, sizeOf } from "./source.ts";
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

/** The documents of files, folders or standard input. With `isShared`, they will join documents from elsewhere. */
export function readDocuments(inputs: readonly string[], flags: ReadingFlags, isShared = false): AsyncGenerator<Batch> {
  const files = listFiles(inputs, flags);
  return readFiles(files, flags, !isShared && isSingleFile(inputs, files), new Map());
}

/** `owners` maps the ids that are taken to their files. A repeated id is an error, since one document would be lost. */
export async function* readFiles(
  files: readonly SourceFile[],
  flags: ReadingFlags,
  isSingle: boolean,
  owners: Map<string, string>,
): AsyncGenerator<Batch> {
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0), others: string[] = [], notices = new Set<string>();
  let bytes = 0, count = 0;
  for (const file of files) {
    const notify = (notice: string) =>
      notices.size < notices.add(notice).size && report(`${nameOf(file.path)}: ${notice}`);
    try {
      for await (
        const documents of readFile(file, {
          flags,
          isSingle,
          owners,
          notify,
          onBytes: (more) => bytes += more,
        })
      ) {
        yield { file, documents };
        showProgress(bytes / totalBytes, counted(count += documents.length, "document"));
      }
    } catch (error) {
      if (error instanceof NoDocumentsError && file.isInFolder) others.push(file.path);
      else throw named(file.path, error, file.isInFolder ? "; --exclude leaves a file out" : "");
    }
  }
  clearProgress();
  if (others.length > 0) {
    report(`Passed over ${counted(others.length, "file")} with no documents, such as ${others[0]}`);
  }
}

interface Reading {
  readonly flags: ReadingFlags;
  readonly isSingle: boolean;
  readonly owners: Map<string, string>;
  notify(notice: string): void;
  onBytes(count: number): void;
}

async function* readFile(
  { path, stamp }: SourceFile,
  { flags, isSingle, owners, notify, onBytes }: Reading,
): AsyncGenerator<Document[]> {
  // One pipe is not the next, so the ids made for it must not replace those made for another.
  const name = stamp !== undefined
    ? path.replaceAll("\\", "/")
    : isSingle
    ? "stdin"
    : `stdin-${crypto.randomUUID().slice(0, 8)}`;
  const { rows, arePages } = await openRows(path, name, flags, onBytes, notify);
  const [sample, batches] = await peek(rows, (seen) => sizeOf(seen) < SAMPLE_ROWS);
  if (sizeOf(sample) === 0) return;
  const columns = arePages ? undefined : new Columns(path, sample.flat(), flags);
  if (columns?.guessed) notify(`taking ${show(columns.guessed)} as the text; --text names another column`);
  let number = 0, textless = 0;
  for await (const batch of batches) {
    yield batch.map((row) => {
      const document = columns?.toDocument(row, `${isSingle ? "" : `${name}#`}${++number}`) ?? row.values as Document;
      const id = document.id as string, owner = owners.get(id);
      if (columns && !flags.fields && !document.text && !document.title) textless++;
      if (owner === undefined) return owners.set(id, path), document;
      const where = owner === path ? "an earlier row" : nameOf(owner);
      throw new InputError(
        path,
        row.line,
        `the id ${show(id)} is repeated from ${where}; name another column with --id, or give --no-id`,
      );
    });
  }
  if (textless > 0.1 * number) {
    notify(`${textless} of ${counted(number, "row")} have no text; --text names another column`);
  }
}
