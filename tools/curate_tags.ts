import type { WordList } from "./curate_words.ts";

/** The part of speech of each word. */
export function curateTags(list: WordList): Map<string, string> {
  return new Map([...list].map(([word, { partOfSpeech }]) => [word, partOfSpeech.replace(/^nr.+/, "nr")]));
}
