import { NONE } from "../data.ts";

/** For each of the `size` values of one column, how many rows have each of the `otherSize` values of another. */
export function crossTable(
  rows: Int32Array,
  [column, size]: [Int32Array, number],
  [other, otherSize]: [Int32Array, number],
): Int32Array[] {
  const table = Array.from({ length: size }, () => new Int32Array(otherSize));
  for (const row of rows) {
    if (column[row] !== NONE && other[row] !== NONE) table[column[row]][other[row]]++;
  }
  return table;
}
