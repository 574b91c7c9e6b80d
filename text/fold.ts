import { SIMPLIFIED, TRADITIONAL } from "./traditional.data.ts";

/** Which differences between characters to ignore. */
export interface Folding {
  readonly width: boolean;
  readonly case: boolean;
  readonly traditional: boolean;
}

const FULL_WIDTH_OFFSET = 0xfee0;
/** Latin, Greek, Cyrillic and Armenian; full-width Latin. */
const CASED_RANGES = [[0x41, 0x557], [0xff21, 0xff3b]];
const tables = new Map<string, Uint16Array>();

/** Maps each UTF-16 unit to its folded form. One unit maps to one, so offsets into the text hold. */
export function foldTable(folding: Folding = { width: true, case: true, traditional: true }): Uint16Array {
  const key = `${folding.width} ${folding.case} ${folding.traditional}`;
  let table = tables.get(key);
  if (table) return table;
  table = new Uint16Array(0x10000);
  for (let unit = 0; unit < 0x10000; unit++) table[unit] = unit;
  for (const [from, to] of folding.case ? CASED_RANGES : []) {
    for (let unit = from; unit < to; unit++) table[unit] = String.fromCharCode(unit).toLowerCase().charCodeAt(0);
  }
  if (folding.width) {
    for (let unit = 0xff01; unit <= 0xff5e; unit++) table[unit] = table[unit - FULL_WIDTH_OFFSET];
    table[0x3000] = 0x20;
  }
  if (folding.traditional) {
    for (let i = 0; i < TRADITIONAL.length; i++) table[TRADITIONAL.charCodeAt(i)] = SIMPLIFIED.charCodeAt(i);
  }
  tables.set(key, table);
  return table;
}

/** `text` with each unit folded through `table`. */
export function fold(text: string, table: Uint16Array = foldTable()): string {
  let folded = "";
  for (let i = 0; i < text.length; i++) folded += String.fromCharCode(table[text.charCodeAt(i)]);
  return folded;
}

/** The same as `fold(text, table).includes(part)`, with no string made. */
export function includesFolded(text: string, part: string, table: Uint16Array): boolean {
  for (let start = 0; start + part.length <= text.length; start++) {
    let same = 0;
    while (same < part.length && table[text.charCodeAt(start + same)] === part.charCodeAt(same)) same++;
    if (same === part.length) return true;
  }
  return false;
}
