import stringWidth from "npm:string-width@^7.2.0";
import { oneLine, print } from "./terminal.ts";

/** Prints rows in aligned columns. A Chinese character takes two. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.slice(0, -1).forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, stringWidth(cell)));
  }
  const pad = (cell: string, i: number, row: string[]) =>
    i < row.length - 1 ? cell + " ".repeat(widths[i] - stringWidth(cell)) : cell;
  if (cells.length > 0) print(cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n"));
}
