import { findDelimiter } from "./delimiter.ts";
import { readRecords } from "./records.ts";
import type { Input, Row } from "./row.ts";
import { peek, sizeOf } from "./source.ts";
import { rowsOfTable } from "./table.ts";

/** The delimiter is judged by this much of the text. */
const SAMPLE_LENGTH = 2 ** 17;

/** CSV or TSV, whatever its delimiter. */
export async function* readCsv(input: Input): AsyncGenerator<Row[]> {
  const [seen, text] = await peek(input.text, (seen) => sizeOf(seen) < SAMPLE_LENGTH);
  const delimiter = findDelimiter(seen.join("").slice(0, SAMPLE_LENGTH), input);
  yield* rowsOfTable(input, readRecords(input.path, text, delimiter));
}
