// A first look at a corpus: its language, and which of its documents a page can hold.
import { Buffer } from "node:buffer";
import type { Corpus } from "../../engine/corpus.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import type { Language } from "../../web/report/data.ts";

/** The most text that a page holds, in bytes of UTF-8. */
export const MOST_TEXT = 60_000_000;
/** So many words show the language. */
const GLANCE = 300;

/** All the documents, or else a random sample of at most `mostText` bytes, in their order. */
export function documentsThatFit(
  corpus: Corpus,
  documents: readonly number[],
  mostText: number,
  seed: number,
): number[] {
  const chosen: number[] = [];
  let size = 0;
  for (const document of shuffle([...documents], seededRandom(seed))) {
    // Without the text, a term stands in for two bytes of it.
    size += corpus.storesText
      ? Buffer.byteLength(corpus.textsOf(document).join(""))
      : 2 * corpus.sizeOf(document).length;
    if (size > mostText && chosen.length > 0) break;
    chosen.push(document);
  }
  return chosen.sort((a, b) => a - b);
}

/** Chinese if most of the commonest words are. */
export function languageOf(words: readonly string[]): Language {
  const common = words.slice(0, GLANCE);
  return 2 * common.filter((word) => /\p{Ideographic}/u.test(word)).length > common.length ? "zh" : "en";
}
