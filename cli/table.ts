import stringWidth from "npm:string-width@^7.2.0";
import { type Cell, textOf } from "../io/write/table.ts";
import { oneLine, print } from "./terminal.ts";

/** A longer cell juts out of its column, so that one row cannot make every other as long. */
const LONGEST_ALIGNED = 80;
const PERCENT = "0.0%";

function widthOf(cell: string): number | undefined {
  if (cell.length > LONGEST_ALIGNED) return undefined;
  return /^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell);
}

/** A share from 0 to 1. A terminal and a workbook show it as a percentage, and CSV has the number. */
export function shareCell(share: number): Cell {
  return { text: String(Number(share.toPrecision(4))), value: share, format: PERCENT };
}

/** A score, with no more digits than mean something. */
export function scoreCell(score: number): Cell {
  const text = score.toFixed(3);
  return { text, value: Number(text), format: "0.000" };
}

/** An id or a label. Those such as 12 are read as text, but must be numbers again to be looked up in a workbook. */
export function keyCell(key: Cell): Cell {
  return typeof key === "string" && /^(?:0|-?[1-9]\d{0,10})$/.test(key) ? Number(key) : key;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function shown(cell: Cell): string {
  const isShare = typeof cell === "object" && cell?.format === PERCENT;
  return isShare ? percent(cell.value as number) : textOf(cell);
}

/** Prints rows in aligned columns. A Chinese character takes two. */
export function printTable(rows: readonly (readonly Cell[])[], { rightAligned = -1 } = {}): void {
  const cells = rows.map((row) => row.map((cell) => oneLine(shown(cell))));
  const widths = cells.map((row) => row.slice(0, -1).map(widthOf));
  const widest: number[] = [];
  for (const row of widths) {
    row.forEach((width, column) => {
      widest[column] = Math.max(widest[column] ?? 0, width ?? 0);
    });
  }
  const lines = cells.map((row, line) => {
    const padded = row.map((cell, column) => {
      const width = widths[line][column];
      const padding = width === undefined ? "" : " ".repeat(widest[column] - width);
      return column === rightAligned ? padding + cell : cell + padding;
    });
    return padded.join("  ").trimEnd();
  });
  if (lines.length > 0) print(lines.join("\n"));
}
