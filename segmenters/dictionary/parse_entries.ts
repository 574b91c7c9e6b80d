import { show } from "../../core/options.ts";
import { type Entry, entryWith } from "./entries.ts";

/** The columns of a line. HanLP gives a word several parts of speech, each with its count. */
interface Columns {
  readonly word: string;
  readonly counts: readonly number[];
  readonly tags: readonly string[];
}

const MAX_LINE = 400;
const NUMBER = /^[-+]?\d+(?:\.\d+)?(?:[eE][-+]\d+)?$/;
const CHINESE = /\p{Ideographic}/u;
/** Chinese on both sides of a space, perhaps with a count between. */
const SEVERAL_WORDS = /\p{Ideographic}\s+(?:\d+\s+)?\p{Ideographic}/u;
const ANY_TAG = /^[A-Za-z]\w*$/;
/** The parts of speech of jieba, HanLP and the tag sets that they come from. */
const KNOWN_TAG = new RegExp(
  "^(?:[a-z]|[abdmnqrtvy]g|a[dln]|[bd]l|cc|df|eng|g[bcimp]|mq|n[bfhilmnrstxz]|nr(?:[12fjt]|fg)|nb[acp]|nh[dm]|" +
    "ni[cst]|nmc|nn[dt]|nsf|nt[chosu]|ntc[bfh]|q[tv]|r[ryz]|u[dgjlvz]|v[dfilnqx]|zg|per|loc|org)$",
);

/** Why a line is refused. */
class LineError extends Error {}

/**
 * Reads a word on each line: jieba's `word [count] [part of speech]`, HanLP's `word part-of-speech count …`, or the
 * same columns with commas between them.
 */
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
  const { word, counts, tags } = columnsOf(line);
  if (SEVERAL_WORDS.test(word)) throw severalWords(line);
  if (counts.some((count) => count < 0)) throw new LineError(`(${show(line)}) has a negative count`);
  if (hasSlashTag(word)) throw new LineError(`(${show(line)}) needs a space, not a slash, before its part of speech`);
  const unquoted = word.replace(/^"(.*\S.*)"$/, "$1");
  const count = counts.length === 0 ? undefined : counts.reduce((sum, count) => sum + count);
  const commonestTag = tags[counts.indexOf(Math.max(...counts))] ?? tags[0];
  return entryWith(unquoted, count, commonestTag);
}

function columnsOf(line: string): Columns {
  if (hasCommaCells(line)) return splitAtCommas(line);
  return line.includes("\t") ? splitAtTab(line) : splitAtSpaces(line);
}

/** A row of a CSV file is read only if its other cells are plainly one count and one part of speech, or fewer. */
function splitAtCommas(line: string): Columns {
  const [word, ...cells] = line.split(",").map((cell) => cell.trim());
  const rest = cells.map((cell) => cell.replace(/^"(.*)"$/, "$1")).filter((cell) => cell !== "");
  const counts = rest.filter((cell) => NUMBER.test(cell)).map(Number);
  const tags = rest.filter((cell) => isTag(word, cell));
  const isPlain = counts.length <= 1 && tags.length <= 1 && counts.length + tags.length === rest.length;
  // In `茶叶 1,000` the comma is inside the count.
  const isWholeCell = /^(?:"[^"]+"|[^"\t;|，；]+)$/.test(word) && !/\s\d+$/.test(word);
  if (isPlain && isWholeCell) return { word, counts, tags };
  throw new LineError(`(${show(line)}) needs only spaces or tabs before its count and part of speech`);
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
function splitAtTab(line: string): Columns {
  const [first, ...cells] = line.split("\t");
  const rest = cells.join(" ").normalize("NFKC").replaceAll('"', "").trim().split(/\s+/);
  if (rest.some((cell) => /^[-+]?\d/.test(cell) && !NUMBER.test(cell))) {
    throw new LineError(`(${show(line)}) has a count that is not a plain number`);
  }
  const word = first.trim();
  const counts = rest.filter((cell) => NUMBER.test(cell)).map(Number);
  const tags = rest.filter((cell) => ANY_TAG.test(cell));
  if (counts.length > 0) {
    const [head, last] = splitLast(word);
    return isTag(head, last) ? { word: head, counts, tags: [last, ...tags] } : { word, counts, tags };
  }
  if (rest.some((cell) => CHINESE.test(cell))) throw severalWords(line);
  // A count may still stand before the tab. With a part of speech after it, it is read as in jieba's form.
  return word.includes(" ") ? { ...splitAtSpaces(`${word} n`), tags } : { word, counts, tags };
}

/** A word may hold spaces, so the line is read from its end. */
function splitAtSpaces(line: string): Columns {
  const [head, last] = splitLast(line);
  if (head === "") return { word: line, counts: [], tags: [] };
  if (NUMBER.test(last)) return splitBeforeCount(head, Number(last), line);
  const [word, count] = splitLast(head);
  if (word !== "" && NUMBER.test(count) && ANY_TAG.test(last)) return { word, counts: [Number(count)], tags: [last] };
  const endsInTag = isTag(head, last) || (CHINESE.test(head) && /^[a-z][a-z_]*$/.test(last));
  if (endsInTag) return { word: head, counts: [], tags: [last] };
  // jieba takes any lower-case ending for a part of speech. In `machine learning` it is plainly none.
  if (/^[a-z]+$/.test(last) && !/^[a-z -]+$/.test(head)) throw unclear(line, last);
  return { word: line, counts: [], tags: [] };
}

/** `text` is a word, or else a word with HanLP's part of speech, and perhaps earlier pairs of one and a count. */
function splitBeforeCount(text: string, count: number, line: string): Columns {
  const [head, last] = splitLast(text);
  if (!isTag(head, last)) {
    if (/\p{Ideographic}$/u.test(head) && /^[a-z]+$/.test(last)) throw unclear(line, last);
    return { word: text, counts: [count], tags: [] };
  }
  const [earlier, earlierCount] = splitLast(head);
  const hasEarlierPair = NUMBER.test(earlierCount) && isTag(...splitLast(earlier));
  if (!hasEarlierPair) return { word: head, counts: [count], tags: [last] };
  const { word, counts, tags } = splitBeforeCount(earlier, Number(earlierCount), line);
  return { word, counts: [...counts, count], tags: [...tags, last] };
}

/** Whether `last` is surely a part of speech after `word`, as it is not in `vitamin c` or `Windows NT`. */
function isTag(word: string, last: string): boolean {
  if (word === "") return false;
  if (CHINESE.test(word)) {
    const isInCapitals = /^[A-Z]{2,}$/.test(last);
    return KNOWN_TAG.test(isInCapitals ? last.toLowerCase() : last);
  }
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
