import stringWidth from "npm:string-width@^7.2.0";
import { oneLine, print } from "./terminal.ts";

/** A longer cell juts out of its column, so that one row cannot make every other as long. */
const LONGEST_ALIGNED = 80;

function widthOf(cell: string): number | undefined {
  if (cell.length > LONGEST_ALIGNED) return undefined;
  return /^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell);
}

/** Prints rows in aligned columns. A Chinese character takes two. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths = cells.map((row) => row.slice(0, -1).map(widthOf));
  const widest: number[] = [];
  for (const row of widths) {
    row.forEach((width, column) => widest[column] = Math.max(widest[column] ?? 0, width ?? 0));
  }
  const lines = cells.map((row, r) => {
    const padded = row.map((cell, column) => {
      const width = widths[r][column];
      return width === undefined ? cell : cell + " ".repeat(widest[column] - width);
    });
    return padded.join("  ").trimEnd();
  });
  if (lines.length > 0) print(lines.join("\n"));
}
