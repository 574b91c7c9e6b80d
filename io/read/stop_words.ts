import { InputError } from "../errors.ts";
import { readWordList } from "./word_list.ts";

/** A lone `#` is a word of many lists. */
const COMMENT = /^#\s.*/;
const SEPARATOR = /[,，、;；\t]/;

/** The words of a file that has one on each line, or several with commas between them. */
export async function readStopWords(path: string, encoding: string | undefined): Promise<string[]> {
  const lines = (await readWordList(path, encoding)).split(/\r\n?|\n/);
  const cells = lines.flatMap((line) => line.trim().replace(COMMENT, "").split(SEPARATOR));
  const words = cells.map((cell) => cell.trim().replace(/^"(.+)"$/, "$1")).filter(Boolean);
  if (words.length === 0) throw new InputError(path, undefined, "it has no words; write one on each line");
  return words;
}
