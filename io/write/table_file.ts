import fs from "node:fs";
import { extname } from "node:path";
import { BOOLEAN, checkOptions, checkValue, isRecord, listOf, rule, STRING } from "../../core/options.ts";
import { AtomicFile } from "../atomic_file.ts";
import { commitOnRecord, isReplaceable } from "../checksums.ts";
import { describeError, ifExists, STANDARD_INPUT } from "../errors.ts";
import type { Cell, Table } from "./table.ts";

/** Options of {@linkcode writeTable}. */
export interface WriteOptions {
  /** Also replace a file that Wenmai did not write, that has changed since, or that `readRows` has read. Default: false. */
  readonly overwrite?: boolean;
}

/** The files that this program has read with `readRows`. One that Wenmai wrote could otherwise be lost in silence. */
export const filesRead: Set<string> = new Set();

const ACTION = "write a table";
const DELIMITERS: Record<string, string> = { ".csv": ",", ".tsv": "\t" };
const TABLE = rule("{ columns, rows } or a list of objects", (table) => {
  if (Array.isArray(table)) return table.every(isRecord);
  if (!isRecord(table) || !listOf(STRING).accepts(table.columns)) return false;
  const width = (table.columns as string[]).length;
  return Array.isArray(table.rows) && table.rows.every((row) => Array.isArray(row) && row.length <= width);
});

/**
 * Writes a table as CSV, TSV or xlsx, by the path's extension. The file is whole or unchanged, and no text in it becomes
 * a formula. A list of objects gets a column for each property.
 *
 * ```ts
 * import { writeTable } from "@wenmai/wenmai/files";
 *
 * await writeTable("words.xlsx", [{ word: "早餐", count: 12 }, { word: "隔音", count: 7 }]);
 * ```
 */
export async function writeTable(
  path: string,
  table: Table | readonly object[],
  options: WriteOptions = {},
): Promise<void> {
  checkValue(ACTION, "the path", path, STRING);
  checkValue(ACTION, "the table", table, TABLE);
  checkOptions(ACTION, options, { overwrite: BOOLEAN });
  const whole = "columns" in table ? table : tableOfObjects(table);
  const file = new TableFile(path, [...whole.sources ?? [], ...options.overwrite ? [] : filesRead], options);
  try {
    await file.commit(whole);
  } finally {
    file[Symbol.dispose]();
  }
}

function tableOfObjects(objects: readonly object[]): Table {
  const columns = [...new Set(objects.flatMap((object) => Object.keys(object)))];
  return { columns, rows: objects.map((object) => columns.map((name) => cellOfProperty(object, name))) };
}

/** A list or an object becomes its JSON. */
export function cellOfProperty(object: object, name: string): Cell {
  const value = Object.hasOwn(object, name) ? (object as Record<string, unknown>)[name] : undefined;
  if (value instanceof Date) return { text: value.toISOString(), value };
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value as Cell;
}

/** The sole right to write a table to one path. Take it before the work, so that a refusal wastes none. */
export class TableFile implements Disposable {
  readonly path: string;
  /** Absent for a workbook. */
  readonly delimiter: string | undefined;
  readonly #file: AtomicFile;
  readonly #overwrites: boolean;

  constructor(path: string, inputs: readonly string[], { overwrite = false }: WriteOptions) {
    const extension = extname(path).toLowerCase();
    this.path = path;
    this.delimiter = DELIMITERS[extension];
    this.#overwrites = overwrite;
    if (this.delimiter === undefined && extension !== ".xlsx") {
      throw new TypeError(`Cannot write ${path}: a table's name must end in .xlsx, .csv or .tsv`);
    }
    checkIsNoInput(path, inputs);
    this.#checkReplaceable();
    this.#file = new AtomicFile(path);
  }

  async commit(table: Table): Promise<void> {
    const chunks = await this.#encode(table);
    // It may have been saved from a spreadsheet while the work went on.
    this.#checkReplaceable();
    commitOnRecord([{ path: this.path, file: this.#file, chunks }]);
  }

  [Symbol.dispose](): void {
    this.#file[Symbol.dispose]();
  }

  async #encode(table: Table): Promise<Iterable<Uint8Array>> {
    if (this.delimiter !== undefined) {
      return (await import("./csv.ts")).csvChunks(table.columns, table.rows, this.delimiter);
    }
    try {
      const { xlsxChunks } = await import("./xlsx.ts");
      return await xlsxChunks(table);
    } catch (error) {
      throw new RangeError(`Cannot write ${this.path}: ${describeError(error)}`, { cause: error });
    }
  }

  #checkReplaceable(): void {
    const isFile = ifExists(() => fs.statSync(this.path))?.isFile();
    if (this.#overwrites || !isFile || isReplaceable(this.path)) return;
    throw new Error(
      `Cannot write ${this.path}: it exists and is not known to be as Wenmai wrote it; give another name, or --overwrite (in a program, overwrite: true)`,
    );
  }
}

/** Refuses an output that is one of the inputs, by whatever name or link. */
export function checkIsNoInput(path: string, inputs: readonly string[]): void {
  const output = ifExists(() => fs.statSync(path));
  if (!output?.isFile()) return;
  for (const input of inputs) {
    const info = input === STANDARD_INPUT ? fs.fstatSync(0) : ifExists(() => fs.statSync(input));
    // Some file systems give every file the number 0.
    const isSame = output.ino ? info?.ino === output.ino && info.dev === output.dev : hasSamePath(input, path);
    if (isSame) throw new TypeError(`Cannot write ${path}: it is an input; give the result another name`);
  }
}

function hasSamePath(input: string, output: string): boolean {
  return ifExists(() => fs.realpathSync(input)) === fs.realpathSync(output);
}
