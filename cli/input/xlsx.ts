import { Buffer } from "node:buffer";
import readWorkbook from "npm:read-excel-file@^9.3.0/node";
import { show } from "../../core/options.ts";
import { describeError } from "../terminal.ts";
import type { Input, Row } from "./row.ts";
import { InputError, once } from "./source.ts";
import { rowsOfTable } from "./table.ts";

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : String(cell ?? "");
}

export async function* readXlsx({ path, bytes, flags }: Input): AsyncGenerator<Row[]> {
  // A long id would lose digits as a number.
  const parseNumber = (digits: string) => /^\d{16,}$/.test(digits) ? digits : Number(digits);
  const sheets = await readWorkbook(Buffer.concat(await Array.fromAsync(bytes)), { parseNumber }).catch((error) => {
    throw new InputError(path, undefined, `it is not an xlsx workbook (${describeError(error)})`);
  });
  const chosen = sheets.filter(({ sheet, data }) =>
    flags.sheet === undefined ? data.length > 0 : sheet === flags.sheet
  );
  if (chosen.length > 1 || (chosen.length === 0 && flags.sheet !== undefined)) {
    throw new InputError(
      path,
      undefined,
      `give --sheet with one of ${sheets.map(({ sheet }) => show(sheet)).join(", ")}`,
    );
  }
  const cells = chosen[0]?.data.map((row, i) => ({ line: i + 1, cells: row.map(textOf) })) ?? [];
  yield* rowsOfTable(path, once(cells), flags);
}
