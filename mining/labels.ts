// Which words are fit to show a reader.
import { hasAddress } from "./addresses.ts";

const READABLE = /\p{Ideographic}|\p{L}.*\p{L}|\p{L}.*\d|\d\p{L}|\p{L}[+#]|\p{Extended_Pictographic}/u;
const CHINESE_NUMBER = /^第?[\d.〇零一二两三四五六七八九十百千万亿几半]+$/;
const LABEL_WORDS = 3;

/** Numbers, lone Latin letters and whole addresses are not. */
export function isReadable(word: string): boolean {
  return READABLE.test(word) && !CHINESE_NUMBER.test(word) && !hasAddress(word);
}

/** A name from the first of some words. A word that only repeats part of an earlier one, or the reverse, is passed over. */
export function labelOf(words: readonly string[]): string {
  const chosen: string[] = [];
  for (const word of words) {
    if (chosen.length === LABEL_WORDS) break;
    if (!chosen.some((other) => isPartOf(word, other) || isPartOf(other, word))) chosen.push(word);
  }
  return chosen.join(" · ");
}

function isPartOf(part: string, whole: string): boolean {
  return /\p{Ideographic}/u.test(part) ? whole.includes(part) : ` ${whole} `.includes(` ${part} `);
}
