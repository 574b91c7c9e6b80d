// Which words are fit to show a reader.
import { type TermKey, textOf } from "../text/term.ts";
import { hasAddress, isMostlyInAddresses } from "./addresses.ts";
import type { Corpus } from "../engine/corpus.ts";

const READABLE = /\p{Ideographic}|\p{L}.*\p{L}|\p{L}.*\d|\d\p{L}|\p{L}[+#]|\p{Extended_Pictographic}/u;

/** Numbers, lone Latin letters and whole addresses are not. */
export function isReadable(key: TermKey): boolean {
  const text = textOf(key);
  return READABLE.test(text) && !hasAddress(text);
}

/** Whether a word can stand for a part of a corpus, as `https` cannot. */
export function isLabel(corpus: Corpus, key: TermKey): boolean {
  return isReadable(key) && !isMostlyInAddresses(corpus, key);
}

export function isOneCharacter(key: TermKey): boolean {
  return textOf(key).length === 1;
}
