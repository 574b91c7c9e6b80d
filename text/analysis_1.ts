// The terms of a token under the first version of the analysis. An index that has no text to cut again still holds
// these, so it goes on making them, for its queries and for new documents. Never change this file.
import { IN_SEQUENCE, SPELLING, STOP_WORD, SUB_WORD, WORD } from "./term.ts";
import type { TermOptions } from "./term_options.ts";
import type { TokenTerm } from "./token_terms.ts";
import { stemOf } from "./word_forms.ts";

const ALPHANUMERIC = String.raw`[[\p{L}\p{N}\p{M}]--[\p{Ideographic}々\ufe00-\ufe0f]]`;
/** A Chinese stretch, a word or number, or an emoji. */
const PART = new RegExp(
  String.raw`([\p{Ideographic}々]+)|` +
    String.raw`${ALPHANUMERIC}+(?:(?:(?<=\p{L})['’](?=\p{L})|(?<=\d)(?:\.(?=\d)|,(?=\d{3}(?!\d))))${ALPHANUMERIC}+)*` +
    String.raw`(?:(?<=[a-zA-Z])\+\+|(?<=\b[a-zA-Z])#)?|\p{RI}{2}|\p{ExtPict}`,
  "gv",
);
const LETTERS_OR_DIGITS = /\p{L}{2,}|\d+/gu;
const MIXED = /\p{L}\d|\d\p{L}|\.\d+\./u;

/** A word in the form that is compared, short of stemming. The fold table has done what it can already. */
export function normalizeWord(word: string, options: Required<TermOptions>): string {
  if (/[^ -~]/.test(word)) {
    if (options.width) word = word.normalize("NFKC").replaceAll("’", "'");
    if (options.case) word = word.toLowerCase();
    if (options.accents) word = word.normalize("NFD").replace(/(?<=[a-zA-Z])\p{Mn}+/gu, "").normalize();
  }
  return word;
}

/** The terms of a folded token. */
export function termsOfToken(token: string, options: Required<TermOptions>, stopWords: Set<string>): TokenTerm[] {
  const terms: TokenTerm[] = [];
  const addWord = (written: string, start: number, sequence: number) => {
    const end = start + written.length;
    const word = normalizeWord(options.punctuation ? written.replace(/(?<=\d),(?=\d)/g, "") : written, options);
    if (stopWords.has(word)) return terms.push({ text: word, role: STOP_WORD | sequence, start, end });
    const text = stemOf(word, options);
    terms.push({ text, role: WORD | sequence, start, end });
    if (text !== word) terms.push({ text: word, role: SPELLING, start, end });
  };

  const parts = [...token.matchAll(PART)];
  if (parts.length === 0) {
    if (!options.punctuation) addWord(token, 0, IN_SEQUENCE);
    return terms;
  }
  const start = options.punctuation ? parts[0].index : 0;
  const whole = options.punctuation ? token.slice(start, parts.at(-1)!.index + parts.at(-1)![0].length) : token;
  if (!options.subWords || stopWords.has(whole)) {
    addWord(whole, start, IN_SEQUENCE);
    return terms;
  }
  if (parts.some(([, chinese]) => chinese)) addWord(whole, start, 0);
  else if (whole !== parts[0][0]) {
    terms.push({ text: normalizeWord(whole, options), role: SUB_WORD, start, end: start + whole.length });
  }
  // A part is an ordinary word, so that `boundary-layer` and `boundary layer` find each other.
  for (const { 0: part, 1: chinese, index } of parts) {
    if (chinese) continue;
    addWord(part, index, IN_SEQUENCE);
    if (!MIXED.test(part)) continue;
    for (const piece of part.matchAll(LETTERS_OR_DIGITS)) addWord(piece[0], index + piece.index, 0);
  }
  return terms;
}
