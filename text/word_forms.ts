// The forms of one word that are compared.
import { stem } from "npm:porter2@2.0.0";
import type { TermOptions } from "./term_options.ts";

/** Letters whose marks Unicode does not take apart, and the one Russian letter whose mark is optional. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ё: "е",
  Ł: "L",
  Ø: "O",
  Đ: "D",
  Ð: "D",
  Ħ: "H",
  ẞ: "SS",
  Æ: "AE",
  Œ: "OE",
  Þ: "TH",
  Ё: "Е",
};
const MARKED_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");
/** In other scripts a mark makes another letter. */
const ACCENTS = /(?<=[a-zA-Z\p{sc=Greek}])\p{Mn}+/gu;
const NOT_ASCII = /[^ -~]/;

/** A word with its accents still on. The fold table has done what it can already. */
export function spellingOf(word: string, options: Required<TermOptions>): string {
  if (options.width && NOT_ASCII.test(word)) word = word.normalize("NFKC").replaceAll("’", "'");
  return options.case ? word.toLowerCase() : word;
}

/** A word in the form that is compared, short of stemming. */
export function normalizeWord(word: string, options: Required<TermOptions>): string {
  const spelling = spellingOf(word, options);
  return options.accents && NOT_ASCII.test(spelling) ? withoutAccents(spelling) : spelling;
}

export function withoutAccents(word: string): string {
  const plain = word.replace(MARKED_LETTER, (letter) => PLAIN_LETTERS[letter]);
  return plain.normalize("NFD").replace(ACCENTS, "").normalize();
}

export function stemOf(word: string, options: Required<TermOptions>): string {
  return options.stem && /^[a-z][a-z']+$/.test(word) ? stem(word) : word;
}

/** Only its letters and digits, so that `Wi-Fi` is `WiFi`. */
export function closedUp(text: string): string {
  return text.replace(/[^\p{L}\p{N}\p{M}]+/gu, "");
}
