// CSV has no types. In a workbook its amounts should add up, while its codes stay as they were typed.
import type { Cell, ShownValue } from "./table.ts";

const DIGITS = /^[+-]?\d+(?:\.\d+)?$/;
/** No zero or plus sign in front, and too short to be an id. */
const AMOUNT = /^-?(?:0|[1-9]\d{0,10})(?:\.(\d+))?$/;
const MOST_DIGITS = 15;

/** Marks the numbers among cells of text. A column that has one code, such as `007`, is all codes. */
export function withNumbers(rows: readonly Cell[][], width: number): void {
  for (let column = 0; column < width; column++) {
    const numeric = rows.filter((cells) => DIGITS.test(cells[column] as string));
    const amounts = numeric.map((cells) => amountOf(cells[column] as string));
    if (amounts.includes(undefined)) continue;
    numeric.forEach((cells, at) => {
      cells[column] = amounts[at];
    });
  }
}

function amountOf(text: string): number | ShownValue | undefined {
  const match = AMOUNT.exec(text);
  if (match === null) return undefined;
  const value = Number(text);
  if (String(value) === text) return value;
  const decimals = match[1]?.length ?? 0;
  const isExact = text.length <= MOST_DIGITS && value.toFixed(decimals) === text;
  return isExact ? { text, value, format: `0.${"0".repeat(decimals)}` } : undefined;
}
