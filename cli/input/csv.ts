import { pipeline } from "node:stream";
import { type Options, parse } from "npm:csv-parse@^7.0.0";
import { parse as parseWhole } from "npm:csv-parse@^7.0.0/sync";
import type { ReadingFlags } from "../flags.ts";
import { describeError } from "../terminal.ts";
import { namesTheText } from "./columns.ts";
import type { Input, Row } from "./row.ts";
import { InputError, peek, sizeOf } from "./source.ts";
import { type Cells, filled, findHeader, rowsOfTable, TOP_ROWS } from "./table.ts";

const DELIMITERS = [",", "\t", ";", "|"];
/** For a file of one column: a character that no text has. */
const NO_DELIMITER = "\x1f";
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };

/** The delimiter under which the header names the text, and under which most rows are as wide as the header. */
function findDelimiter(sample: string, flags: ReadingFlags): string {
  const merits = DELIMITERS.map((delimiter) => {
    const records: string[][] = parseWhole(sample, {
      ...OPTIONS,
      delimiter,
      to: TOP_ROWS,
      skip_records_with_error: true,
    });
    const top = records.map((cells, line) => ({ line, cells })).filter((row) => filled(row) > 0);
    const header = findHeader(top, flags), width = header?.cells.length ?? 0;
    const isNamed = header !== undefined && namesTheText(header.cells, flags);
    if (width < 2) return isNamed ? 1 : 0;
    return (isNamed ? 2 : 0) +
      top.filter(({ cells }) => cells.length === width).length / top.length * (1 - 0.1 / width);
  });
  const best = Math.max(...merits);
  return best === 1 || best < 0.4 ? NO_DELIMITER : DELIMITERS[merits.indexOf(best)];
}

async function* cellsOf({ path, text, flags }: Input): AsyncGenerator<Cells[]> {
  const [seen, pieces] = await peek(text, (seen) => sizeOf(seen) < 1 << 16);
  const delimiter = findDelimiter(seen.join("").slice(0, 1 << 20), flags);
  let batch: Cells[] = [], line = 1;
  const parser = pipeline(pieces, parse({ ...OPTIONS, delimiter }), () => {});
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      batch.push({ line, cells: record });
      for (const cell of record) if (cell.includes("\n")) line += cell.split("\n").length - 1;
      line++;
      if (batch.length === 2000) yield batch, batch = [];
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isUnclosed = (error as { code?: string }).code === "CSV_QUOTE_NOT_CLOSED";
    throw new InputError(
      path,
      line,
      isUnclosed ? "a quotation mark here or below is never closed" : describeError(error),
    );
  }
  yield batch;
}

/** CSV or TSV, whatever its delimiter. */
export function readCsv(input: Input): AsyncGenerator<Row[]> {
  return rowsOfTable(input.path, cellsOf(input), input.flags);
}
