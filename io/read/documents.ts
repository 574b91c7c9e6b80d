import { statSync } from "node:fs";
import { show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import type { Listener, ReadingFlags } from "./options.ts";
import { counted } from "../../internal/counted.ts";
import { Columns } from "./columns.ts";
import { openRows } from "./formats.ts";
import { Preparer } from "./prepare.ts";
import type { ReadRow, Row } from "./row.ts";
import { peek, sizeOf } from "./source.ts";
import { InputError, named, nameOf, NoDocumentsError } from "../errors.ts";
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
  return files.length === 1 && (inputs.length === 0 || files[0].stamp === undefined || statSync(inputs[0]).isFile());
}

/** The documents of files, folders or standard input. */
export function readDocuments(
  inputs: readonly string[],
  flags: ReadingFlags,
  listener: RowListener,
): AsyncGenerator<Batch> {
  const files = listFiles(inputs, flags, listener);
  return readFiles(files, flags, isSingleFile(inputs, files), new Map(), listener);
}

/** Also hears of each row, where results are to be written beside it. */
export interface RowListener extends Listener {
  onRow?(row: ReadRow): void;
}

/** What the reading of several files shares. */
interface Reading {
  readonly flags: ReadingFlags;
  readonly isSingle: boolean;
  readonly owners: Map<string, string>;
  readonly listener: RowListener;
  /** The columns that were announced as the text. Files of one kind need that only once. */
  readonly guesses: Set<string>;
  onBytes(count: number): void;
}

/** `owners` maps the ids that are taken to their files. A repeated id is an error, since one document would be lost. */
export async function* readFiles(
  files: readonly SourceFile[],
  flags: ReadingFlags,
  isSingle: boolean,
  owners: Map<string, string>,
  listener: RowListener,
): AsyncGenerator<Batch> {
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  const withoutDocuments: string[] = [];
  let bytes = 0;
  let count = 0;
  function onBytes(more: number): void {
    bytes += more;
  }
  const reading = { flags, isSingle, owners, listener, guesses: new Set<string>(), onBytes };
  for (const file of files) {
    try {
      for await (const documents of readFile(file, reading)) {
        yield { file, documents };
        count += documents.length;
        listener.progress?.(bytes / totalBytes, count);
      }
    } catch (error) {
      if (error instanceof NoDocumentsError && file.isInFolder) withoutDocuments.push(file.path);
      else throw named(file.path, error, file.isInFolder ? "; --exclude leaves a file out" : "");
    }
  }
  if (withoutDocuments.length > 0) {
    listener.notify(
      `Passed over ${counted(withoutDocuments.length, "file")} with no documents, such as ${withoutDocuments[0]}`,
    );
  }
}

/** What the ids made for a file's documents begin with. */
function idPrefix({ path, name = path, stamp }: SourceFile, isSingle: boolean): string {
  if (stamp !== undefined) return name.replaceAll("\\", "/");
  // One pipe is not the next, so the ids made for it must not replace those made for another.
  return isSingle ? "stdin" : `stdin-${crypto.randomUUID().slice(0, 8)}`;
}

/** Records that a file has given a document. */
function claim(owners: Map<string, string>, path: string, { line }: Row, document: Document): Document {
  const id = document.id as string;
  const owner = owners.get(id);
  if (owner !== undefined) {
    const where = owner === path ? "an earlier row" : nameOf(owner);
    const remedy = "name another column with --id, or give --no-id";
    throw new InputError(path, line, `the id ${show(id)} is repeated from ${where}; ${remedy}`);
  }
  owners.set(id, path);
  return document;
}

async function* readFile(file: SourceFile, reading: Reading): AsyncGenerator<Document[]> {
  const { path } = file;
  const { flags, isSingle, owners, guesses } = reading;
  const name = idPrefix(file, isSingle);
  const notify = (notice: string): void => reading.listener.notify(`${nameOf(path)}: ${notice}`);
  const { rows, arePages } = await openRows(path, name, flags, reading.onBytes, notify);
  const preparer = new Preparer(path, name, flags, notify);
  function accept(row: Row, document: Document, showsId: boolean): Document[] {
    reading.listener.onRow?.({ row, path, id: document.id as string, showsId, isPage: arePages });
    return preparer.prepare(document, row.line).map((part) => claim(owners, path, row, part));
  }
  if (arePages) {
    for await (const pages of rows) yield pages.flatMap((page) => accept(page, page.values as Document, true));
    return;
  }

  const [sample, batches] = await peek(rows, (seen) => sizeOf(seen) < SAMPLE_ROWS);
  if (sizeOf(sample) === 0) return;
  const columns = new Columns(path, sample.flat(), flags, isSingle);
  tellOfGuess(columns, guesses, notify);
  const prefix = isSingle ? "" : `${name}#`;
  const asides: Row[] = [];
  let number = 0;
  let textless = 0;
  for await (const batch of batches) {
    const documents: Document[] = [];
    for (const row of batch) {
      if (row.isAside && !columns.hasWords(row)) {
        asides.push(row);
        reading.listener.onRow?.({ row, path });
        continue;
      }
      number++;
      const document = columns.toDocument(row, `${prefix}${number}`);
      if (!flags.fields && !document.text && !document.title) textless++;
      for (const part of accept(row, document, columns.hasIds)) documents.push(part);
    }
    yield documents;
  }
  tellOfGaps(asides, textless, number, notify);
}

/** Many files with the same columns get one notice. */
function tellOfGuess({ guessed }: Columns, told: Set<string>, notify: (notice: string) => void): void {
  if (guessed === undefined || told.has(guessed)) return;
  told.add(guessed);
  notify(`taking ${show(guessed)} as the text; --text names another column`);
}

function tellOfGaps(asides: readonly Row[], textless: number, rows: number, notify: (notice: string) => void): void {
  if (asides.length > 0) {
    notify(`passed over ${counted(asides.length, "line")} of notes or subtotals, from line ${asides[0].line}`);
  }
  if (textless > 0.1 * rows) {
    notify(`${textless} of ${counted(rows, "row")} have no text; --text names another column`);
  }
}
