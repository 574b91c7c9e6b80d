/**
 * Reads files and folders as documents, just as the command does. It works in Deno and in Node.
 *
 * ```ts
 * import { createPipeline, passages } from "@wenmai/wenmai";
 * import { readDocuments } from "@wenmai/wenmai/read";
 *
 * const pipeline = createPipeline();
 * for await (const document of readDocuments("README.md")) pipeline.add(passages(document, { length: 300 }));
 * ```
 *
 * @module
 */
import { resolve } from "node:path";
import { BOOLEAN, checkOptions, checkValue, either, FUNCTION, listOf, oneOf, STRING } from "./core/options.ts";
import { readDocuments as readBatches, type RowListener } from "./io/read/documents.ts";
import { collect } from "./io/read/source.ts";
import { type NewColumns, OwnRows } from "./io/write/own_rows.ts";
import { filesRead } from "./io/write/table_file.ts";
import type { Cell, ShownValue, Table } from "./io/write/table.ts";

export type { Cell, NewColumns, ShownValue, Table };

/** Options of {@linkcode readDocuments}. Each but `onNotice` is the command's flag of that name. */
export interface ReadOptions {
  /** Such as `"markdown"` or `"csv"`. Default: by each file's extension. */
  readonly format?: string;
  /** Such as `"gbk"`. Default: detected. */
  readonly encoding?: string;
  /** Globs for the names or paths to leave out of folders. */
  readonly exclude?: string | readonly string[];
  /** Makes a document of each section, page or slide. */
  readonly split?: boolean;
  /** How `split` makes a heading's anchor. Default: `"github"`. */
  readonly slugs?: "github" | "vitepress";
  /** Makes a document of each line of a text file. */
  readonly lines?: boolean;
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** The column with the id, or `false` to number the rows. */
  readonly id?: string | false;
  /** The column with the title. */
  readonly title?: string;
  /** The column with the text, or several to join. */
  readonly text?: string | readonly string[];
  /** Hears of what became no document, and of choices made for you. Default: `console.warn`. */
  readonly onNotice?: (notice: string) => void;
}

/** A document from a file. Its other properties are the file's metadata. */
export interface FileDocument {
  /** From its column of ids, or else made from the file's path. */
  id: string;
  /** The path of its file, with forward slashes. */
  file: string;
  /** Its `text`, its `title` if it has one, and its metadata. */
  // deno-lint-ignore no-explicit-any
  [property: string]: any;
}

const STRINGS = either(STRING, listOf(STRING));
const RULES = {
  format: STRING,
  encoding: STRING,
  exclude: STRINGS,
  split: BOOLEAN,
  slugs: oneOf("github", "vitepress"),
  lines: BOOLEAN,
  sheet: STRING,
  id: either(STRING, oneOf(false)),
  title: STRING,
  text: STRINGS,
  onNotice: FUNCTION,
};

/**
 * The documents of files and folders, as they are read. `"-"` is standard input. An error names its file.
 *
 * ```ts
 * import { readDocuments } from "@wenmai/wenmai/read";
 *
 * for await (const { id, title } of readDocuments("examples/manuals", { split: true })) console.log(id, title);
 * ```
 */
export async function* readDocuments(
  paths: string | readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<FileDocument> {
  for await (const documents of batchesOf(paths, options)) yield* documents;
}

/** The rows of some files: as documents, and as they were typed. */
export interface Rows {
  /** What {@linkcode readDocuments} gives. */
  readonly documents: FileDocument[];
  /**
   * A copy of the rows for `writeTable`, with a column added for each function. `keep` chooses rows by their ids. A name
   * that the files have already gets a number, as in `cluster_2`.
   */
  withColumns(columns: NewColumns, keep?: (id: string) => boolean): Table;
}

/**
 * Reads files whole, and keeps their rows, so that results can be written beside them.
 *
 * ```ts
 * import { writeTable } from "@wenmai/wenmai/files";
 * import { readRows } from "@wenmai/wenmai/read";
 *
 * const rows = await readRows("examples/reviews.csv");
 * const lengths = new Map(rows.documents.map(({ id, text }) => [id, text.length]));
 * await writeTable("lengths.xlsx", rows.withColumns({ length: (id) => lengths.get(id) }));
 * ```
 */
export async function readRows(paths: string | readonly string[], options: ReadOptions = {}): Promise<Rows> {
  const rows = new OwnRows();
  const batches = await collect(batchesOf(paths, options, (row) => rows.add(row)));
  for (const path of [paths].flat()) filesRead.add(resolve(path));
  return { documents: batches.flat(), withColumns: (columns, keep) => rows.withColumns(columns, keep) };
}

async function* batchesOf(
  paths: string | readonly string[],
  options: ReadOptions,
  onRow?: RowListener["onRow"],
): AsyncGenerator<readonly FileDocument[]> {
  checkValue("read documents", "the paths", paths, STRINGS);
  checkOptions("read documents", options, RULES);
  const { onNotice = console.warn, exclude = [], text, ...others } = options;
  const inputs = [paths].flat();
  if (inputs.length === 0) return;
  const lists = { exclude: [exclude].flat(), text: text === undefined ? undefined : [text].flat() };
  const flags = { ...others, ...lists, traced: true };
  for await (const { documents } of readBatches(inputs, flags, { notify: onNotice, onRow })) {
    yield documents as readonly FileDocument[];
  }
}
