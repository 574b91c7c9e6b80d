// Finds the documents whose title a query is, or nearly is.
import { partsOfHeading } from "../../text/headings.ts";
import { HEADING, keyOf, type TermKey, textOf } from "../../text/term.ts";
import { type IndexReader, Postings } from "../index/reader.ts";
import { unite } from "./unite.ts";

// What a title is worth, beside 1 for a page's own title typed as it stands. These multiply.

export const FOR_SECTION = 0.7;
/** For one that begins with the query: from a small part of it, to nearly all. */
export const LEAST_FOR_BEGINNING = 0.5;
const MOST_FOR_BEGINNING = 0.85;
export const FOR_SWAP = 0.75;
/** For `nextTick()`, where the query is `nextTick`. */
export const FOR_UNTYPED_SIGNS = 0.9;
/** For `Props`, where the query is `$props`. */
export const FOR_OTHER_SIGNS = 0.6;

/** A query that begins more titles says nothing about which is meant. */
const MOST_TITLES = 200;
const LONGEST_SWAPPED_TITLE = 80;

export interface Latitude {
  readonly mayBegin: boolean;
  readonly maySwap: boolean;
  /** What else it may mean, if no title is like it: itself with a typo mended, or in pinyin. */
  otherwise(): readonly string[];
}

/** Each such document, with its worth in place of a count. `heading` is the query as a title's term. */
export function titledLike(heading: string, index: IndexReader, latitude: Latitude): Postings {
  const titles = titlesLike(heading, index, latitude, 1);
  for (const other of titles.size === 0 && latitude.maySwap ? latitude.otherwise() : []) {
    for (const [key, worth] of titlesLike(other, index, { ...latitude, maySwap: false }, FOR_SWAP)) {
      titles.set(key, Math.max(worth, titles.get(key) ?? 0));
    }
  }
  // The index counts a page's own title twice, and a section's once.
  const scope = { fields: "all" as const, variants: true, worth: index.fields.map(() => 1) };
  return unite(index, titles, scope, new Postings(), (count) => count > 1 ? 1 : FOR_SECTION);
}

function titlesLike(
  heading: string,
  index: IndexReader,
  { mayBegin, maySwap }: Latitude,
  worth: number,
): Map<TermKey, number> {
  const { letters, signs } = partsOfHeading(heading);
  let keys = (mayBegin ? keysFrom(letters, index) : undefined) ?? keysOf(letters, index);
  if (keys.length === 0 && maySwap) keys = swapsOf(letters).flatMap((swapped) => keysOf(swapped, index));
  return new Map(keys.map((key) => {
    const title = partsOfHeading(textOf(key));
    return [key, worth * worthOfLetters(letters, title.letters) * worthOfSigns(signs, title.signs)];
  }));
}

function worthOfLetters(typed: string, title: string): number {
  if (typed.length === title.length) return typed === title ? 1 : FOR_SWAP;
  return LEAST_FOR_BEGINNING + (MOST_FOR_BEGINNING - LEAST_FOR_BEGINNING) * typed.length / title.length;
}

function worthOfSigns(typed: string, title: string): number {
  if (typed === title) return 1;
  return title.startsWith(typed) ? FOR_UNTYPED_SIGNS : FOR_OTHER_SIGNS;
}

/** The titles with these letters, whatever their signs. */
function keysOf(letters: string, index: IndexReader): TermKey[] {
  const plain = keyOf(HEADING, letters);
  return [...index.has(plain) ? [plain] : [], ...keysFrom(`${letters} `, index) ?? []];
}

/** The titles that begin so, unless they are too many. */
function keysFrom(start: string, index: IndexReader): TermKey[] | undefined {
  const keys: TermKey[] = [];
  for (const { key } of index.terms(keyOf(HEADING, start))) {
    if (index.living === index.slots || index.has(key)) keys.push(key);
    if (keys.length > MOST_TITLES) return undefined;
  }
  return keys;
}

/** A text with each two neighbours swapped. Two characters alone would make another word, and digits another number. */
export function swapsOf(text: string): string[] {
  if (text.length <= 2 || text.length > LONGEST_SWAPPED_TITLE) return [];
  const swaps: string[] = [];
  for (let i = 1; i < text.length; i++) {
    const swapped = text[i] + text[i - 1];
    if (!/^\d\d$/.test(swapped)) swaps.push(text.slice(0, i - 1) + swapped + text.slice(i + 1));
  }
  return swaps;
}
