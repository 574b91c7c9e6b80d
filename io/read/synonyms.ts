import type { Listener } from "./options.ts";
import { show } from "../../core/options.ts";
import { counted } from "../../internal/counted.ts";
import { readWordList } from "./word_list.ts";
import { InputError, nameOf } from "../errors.ts";

/** Solr's `a, b => c` is one group like any other. A backslash makes a comma part of a word. */
const SEPARATOR = /(?<!\\)(?:[,，、;；\t]|=>)/;
const COMMENT = /^#.*|\s#\s.*/;
/** What people also put between words. Some words hold these, so they are not taken for separators. */
const OTHER_SEPARATOR = /[=|/:：>→]/;

/** The groups of a file that has one on each line. */
export async function readSynonyms(
  path: string,
  encoding: string | undefined,
  listener: Listener,
): Promise<string[][]> {
  const lines = (await readWordList(path, encoding)).split(/\r\n?|\n/);
  const groups: string[][] = [];
  const loneLines: number[] = [];
  lines.forEach((line, index) => {
    const words = wordsOf(line.trim().replace(COMMENT, ""));
    if (words.length > 1) groups.push([...new Set(words)]);
    if (words.length !== 1) return;
    if (OTHER_SEPARATOR.test(words[0])) {
      throw new InputError(path, index + 1, `${show(line)} needs commas between its words`);
    }
    loneLines.push(index + 1);
  });
  if (loneLines.length > 0) {
    listener.notify(
      `${nameOf(path)}: passed over ${counted(loneLines.length, "line")} of one word, from line ${loneLines[0]}`,
    );
  }
  return groups.filter((group) => group.length > 1);
}

function wordsOf(line: string): string[] {
  // A spreadsheet quotes a whole group that was typed into one cell.
  const unquoted = line.replaceAll('"', "");
  const words = unquoted.split(SEPARATOR.test(unquoted) ? SEPARATOR : /\s/);
  return words.map((word) => word.trim().replace(/\\(.)/g, "$1")).filter(Boolean);
}
