// A quick search for the places where some Latin words or numbers may be. It misses none, and may find others too.

/** The letters that the stemmer can write in place of others, as in `happi`, `hope` from `hoping`, and `die`. */
const STEMMED_ENDING = /(?<=.)(?:le|ie|[eily])$/;
/** More letters would hardly rule out more places. */
const LONGEST_NEEDLE = 6;
/** A term may have closed these up, as `wifi` does in `Wi-Fi`. */
const PUNCTUATION = String.raw`[^a-zA-Z\d ]*`;
/** No term begins between two small letters. */
const AT_A_BEGINNING = "(?<![a-z]{2})";
/** Any of these might become a letter or a digit, as é and ① do: all but ASCII, Chinese, and their punctuation. */
const UNUSUAL = String.raw`[^\0-\x7f\u2010-\u2026\u3000-\u30ff\u4e00-\u9fff！（），：；？]`;

/** What the text of this ASCII term must begin with, apart from case and punctuation. */
export function needleOf(term: string): string {
  return term.toLowerCase().replace(/[^a-z\d]/g, "").replace(STEMMED_ENDING, "").slice(0, LONGEST_NEEDLE);
}

/** Matches wherever one of the needles may begin. */
export function patternOf(needles: readonly string[]): RegExp {
  return new RegExp([...needles.map(sourceOf), UNUSUAL].join("|"), "g");
}

function sourceOf(needle: string): string {
  const [first, ...others] = Array.from(needle, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const rest = others.map((letter) => PUNCTUATION + letter).join("");
  return first + AT_A_BEGINNING + rest;
}
