// A segmenter cuts `.NET` and `Disney+` in two. These say whether to read such a sign with its word.
import { unitsToString } from "./term.ts";

/** The signs that can be part of a name, before it and after it: `.NET`, `$emit`, `:is`, `--force`, `Disney+`. */
export const LEADING_SIGNS = ".$:@#-_";
export const TRAILING_SIGN = "+";
/** After one of these a sign is punctuation, as in `(R)-limonene`. */
export const BEFORE_PUNCTUATION = /[\w.)\]]/;

const HYPHEN = "-".charCodeAt(0);
/** One hyphen before more letters than `-rf` or `-xzf` has is a dash or a bullet. */
const LONGEST_SHORT_OPTION = 3;
const SIGNS = new Uint8Array(0x10000);
for (const sign of LEADING_SIGNS) SIGNS[sign.charCodeAt(0)] = 1;

/** The length of the sign before the word `units[start..end)`, which is 0 or 1. */
export function leadingSign(units: Uint16Array, start: number, end: number): number {
  if (start === 0 || SIGNS[units[start - 1]] === 0) return 0;
  const isLoneHyphen = units[start - 1] === HYPHEN && units[start - 2] !== HYPHEN;
  if (isLoneHyphen && end - start > LONGEST_SHORT_OPTION) return 0;
  return Number(start === 1 || !BEFORE_PUNCTUATION.test(String.fromCharCode(units[start - 2])));
}

/** The same after a word that ends at `end` of a text of `length` units. In `a+b` the sign is an operator. */
export function trailingSign(units: Uint16Array, end: number, length: number): number {
  if (end === length || units[end] !== TRAILING_SIGN.charCodeAt(0)) return 0;
  return Number(!/[\w+]/.test(unitsToString(units, end + 1, Math.min(length, end + 2))));
}
