// A quick scan for the places where some Latin words or numbers may be. It misses none, and may find others too.
import { classOf, HAN, SURROGATE } from "./characters.ts";
import { withoutAccents } from "./word_forms.ts";

/** The needles share the bits of one number, a bit for each letter. Each gets at least this many. */
const LEAST_LETTERS = 4;
const BITS = 32;
const ASCII = 128;
/** The letters that the stemmer can write in place of others, as in `happi`, `hope` from `hoping`, and `die`. */
const STEMMED_ENDING = /(?<=.)(?:le|ie|[eily])$/;

/** By unit of ASCII: all ones if it matches, and otherwise 0. The scan uses these in place of branches. */
function masksOf(pattern: RegExp): Int32Array {
  return Int32Array.from({ length: ASCII }, (_, unit) => pattern.test(String.fromCharCode(unit)) ? -1 : 0);
}

/** A term may have closed these up, as `wifi` does in `Wi-Fi`. */
const PUNCTUATION = masksOf(/[^a-z\d ]/i);
/** No term begins between two of these. */
const SMALL_LETTERS = masksOf(/[a-z]/);

const LATIN = 1;
const NOT_LATIN = 2;
/** By unit, filled as they are met. */
const likeness = new Uint8Array(0x10000);

/** Whether a unit outside ASCII can become a part of a term inside it, as é and ① do. */
function mayBecomeAscii(unit: number): boolean {
  if (likeness[unit] === 0) {
    const kind = classOf(unit);
    const hasAscii = kind !== HAN && /[a-z\d]/i.test(withoutAccents(String.fromCharCode(unit).normalize("NFKC")));
    likeness[unit] = hasAscii || kind === SURROGATE ? LATIN : NOT_LATIN;
  }
  return likeness[unit] === LATIN;
}

/** What the text of this ASCII term must begin with, apart from case and punctuation. */
export function needleOf(term: string): string {
  return term.toLowerCase().replace(/[^a-z\d]/g, "").replace(STEMMED_ENDING, "");
}

/** Seeks several needles at once by the shift-and method: each bit of the state is one letter of one needle. */
export class Needles {
  /** By unit: the letters that it is. */
  readonly #letters = new Int32Array(ASCII);
  #firsts = 0;
  #lasts = 0;

  /** With more needles than fit, some share their bits, and so find more places than they need. */
  constructor(needles: readonly string[]) {
    const room = Math.max(LEAST_LETTERS, Math.floor(BITS / needles.length));
    needles.forEach((whole, i) => {
      const needle = whole.slice(0, room);
      const first = room * (i % Math.floor(BITS / room) + 1) - needle.length;
      const capitals = needle.toUpperCase();
      for (let at = 0; at < needle.length; at++) {
        this.#letters[needle.charCodeAt(at)] |= 1 << (first + at);
        this.#letters[capitals.charCodeAt(at)] |= 1 << (first + at);
      }
      this.#firsts |= 1 << first;
      this.#lasts |= 1 << (first + needle.length - 1);
    });
  }

  /** The next place from `from` on where a needle may end, or −1. */
  next(text: string, from: number): number {
    const letters = this.#letters;
    const firsts = this.#firsts;
    const lasts = this.#lasts;
    const punctuation = PUNCTUATION;
    const smallLetters = SMALL_LETTERS;
    let matched = 0;
    let wasSmall = 0;
    for (let at = from; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit >= ASCII) {
        if (mayBecomeAscii(unit)) return at;
        wasSmall = 0;
        continue;
      }
      const isSmall = smallLetters[unit];
      const begun = firsts & ~(wasSmall & isSmall);
      const advanced = ((matched << 1) | begun) & letters[unit];
      matched = advanced | (matched & punctuation[unit]);
      wasSmall = isSmall;
      if ((matched & lasts) !== 0) return at;
    }
    return -1;
  }
}
