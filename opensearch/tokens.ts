// Every term and value becomes one opaque token, which the server never analyses.
import type { Scalar } from "../engine/metadata.ts";
import { partsOfHeading } from "../text/headings.ts";
import type { TermKey } from "../text/term.ts";
import { checksum } from "../internal/checksum.ts";

/** The letter after a property's prefix. `decimal` is the number in text such as `12.50`, which only ranges read. */
export const LETTERS = { boolean: "b", decimal: "d", number: "n", string: "s" } as const;
/** A longer value is cut to this length, and a checksum stands for the rest. */
export const LONGEST_VALUE = 2000;

const LONGEST_TERM = 200;
const LONGEST_PROPERTY = 64;
const UNSAFE = /[\s%\p{Cc}\p{Cs}\u180e]/gu;
const NUMBER_DIGITS = 16;
const SIGN_BIT = 1n << 63n;

function escapeUnit(unit: string): string {
  return `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const bytes = new TextEncoder().encode(text);
  const start = text.slice(0, longest).replace(/[\ud800-\udbff]$/, "");
  return `${start}…${checksum(bytes, 0)}${checksum(bytes, 1)}`;
}

export function tokenOf(key: TermKey): string {
  return shortened(key.replace(UNSAFE, escapeUnit), LONGEST_TERM);
}

/** A title is found by its whole term, and by its letters alone, which never begin with `=`. */
export function headingTokens(heading: string): [whole: string, letters: string] {
  return [tokenOf(`=${heading}`), tokenOf(partsOfHeading(heading).letters)];
}

/** What all tokens of a property begin with. Alone, it marks a document that has the property. */
export function propertyToken(property: string): string {
  return `${shortened(property, LONGEST_PROPERTY).replace(/[^a-zA-Z0-9]/g, escapeUnit)}:`;
}

/** Tokens of one property and type sort as their values do. */
export function valueToken(property: string, value: Scalar): string {
  const prefix = propertyToken(property);
  if (typeof value === "number") return prefix + LETTERS.number + sortable(value);
  if (typeof value === "boolean") return prefix + LETTERS.boolean + value;
  return prefix + LETTERS.string + shortened(value, LONGEST_VALUE);
}

export function decimalToken(property: string, value: number): string {
  return propertyToken(property) + LETTERS.decimal + sortable(value);
}

/** Hexadecimal digits that sort as the numbers do, and then the number itself. */
function sortable(signed: number): string {
  // Adding zero makes 0 of −0.
  const value = signed + 0;
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  const bits = view.getBigUint64(0);
  // A negative number has all its bits flipped, since more of them means less. Any other only has its sign flipped.
  const ordered = value < 0 ? BigInt.asUintN(64, ~bits) : bits | SIGN_BIT;
  return ordered.toString(16).padStart(NUMBER_DIGITS, "0") + value;
}

/** The value behind a `valueToken`, or nothing if the token holds only the start of it. */
export function valueOfToken(property: string, token: string): Scalar | undefined {
  const start = propertyToken(property).length;
  const text = token.slice(start + 1);
  if (token[start] === LETTERS.number) return Number(text.slice(NUMBER_DIGITS));
  if (token[start] === LETTERS.boolean) return text === "true";
  return text.length > LONGEST_VALUE ? undefined : text;
}
