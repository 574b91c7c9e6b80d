import { Buffer } from "node:buffer";
import { readXlsx as readWorkbook, type Sheet, type Workbook } from "../../internal/packages/hucre.ts";
import { show } from "../../core/options.ts";
import { describeError } from "../errors.ts";
import type { Cells, Input, Row } from "./row.ts";
import { collect, once } from "./source.ts";
import { InputError } from "../errors.ts";
import { rowsOfTable } from "./table.ts";
import { shownValue } from "./xlsx_cells.ts";
import { type Cell, textOf } from "../write/table.ts";

/** The worksheets that were read, and the names of all. */
interface Opened {
  readonly workbook: Workbook;
  readonly names: readonly string[];
}

/** Reads every worksheet, or only the one that is `wanted`. */
async function open(bytes: Uint8Array, wanted: string | undefined, charts: readonly string[] = []): Promise<Opened> {
  const names: string[] = [];
  function isWanted({ name }: { name: string }): boolean {
    names.push(name);
    return !charts.includes(name) && (wanted === undefined || name === wanted);
  }
  try {
    return { workbook: await readWorkbook(bytes, { sheets: isWanted, readStyles: true }), names };
  } catch (error) {
    // The library takes a tab that holds only a chart for a worksheet that is missing.
    const chart = /missing worksheet file for sheet "(.*)"/.exec(describeError(error))?.[1];
    if (chart === undefined || charts.includes(chart) || !Buffer.from(bytes).includes("chartsheets/")) throw error;
    return await open(bytes, wanted, [...charts, chart]);
  }
}

function hasLongInteger({ rows }: Sheet): boolean {
  return rows.some((row) => row.some((value) => Number.isInteger(value) && !Number.isSafeInteger(value)));
}

/** The workbook with its long integers marked as text. Programs write ids so, and as numbers they would lose digits. */
async function withLongIntegersAsText(bytes: Uint8Array): Promise<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import("../../internal/packages/fflate.ts");
  const parts = unzipSync(bytes);
  const longInteger = /<c( r="\w+"(?: s="\d+")?)(?: t="n")?(?=><v>\d{16,}<)/g;
  for (const name of Object.keys(parts).filter((name) => /worksheets\/[^/]+\.xml$/.test(name))) {
    parts[name] = strToU8(strFromU8(parts[name]).replace(longInteger, '<c$1 t="str"'));
  }
  return zipSync(parts, { level: 0 });
}

/** A cell that is merged downwards belongs to each of its rows, except those that hold nothing else. */
function fillMerged(grid: Cell[][], merges: Sheet["merges"] = []): void {
  const isFilled = grid.map((cells) => cells.some((cell) => cell !== ""));
  for (const { startRow, endRow, startCol } of merges) {
    const last = Math.min(endRow, grid.length - 1);
    for (let row = startRow + 1; row <= last; row++) {
      if (isFilled[row]) grid[row][startCol] = grid[startRow][startCol] ?? "";
    }
  }
}

function cellsOf({ rows, cells, merges }: Sheet, is1904: boolean): Cells[] {
  const grid = rows.map((values, row) =>
    values.map((value, column): Cell => {
      if (value === null || typeof value === "string") return value ?? "";
      return shownValue(value, cells?.get(`${row},${column}`)?.style?.numFmt, is1904);
    })
  );
  fillMerged(grid, merges);
  return grid.map((typed, row) => ({ line: row + 1, cells: Array.from(typed, textOf), typed }));
}

async function openWhole({ path, bytes: chunks, flags }: Input): Promise<Opened> {
  const bytes = Buffer.concat(await collect(chunks));
  try {
    const opened = await open(bytes, flags.sheet);
    if (!opened.workbook.sheets.some(hasLongInteger)) return opened;
    return await open(await withLongIntegersAsText(bytes), flags.sheet);
  } catch (error) {
    const cause = describeError(error);
    // A sheet is parsed as one string, which cannot be longer than 512 MB.
    const isTooLarge = /exceeds maximum length|string longer than|invalid string length/i.test(cause);
    const problem = isTooLarge
      ? "its sheet is too large to read; save it as CSV"
      : `it is not an xlsx workbook (${cause})`;
    throw new InputError(path, undefined, problem);
  }
}

function hasCells({ rows }: Sheet): boolean {
  return rows.some((row) => row.some((value) => String(value ?? "").trim() !== ""));
}

function chooseSheet({ path, flags, notify }: Input, { workbook, names }: Opened): Sheet | undefined {
  const filled = workbook.sheets.filter(hasCells);
  const visible = filled.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  const choices = visible.length > 0 ? visible : filled;
  if (choices.length > 1 || (flags.sheet !== undefined && !names.includes(flags.sheet))) {
    throw new InputError(path, undefined, `give --sheet with one of ${names.map(show).join(", ")}`);
  }
  if (flags.sheet !== undefined && choices.length === 0) notify(`the sheet ${show(flags.sheet)} has no cells`);
  const hidden = filled.filter((sheet) => sheet !== choices[0]).map(({ name }) => show(name));
  if (hidden.length > 0) notify(`passed over the hidden ${hidden.join(", ")}; --sheet reads a hidden sheet`);
  return choices[0];
}

export async function* readXlsx(input: Input): AsyncGenerator<Row[]> {
  const opened = await openWhole(input);
  const sheet = chooseSheet(input, opened);
  if (sheet !== undefined) yield* rowsOfTable(input, once(cellsOf(sheet, opened.workbook.dateSystem === "1904")));
}

/** A workbook's only sheet, as lines with tabs between their cells. */
export async function linesOfSheet(bytes: Uint8Array): Promise<string> {
  const sheets = (await open(bytes, undefined)).workbook.sheets.filter(hasCells);
  if (sheets.length > 1) throw new RangeError("it has several sheets; keep the list in a workbook of its own");
  return sheets.flatMap((sheet) => cellsOf(sheet, false)).map(({ cells }) => cells.join("\t")).join("\n");
}
