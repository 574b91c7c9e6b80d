import { Buffer } from "node:buffer";
import { readXlsx as readWorkbook, type Sheet } from "npm:hucre@^1.0.0/xlsx";
import { show } from "../../core/options.ts";
import { describeError } from "../terminal.ts";
import type { Cells, Input, Row } from "./row.ts";
import { InputError, once } from "./source.ts";
import { rowsOfTable } from "./table.ts";
import { cellText } from "./xlsx_cells.ts";

interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
}

interface Table extends Tab {
  readonly rows: Cells[];
}

async function listTabs(bytes: Uint8Array): Promise<Tab[]> {
  const tabs: Tab[] = [];
  await readWorkbook(bytes, {
    sheets({ name, hidden, veryHidden }) {
      tabs.push({ name, isHidden: Boolean(hidden || veryHidden) });
      return false;
    },
  });
  return tabs;
}

function hasLongInteger({ rows }: Sheet): boolean {
  return rows.some((row) => row.some((value) => Number.isInteger(value) && !Number.isSafeInteger(value)));
}

/** The workbook with its long integers marked as text. Programs write ids so, and as numbers they would lose digits. */
async function withLongIntegersAsText(bytes: Uint8Array): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("npm:fflate@^0.8.3");
  const parts = unzipSync(bytes);
  const longInteger = /<c( r="\w+"(?: s="\d+")?)(?: t="n")?(?=><v>\d{16,}<)/g;
  for (const name of Object.keys(parts).filter((name) => /worksheets\/[^/]+\.xml$/.test(name))) {
    parts[name] = strToU8(strFromU8(parts[name]).replace(longInteger, '<c$1 t="str"'));
  }
  return zipSync(parts, { level: 0 });
}

/** A cell that is merged downwards belongs to each of its rows, except those that hold nothing else. */
function fillMerged(grid: string[][], merges: Sheet["merges"] = []): void {
  const isFilled = grid.map((cells) => cells.some((cell) => cell !== ""));
  for (const { startRow, endRow, startCol } of merges) {
    const last = Math.min(endRow, grid.length - 1);
    for (let row = startRow + 1; row <= last; row++) {
      if (isFilled[row]) grid[row][startCol] = grid[startRow][startCol] ?? "";
    }
  }
}

async function readTab(bytes: Uint8Array, { name }: Tab): Promise<Cells[]> {
  const options = { sheets: [name], readStyles: true };
  let workbook;
  try {
    workbook = await readWorkbook(bytes, options);
  } catch (error) {
    // A tab that holds only a chart is no worksheet.
    const isChart = /missing worksheet file/.test(describeError(error)) && Buffer.from(bytes).includes("chartsheets/");
    if (isChart) return [];
    throw error;
  }
  if (hasLongInteger(workbook.sheets[0])) workbook = await readWorkbook(await withLongIntegersAsText(bytes), options);
  const { rows, cells, merges } = workbook.sheets[0];
  const is1904 = workbook.dateSystem === "1904";
  const grid = rows.map((values, row) =>
    values.map((value, column) => {
      if (typeof value === "string") return value;
      return cellText(value, cells?.get(`${row},${column}`)?.style?.numFmt, is1904);
    })
  );
  fillMerged(grid, merges);
  return grid.map((cells, row) => ({ line: row + 1, cells }));
}

/** The tabs that have cells; or, if `wanted` names a tab, only that one. */
async function readTables(bytes: Uint8Array, tabs: readonly Tab[], wanted: string | undefined): Promise<Table[]> {
  const tables: Table[] = [];
  for (const tab of tabs.filter(({ name }) => wanted === undefined || name === wanted)) {
    const rows = await readTab(bytes, tab);
    if (rows.some(({ cells }) => cells.some((cell) => cell.trim() !== ""))) tables.push({ ...tab, rows });
  }
  return tables;
}

function namesOf(tabs: readonly Tab[]): string {
  return tabs.map(({ name }) => show(name)).join(", ");
}

export async function* readXlsx(input: Input): AsyncGenerator<Row[]> {
  const { path, flags, notify } = input;
  const bytes = Buffer.concat(await Array.fromAsync(input.bytes));
  function refuse(error: unknown): never {
    throw new InputError(path, undefined, `it is not an xlsx workbook (${describeError(error)})`);
  }
  const tabs = await listTabs(bytes).catch(refuse);
  const tables = await readTables(bytes, tabs, flags.sheet).catch(refuse);
  if (flags.sheet !== undefined && !tabs.some(({ name }) => name === flags.sheet)) {
    throw new InputError(path, undefined, `give --sheet with one of ${namesOf(tabs)}`);
  }
  if (flags.sheet !== undefined && tables.length === 0) notify(`the sheet ${show(flags.sheet)} has no cells`);
  const visible = tables.filter(({ isHidden }) => !isHidden);
  const choices = visible.length > 0 ? visible : tables;
  if (choices.length > 1) throw new InputError(path, undefined, `give --sheet with one of ${namesOf(tables)}`);
  const hidden = tables.filter((table) => table !== choices[0]);
  if (hidden.length > 0) notify(`passed over the hidden ${namesOf(hidden)}; --sheet reads a hidden sheet`);
  yield* rowsOfTable(input, once(choices[0]?.rows ?? []));
}
