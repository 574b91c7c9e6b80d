/** An atom begins a word, continues it, ends it, or is a word by itself. */
export const BEGIN = 0;
export const MIDDLE = 1;
export const END = 2;
export const SINGLE = 3;
/** The number of tags. */
export const TAGS = 4;

/** What is settled of the joint before an atom. */
export const FREE = 0;
export const CUT = 1;
export const JOINED = 2;

/** The tag of an atom, by whether a word opens before it and whether one closes after it. */
export function tagFor(opens: boolean, closes: boolean): number {
  if (opens) return closes ? SINGLE : BEGIN;
  return closes ? END : MIDDLE;
}

export function closesWord(tag: number): boolean {
  return tag >= END;
}
