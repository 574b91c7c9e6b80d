// The terms of any token that is not plain Chinese: English words, numbers, identifiers, addresses and mixtures.
//
// Each word is one term, which mining counts. Whatever else should find it is a variant, which only search reads: its
// pieces, its spelling without punctuation, a number without idle zeros.
import { BEFORE_PUNCTUATION, LEADING_SIGNS, TRAILING_SIGN } from "./signs.ts";
import { BROADER, IN_SEQUENCE, NEGATION, SPELLING, STOP_WORD, SUB_WORD, VARIANT, WORD } from "./term.ts";
import type { TermOptions } from "./term_options.ts";
import { closedUp, normalizeWord, spellingOf, stemOf } from "./word_forms.ts";

/** A term, and the part of its token that it came from. */
export interface TokenTerm {
  text: string;
  role: number;
  start: number;
  end: number;
}

/** Some text of a token, and where it begins there. */
interface Stretch {
  readonly text: string;
  readonly start: number;
}

/** Scripts that are found by characters and pairs. Each run of one is a word. */
const UNSPACED = String.raw`[\p{Ideographic}々]+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|\p{sc=Hangul}+`;
const ALPHANUMERIC = String
  .raw`[[\p{L}\p{N}\p{M}]--[\p{Ideographic}々\p{sc=Katakana}ー\p{sc=Hiragana}\p{sc=Hangul}\ufe00-\ufe0f]]`;
/** A word or a number, with any apostrophe, decimal point or `++`. */
const PART =
  String.raw`${ALPHANUMERIC}+(?:(?:(?<=\p{L})['’](?=\p{L})|(?<=\d)(?:\.(?=\d)|,(?=\d{3}(?!\d))))${ALPHANUMERIC}+)*` +
  String.raw`(?:(?<=[a-zA-Z])\+\+|(?<=\b[a-zA-Z])#)?`;
const PARTS = new RegExp(PART, "gv");
/** Parts that are joined by `.`, `-`, `&`, underscores, or a colon between digits. */
const COMPOUND = String.raw`${PART}(?:(?:[.\-&]|_+|(?<=\d):(?=\d))${PART})*`;
/** A run without spaces, a flag or an emoji, which are captured, or else a compound. */
const RUNS = new RegExp(String.raw`(${UNSPACED}|\p{RI}{2}|\p{ExtPict})|${COMPOUND}`, "gv");
const PLAIN_WORD = /^(?:[A-Z]?[a-z]+|[a-z]+'[st])$/;
/** One letter is a piece only as the unit that ends `100W`. */
const LETTERS_OR_NUMBER = /[\p{L}\p{M}]{2,}|\d+(?:[.,]\d+)*|(?<=^[\d.,]{1,12})\p{L}$/gu;
/** `URLs`, `XML` or `Request`. */
const HUMPS = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+/gu;
/** What gives away a URL or an e-mail address. */
const ADDRESS = /:\/\/|^www\.|\w@\w|\w\.(?:com|org|edu|gov|cn)\b/i;
const NEGATIONS = /^(?:no|not|nor|never|neither|without|cannot|.+n't)$/i;
const DOTTED_DATE = /^[12]\d{3}\.[01]?\d\.[0-3]?\d$/;
/** The zeros of `09` and `39.00`. */
const IDLE_ZEROS = /^0+(?=\d+$)|\.(?<=^\d+\.)0+$/;
/** The 12.5 of `12.50`, and the first two and the first three numbers of a longer version or an IP address. */
const BROADER_NUMBERS = [/^\d+\.\d*[1-9](?=0+$)/, /^\d+\.\d+(?=\.)/, /^\d+\.\d+\.\d+(?=\.)/];
/** The longest word of a dictionary that mixes scripts, as 卡拉OK does. */
const LONGEST_MIXED = 6;
/** Fewer digits than a telephone number has would run together into another number. */
const LEAST_JOINED_DIGITS = 7;

function stretchesOf({ text, start }: Stretch, pattern: RegExp): Stretch[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], start: start + match.index }));
}

/** The terms of a token whose width and script are folded, but not its case. */
export function termsOfToken(
  token: string,
  options: Required<TermOptions>,
  stopWords: ReadonlySet<string>,
): TokenTerm[] {
  const reader = new TokenReader(token, options, stopWords);
  if (PLAIN_WORD.test(token)) reader.addWord({ text: token, start: 0 }, IN_SEQUENCE);
  else reader.read();
  return reader.terms;
}

