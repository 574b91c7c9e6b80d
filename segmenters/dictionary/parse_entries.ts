import { show } from "../../core/options.ts";

/** A word, or a word and its count. */
export type Entry = string | readonly [word: string, count?: number];

// The word comes first and may hold spaces. A count may follow, and then a part of speech.
const WITH_COUNT = /^(.*?\S)\s+([-+]?\d+(?:\.\d+)?)(?:\s+[A-Za-z]+)?$/;
// Without a count, only a short lower-case tag after a Chinese word is one: `Deno Deploy` is a word.
const WITH_TAG = /^(.*\p{Ideographic}\S*)\s+[a-z]{1,4}$/u;
const MAX_LINE = 400;

/** Reads jieba's dictionary format: `word [count] [part of speech]` on each line. */
export function parseEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trim();
    if (line === "") return;
    const refuse = (why: string) => new SyntaxError(`Cannot parse the dictionary: line ${index + 1} ${why}`);
    if (line.length > MAX_LINE) throw refuse(`is over ${MAX_LINE} characters long; put one word on each line`);
    if (/[\0\ufffd]/.test(line)) throw refuse("was decoded with the wrong encoding");
    if (/\p{Ideographic}[,;，]\s*\d+(?:[,;，]\s*[a-z]*)?$/u.test(line)) {
      throw refuse(`(${show(line)}) needs a space or a tab before its count`);
    }
    const [, word, count] = WITH_COUNT.exec(line) ?? WITH_TAG.exec(line) ?? [line, line];
    if (Number(count) < 0) throw refuse(`(${show(line)}) has a negative count`);
    entries.push(count === undefined ? word : [word, Number(count)]);
  });
  return entries;
}
