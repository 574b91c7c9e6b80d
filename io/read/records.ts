// Cuts delimited text into rows of cells, and sees to it that a stray quotation mark swallows none.
import { pipeline } from "node:stream";
import { type Options, parse, streamParser } from "../../internal/packages/csv_parse.ts";
import type { Cells } from "./row.ts";
import { InputError } from "../errors.ts";

export const CSV_OPTIONS: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};
const LINE_END = /\r\n?|\n/;
const BATCH_ROWS = 2000;

/** What the parser made of one record. `record` is absent where a quotation mark is still open at the file's end. */
interface Parsed {
  readonly raw: string;
  readonly record?: string[];
}

/** Matches a record in which every cell that opens with a quotation mark closes with one, with `padding` around them. */
function wellQuoted(delimiter: string, padding: string): RegExp {
  const quoted = `${padding}"[^"]*(?:""[^"]*)*"${padding}`;
  const bare = `(?!${padding}")[^${delimiter}\r\n]*`;
  return new RegExp(`^(?:${quoted}|${bare})(?:[${delimiter}](?:${quoted}|${bare}))*$`);
}

/** Whether each line begins with the number after that of the line before. */
function areNumbered(lines: readonly string[][]): boolean {
  return lines.every(([first], at) => /^\d+$/.test(first) && Number(first) === Number(lines[0][0]) + at);
}

class RecordReader {
  readonly #path: string;
  readonly #delimiter: string;
  readonly #strict: RegExp;
  readonly #padded: RegExp;
  #line = 1;
  /** How many cells the record before had. */
  #width = 0;

  constructor(path: string, delimiter: string) {
    this.#path = path;
    this.#delimiter = delimiter;
    this.#strict = wellQuoted(delimiter, "");
    this.#padded = wellQuoted(delimiter, "[ \t]*");
  }

  /** The rows of a record: one, unless a stray quotation mark has joined several. */
  read({ raw, record }: Parsed): Cells[] {
    const line = this.#line;
    const lines = raw.includes('"') ? raw.replace(/[\r\n]$/, "").split(LINE_END) : undefined;
    const rows = lines === undefined ? [record!] : this.#readQuoted(lines, record);
    this.#line += lines?.length ?? 1;
    if (rows[0].length > 1) this.#width = rows[0].length;
    return rows.map((cells, at) => ({ line: line + at, cells }));
  }

  #readQuoted(lines: readonly string[], record: string[] | undefined): string[][] {
    const delimiter = this.#delimiter;
    const text = lines.join("\n");
    const unquoted = lines.map((line) => line.split(delimiter));
    // Many programs write TSV with no quoting at all, so that a quotation mark is a character like any other.
    if (delimiter === "\t") {
      const isQuoted = record !== undefined && this.#strict.test(text) && !this.#isPlainTsv(unquoted, record);
      return isQuoted ? [record] : unquoted;
    }
    if (record !== undefined && this.#padded.test(text)) {
      // Commas are common in text that runs over several lines, so it takes row numbers to raise a doubt.
      if (this.#areWholeRows(unquoted) && areNumbered(unquoted)) throw this.#joinedRows();
      const isPadded = !this.#strict.test(text) || record.some((cell) => /^[ \t]+"/.test(cell));
      return isPadded ? parse(text, { ...CSV_OPTIONS, delimiter, trim: true }) : [record];
    }
    if (record !== undefined && lines.length === 1) return unquoted[0].length === this.#width ? unquoted : [record];
    throw this.#error("a quotation mark opens a cell here, and is never closed at a cell's end");
  }

  /** Whether the lines of one record are as wide as rows, as when two stray marks happen to pair up. */
  #areWholeRows(lines: readonly string[][]): boolean {
    const isWhole = (cells: string[]): boolean => cells.length === this.#width || cells.join("") === "";
    return lines.length > 1 && this.#width > 1 && lines.every(isWhole);
  }

  /** Whether a record that is well quoted fits the table better when its marks are taken as text. */
  #isPlainTsv(lines: readonly string[][], record: readonly string[]): boolean {
    if (lines.length === 1) return lines[0].length === this.#width && record.length < this.#width;
    if (!this.#areWholeRows(lines)) return false;
    if (lines.length > 2 || areNumbered(lines)) return true;
    throw this.#joinedRows();
  }

  #joinedRows(): InputError {
    return this.#error("a quotation mark joins lines that look like separate rows");
  }

  #error(problem: string): InputError {
    return new InputError(this.#path, this.#line, `${problem}; remove it, or quote the cell and double the mark`);
  }
}

export async function* readRecords(
  path: string,
  text: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<Cells[]> {
  const reader = new RecordReader(path, delimiter);
  // With these options, the only error is a quotation mark that is open at the end.
  let unclosed: string | undefined;
  function keepUnclosed(_: unknown, raw?: string): undefined {
    unclosed = raw;
  }
  const options = { ...CSV_OPTIONS, delimiter, raw: true, skip_records_with_error: true, on_skip: keepUnclosed };
  const records: AsyncIterable<Parsed> = pipeline(text, streamParser(options), () => {});
  let batch: Cells[] = [];
  for await (const parsed of records) {
    for (const row of reader.read(parsed)) batch.push(row);
    if (batch.length < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
  if (unclosed !== undefined) yield reader.read({ raw: unclosed });
}