class TokenReader {
  readonly terms: TokenTerm[] = [];
  readonly #token: string;
  readonly #options: Required<TermOptions>;
  readonly #stopWords: ReadonlySet<string>;

  constructor(token: string, options: Required<TermOptions>, stopWords: ReadonlySet<string>) {
    this.#token = token;
    this.#options = options;
    this.#stopWords = stopWords;
  }

  read(): void {
    const token = this.#token;
    const { punctuation, subWords } = this.#options;
    const runs = [...token.matchAll(RUNS)];
    if (runs.length === 0) {
      if (!punctuation) this.addWord({ text: token, start: 0 }, IN_SEQUENCE);
      return;
    }
    const start = punctuation ? runs[0].index : 0;
    const last = runs.at(-1)!;
    const end = punctuation ? last.index + last[0].length : token.length;
    const whole = { text: token.slice(start, end), start };
    if (!subWords) return this.addWord(whole, IN_SEQUENCE);
    if (this.#isStopWord(whole.text)) {
      this.addWord(whole, IN_SEQUENCE);
      return this.#addSigned(whole);
    }
    this.#addRuns(whole, runs);
  }

  #addRuns(whole: Stretch, runs: readonly RegExpExecArray[]): void {
    const { punctuation } = this.#options;
    const isMixedWord = runs.length > 1 && whole.text.length <= LONGEST_MIXED &&
      /^[\p{Ideographic}\w]+$/u.test(whole.text);
    const isAddress = ADDRESS.test(whole.text);
    if (isMixedWord) this.addWord(whole, 0);
    else if (isAddress || (!punctuation && whole.text !== runs[0][0])) this.#addWhole(whole);
    for (const { 0: text, 1: unspaced, index } of runs) {
      const run = { text, start: index };
      if (isAddress && !unspaced) this.#addParts(stretchesOf(run, PARTS), 0);
      else if (!unspaced) this.#addCompound(run, isMixedWord ? VARIANT : 0);
      // Its characters are the links of the sequence.
      else if (!isMixedWord) this.addWord(run, /\p{L}|\p{Ideographic}/u.test(text) ? 0 : IN_SEQUENCE);
    }
  }

  /** Adds a word or a stop word, with its spelling if that differs. */
  addWord(stretch: Stretch, flags: number): void {
    const options = this.#options;
    const written = options.punctuation ? stretch.text.replace(/(?<=\d),(?=\d)/g, "") : stretch.text;
    const word = normalizeWord(written, options);
    if (!this.#stopWords.has(word)) return this.#addStem(stretch, written, flags);
    this.#add(stretch, word, STOP_WORD | flags);
    // IT, US and CAN are names, and a negation changes what a text says.
    if (/^[A-Z]{2,4}$/.test(written)) this.#add(stretch, word, WORD | VARIANT);
    if (NEGATIONS.test(word)) this.#add(stretch, NEGATION, SUB_WORD | VARIANT);
  }

  #addStem(stretch: Stretch, written: string, flags: number): void {
    const spelling = spellingOf(written, this.#options);
    const stem = stemOf(normalizeWord(spelling, this.#options), this.#options);
    this.#add(stretch, stem, WORD | flags);
    if (stem !== spelling) this.#add(stretch, spelling, SPELLING | (flags & VARIANT));
  }

  #addCompound(compound: Stretch, flags: number): void {
    const parts = stretchesOf(compound, PARTS);
    if (parts.length === 1 || this.#isStopWord(compound.text)) this.#addParts([compound], flags);
    else if (this.#isProse(compound.text, parts)) {
      this.#addParts(parts, flags);
      this.#addWhole(compound);
    } else {
      this.addWord(compound, flags);
      this.#addParts(parts, VARIANT);
      this.#addPairs(parts);
      this.#addExtension(parts.at(-1)!);
    }
    if (parts.length > 1 || /['’](?!s$)/i.test(compound.text)) this.#addClosed(compound);
    this.#addSigned(compound);
  }

  /** Whether its parts are the words, as in `boundary-layer` or a sentence with no space after it, and not `Wi-Fi`. */
  #isProse(compound: string, parts: readonly Stretch[]): boolean {
    const arePlain = parts.every(({ text }) => PLAIN_WORD.test(text) && (text.length > 2 || this.#isStopWord(text)));
    return arePlain && !/[_&]|\.[a-z]/.test(compound);
  }

  #addParts(parts: readonly Stretch[], flags: number): void {
    for (const part of parts) {
      if (/^\d[\d.,]*$/.test(part.text)) {
        this.#addNumber(part, flags | IN_SEQUENCE);
        continue;
      }
      this.addWord(part, flags | IN_SEQUENCE);
      if (!PLAIN_WORD.test(part.text) && !this.#isStopWord(part.text)) this.#addPieces(part);
    }
  }

  /** The pieces of `USB3.0`, `L'Oréal` or `SocketTimeoutException`. */
  #addPieces(part: Stretch): void {
    // The stem of a possessive is its word already.
    const bare = { text: part.text.replace(/['’]s$/i, ""), start: part.start };
    for (const piece of stretchesOf(bare, LETTERS_OR_NUMBER)) {
      if (/^\d/.test(piece.text)) {
        this.#addNumber(piece, VARIANT);
        continue;
      }
      if (piece.text !== bare.text) this.addWord(piece, VARIANT);
      const humps = stretchesOf(piece, HUMPS);
      if (humps.length > 1) this.#addHumps(humps.filter(({ text }) => text.length > 1));
    }
  }

  #addHumps(humps: readonly Stretch[]): void {
    for (const hump of humps) this.addWord(hump, VARIANT);
    this.#addPairs(humps);
  }

  /** `setKeepAlive` and `set_keep_alive` also hold `keepalive`. Numbers and initials would run into something else. */
  #addPairs(pieces: readonly Stretch[]): void {
    for (let i = 1; i < pieces.length && pieces.length > 2; i++) {
      const { start } = pieces[i - 1];
      const pair = { text: this.#token.slice(start, pieces[i].start + pieces[i].text.length), start };
      const closed = closedUp(pair.text);
      if (closed.length > 2 && /^\p{L}/u.test(closed)) this.#addStem(pair, closed, VARIANT | BROADER);
    }
  }

  /** `ASP.NET` also holds `.NET`. */
  #addExtension({ text, start }: Stretch): void {
    if (this.#token[start - 1] !== "." || !/^[a-z]{2}/i.test(text)) return;
    const signed = { text: `.${text}`, start: start - 1 };
    this.#add(signed, normalizeWord(signed.text, this.#options), SUB_WORD | VARIANT);
  }

  /** `09` is 9 and `39.00` is 39. `12.50` is found by 12.5, and `3.12.4` by 3.12. */
  #addNumber(number: Stretch, flags: number): void {
    const written = this.#options.punctuation ? number.text.replaceAll(",", "") : number.text;
    const shortest = written.replace(IDLE_ZEROS, "");
    if (shortest === written) this.#add(number, written, WORD | flags);
    else {
      this.#add(number, written, WORD | (flags & VARIANT ? VARIANT | BROADER : 0));
      this.#add(number, shortest, WORD | flags | VARIANT);
    }
    for (const pattern of BROADER_NUMBERS) {
      const broader = pattern.exec(written)?.[0];
      if (broader !== undefined) this.#add(number, broader, WORD | VARIANT | BROADER);
    }
    if (!DOTTED_DATE.test(written)) return;
    for (const piece of stretchesOf(number, /\d+/g)) this.#addNumber(piece, VARIANT);
  }

  #addWhole(whole: Stretch): void {
    this.#add(whole, normalizeWord(whole.text, this.#options), SUB_WORD);
  }

  #addClosed(compound: Stretch): void {
    const closed = closedUp(compound.text);
    const isShortNumber = /^\d+$/.test(closed) && closed.length < LEAST_JOINED_DIGITS;
    if (!isShortNumber && !this.#isStopWord(compound.text)) this.#addStem(compound, closed, VARIANT);
  }

  #addSigned({ text, start }: Stretch): void {
    const token = this.#token;
    const end = start + text.length;
    const isLed = start > 0 && LEADING_SIGNS.includes(token[start - 1]) &&
      !BEFORE_PUNCTUATION.test(token[start - 2] ?? "");
    const isTrailed = token[end] === TRAILING_SIGN && !/[\w+]/.test(token[end + 1] ?? "");
    if (!(isLed || isTrailed) || !/^[a-z]/i.test(text)) return;
    const from = isLed ? start - 1 : start;
    const signed = { text: token.slice(from, isTrailed ? end + 1 : end), start: from };
    this.#add(signed, normalizeWord(signed.text, this.#options), SUB_WORD | VARIANT);
  }

  #isStopWord(text: string): boolean {
    return this.#stopWords.has(normalizeWord(text, this.#options));
  }

  #add({ text: written, start }: Stretch, text: string, role: number): void {
    this.terms.push({ text, role, start, end: start + written.length });
  }
}
