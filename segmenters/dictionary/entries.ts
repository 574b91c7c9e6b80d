// The forms in which a user gives words, and their checks.
import { checkValue, numberIn, type Rule, rule } from "../../core/options.ts";

/** A word, or a word with its count, its part of speech or both. */
export type Entry = string | readonly [word: string, count?: number, tag?: string];

/** An entry in its long form. */
export type Columns = readonly [word: string, count?: number, tag?: string];

/** The longest word that a dictionary takes, in UTF-16 units. */
export const MAX_WORD_LENGTH = 255;

export const WORD: Rule = rule(
  `a string of 1 to ${MAX_WORD_LENGTH} characters`,
  (value) => typeof value === "string" && value.trim() !== "" && value.length <= MAX_WORD_LENGTH,
);
const COUNT = numberIn(0, Number.MAX_SAFE_INTEGER);
const TAG = rule('a name without spaces, such as "nz"', (value) => typeof value === "string" && /^\S+$/.test(value));
const LIST = rule("a list of words", (value) => typeof value === "object" && Symbol.iterator in Object(value));

export function columnsOf(entry: Entry): Columns {
  return Array.isArray(entry) ? entry as Columns : [entry as string];
}

/** The shortest entry that says this much. */
export function entryWith(word: string, count: number | undefined, tag: string | undefined): Entry {
  if (tag !== undefined) return [word, count, tag];
  return count === undefined ? word : [word, count];
}

/** The entries in their long form. Throws at the first that is not valid. */
export function checkedEntries(entries: Iterable<Entry>): Columns[] {
  checkValue("read a dictionary", "its entries", entries, LIST);
  return Array.from(entries, (entry) => {
    const [word, count, tag] = columnsOf(entry);
    checkValue("add a word", "it", word, WORD);
    if (count !== undefined) checkValue(`add the word "${word}"`, "its count", count, COUNT);
    if (tag !== undefined) checkValue(`add the word "${word}"`, "its part of speech", tag, TAG);
    return [word, count, tag];
  });
}
