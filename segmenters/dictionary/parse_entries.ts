import { show } from "../../core/options.ts";

/** A word, or a word and its count. */
export type Entry = string | readonly [word: string, count?: number];

const MAX_LINE = 400;
const NUMBER = /^[-+]?\d+(?:\.\d+)?(?:[eE][-+]\d+)?$/;
const CHINESE = /\p{Ideographic}/u;
/** The parts of speech of jieba, HanLP and the tag sets that they come from. */
const KNOWN_TAG = new RegExp(
  "^(?:[a-z]|[abdmnqrtvy]g|a[dln]|[bd]l|cc|df|eng|g[bcimp]|mq|n[bfhilmnrstxz]|nr(?:[12fjt]|fg)|nb[acp]|nh[dm]|" +
    "ni[cst]|nmc|nn[dt]|nsf|nt[chosu]|ntc[bfh]|q[tv]|r[ryz]|u[dgjlvz]|v[dfilnqx]|zg|per|loc|org)$",
);

/** Why a line is refused. */
class LineError extends Error {}

/** Reads a word on each line: jieba's `word [count] [part of speech]`, or HanLP's `word part-of-speech count …`. */
export function parseEntries(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const line = raw.trim().replaceAll("\u00a0", " ");
    try {
      return line === "" || line.startsWith("# ") ? [] : [entryOf(line)];
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      throw new SyntaxError(`Cannot parse the dictionary: line ${index + 1} ${error.message}`);
    }
  });
}

function entryOf(line: string): Entry {
  if (line.length > MAX_LINE) throw new LineError(`is over ${MAX_LINE} characters long; put one word on each line`);
  if (/[\0\ufffd]/.test(line)) throw new LineError("was decoded with the wrong encoding");
  if (hasCommaCells(line)) {
    throw new LineError(`(${show(line)}) needs only spaces or tabs before its count and part of speech`);
  }
  const [word, counts] = line.includes("\t") ? splitAtTab(line) : splitAtSpaces(line);
  if (/\p{Ideographic}\s+(?:\d+\s+)?\p{Ideographic}/u.test(word)) throw severalWords(line);
  if (counts.some((count) => count < 0)) throw new LineError(`(${show(line)}) has a negative count`);
  if (hasSlashTag(word)) throw new LineError(`(${show(line)}) needs a space, not a slash, before its part of speech`);
  const unquoted = word.replace(/^"(.*\S.*)"$/, "$1");
  return counts.length === 0 ? unquoted : [unquoted, counts.reduce((sum, count) => sum + count)];
}

/** Whether a line is a row of a CSV file, rather than a word with a comma, such as `1,3-丁二烯` or `Hello, world`. */
function hasCommaCells(line: string): boolean {
  const cells = line.split(/[,;|，；]/).map((cell) => cell.replaceAll('"', "").trim());
  if (cells.length === 1 || !/\p{L}/u.test(cells[0])) return false;
  const last = cells.at(-1)!;
  if (last === "" || NUMBER.test(last) || KNOWN_TAG.test(last) || NUMBER.test(cells[1])) return true;
  return CHINESE.test(cells[0]) && /^[\w ]+$/.test(last);
}

/** Whether a word is tagged as in a corpus, like `茶舍/nz`, rather than a unit such as `毫克/l` or `米/s`. */
function hasSlashTag(word: string): boolean {
  const tag = /\p{Ideographic}\/(n[a-z]*|v[a-z]*)$/u.exec(word)?.[1];
  return tag !== undefined && KNOWN_TAG.test(tag);
}

/** A tab shows where the word ends, so all that follows is counts and parts of speech. */
function splitAtTab(line: string): [word: string, counts: number[]] {
  const [first, ...cells] = line.split("\t");
  const rest = cells.join(" ").normalize("NFKC").replaceAll('"', "").trim().split(/\s+/);
  if (rest.some((cell) => /^[-+]?\d/.test(cell) && !NUMBER.test(cell))) {
    throw new LineError(`(${show(line)}) has a count that is not a plain number`);
  }
  const counts = rest.filter((cell) => NUMBER.test(cell)).map(Number);
  if (counts.length > 0) return [withoutHanlpTag(first.trim()), counts];
  if (rest.some((cell) => CHINESE.test(cell))) throw severalWords(line);
  return first.trim().includes(" ") ? splitAtSpaces(`${first} n`) : [first.trim(), []];
}

function withoutHanlpTag(text: string): string {
  const [head, last] = splitLast(text);
  return isTag(head, last) ? head : text;
}

/** A word may hold spaces, so the line is read from its end. */
function splitAtSpaces(line: string): [word: string, counts: number[]] {
  const [head, last] = splitLast(line);
  if (head === "") return [line, []];
  if (NUMBER.test(last)) return splitBeforeCount(head, Number(last), line);
  const [word, count] = splitLast(head);
  if (word !== "" && NUMBER.test(count) && /^[A-Za-z]\w*$/.test(last)) return [word, [Number(count)]];
  if (isTag(head, last) || (CHINESE.test(head) && /^[a-z][a-z_]*$/.test(last))) return [head, []];
  // jieba takes any lower-case ending for a part of speech. In `machine learning` it is plainly none.
  if (/^[a-z]+$/.test(last) && !/^[a-z -]+$/.test(head)) throw unclear(line, last);
  return [line, []];
}

/** `text` is a word, or else a word with HanLP's part of speech, and perhaps earlier pairs of one and a count. */
function splitBeforeCount(text: string, count: number, line: string): [word: string, counts: number[]] {
  const [head, last] = splitLast(text);
  if (!isTag(head, last)) {
    if (/\p{Ideographic}$/u.test(head) && /^[a-z]+$/.test(last)) throw unclear(line, last);
    return [text, [count]];
  }
  const [earlier, earlierCount] = splitLast(head);
  if (!NUMBER.test(earlierCount) || !isTag(...splitLast(earlier))) return [head, [count]];
  const [word, counts] = splitBeforeCount(earlier, Number(earlierCount), line);
  return [word, [...counts, count]];
}

/** Whether `last` is surely a part of speech after `word`, as it is not in `vitamin c` or `Windows NT`. */
function isTag(word: string, last: string): boolean {
  if (word === "") return false;
  if (CHINESE.test(word)) return KNOWN_TAG.test(/^[A-Z]{2,}$/.test(last) ? last.toLowerCase() : last);
  return KNOWN_TAG.test(last) && (last.length > 1 || last === "n" || last === "v");
}

function splitLast(text: string): [head: string, last: string] {
  const [last] = /\S*$/.exec(text)!;
  return [text.slice(0, text.length - last.length).trimEnd(), last];
}

function severalWords(line: string): LineError {
  return new LineError(`(${show(line)}) has several words; put one on each line`);
}

function unclear(line: string, ending: string): LineError {
  const advice = "write the word, then a count, then a part of speech";
  return new LineError(`(${show(line)}) leaves open whether ${show(ending)} is part of the word; ${advice}`);
}
