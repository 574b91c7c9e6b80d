// An atom is a stretch of text that no method may cut: a number, a Latin word, a URL, an e-mail address, an emoji,
// a run of white space, or else one character.
import * as characters from "../text/characters.ts";

// Local copies, which V8 compiles into the loops.
const { classAt, classOf, DIGIT, LETTER, MARK, PICTURE, SPACE, widthAt } = characters;

const URL = /(?:[a-z][a-z0-9+]{1,15}:\/\/|www\.)[\w\-.~:/?#[\]@!$&'()*+,;=%]*[\w\-~/#=&%+)]/iy;
// Its repeats are bounded, so that trying it at every word stays linear.
const EMAIL = /[\w.+\-]{1,64}@[a-z0-9\-]{1,63}(?:\.[a-z0-9\-]{1,63}){1,8}/iy;
const EMOJI =
  /\p{Regional_Indicator}\p{Regional_Indicator}|.[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*(?:\u200d\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*){0,16}/uy;

const SPACE_BAR = 0x20;

/** Where the atom that begins at `start` ends. */
export function atomEnd(text: string, start: number): number {
  const kind = classAt(text, start);
  if (kind === LETTER || kind === DIGIT) return wordEnd(text, start);
  if (kind === SPACE) return spaceEnd(text, start);
  if (kind === PICTURE) return matchEnd(EMOJI, text, start);
  return start + widthAt(text, start);
}

function spaceEnd(text: string, start: number): number {
  let end = start + 1;
  while (end < text.length && classOf(text.charCodeAt(end)) === SPACE) end++;
  return end;
}

/** Where a match from `start` ends, or 0 if there is none. */
function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The class at `index`, or 0 past the end. */
function classWithin(text: string, index: number): number {
  return index < text.length ? classAt(text, index) : 0;
}

function isAlphanumeric(kind: number): boolean {
  return kind >= LETTER && kind <= MARK;
}

/** Where the Latin word, number or address that begins at `start` ends. */
function wordEnd(text: string, start: number): number {
  let end = start;
  while (true) {
    end = alphanumericEnd(text, end);
    if (end === text.length || surelyEndsWord(text.charCodeAt(end))) return end;
    const address = addressEnd(text, start, end);
    if (address > end) return address;
    if (!isInnerPunctuation(text, end)) return end + suffixLength(text, start, end);
    end++;
  }
}

function alphanumericEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length) {
    const unit = text.charCodeAt(end);
    if (isAlphanumeric(classOf(unit))) end++;
    else if (isHighSurrogate(unit) && isAlphanumeric(classAt(text, end))) end += 2;
    else break;
  }
  return end;
}

function isHighSurrogate(unit: number): boolean {
  return unit >= 0xd800 && unit <= 0xdbff;
}

/** A space, or anything from Chinese punctuation up to the full-width forms. Most words end at one. */
function surelyEndsWord(unit: number): boolean {
  return unit === SPACE_BAR || (unit >= 0x3000 && unit < 0xff00);
}

/** Where a URL or e-mail address from `start` ends, given that its letters stop at `stop`; 0 if there is none. */
function addressEnd(text: string, start: number, stop: number): number {
  const sign = text[stop];
  if (sign === "@" || sign === "+") return matchEnd(EMAIL, text, start);
  const endsScheme = sign === ":" && text[stop + 1] === "/";
  const mayEndWww = sign === "." && stop - start === 3;
  if (!endsScheme && !mayEndWww) return 0;
  const end = matchEnd(URL, text, start);
  // A closing bracket belongs to the address only if the address opened it.
  const endsInStrayBracket = end > 0 && text[end - 1] === ")" && !text.slice(start, end).includes("(");
  return endsInStrayBracket ? end - 1 : end;
}

/** Whether the punctuation at `index` lies inside a word or number, as in `smb.conf` and `12,450`. */
function isInnerPunctuation(text: string, index: number): boolean {
  const next = classWithin(text, index + 1);
  if (next !== LETTER && next !== DIGIT) return false;
  const betweenDigits = next === DIGIT && classOf(text.charCodeAt(index - 1)) === DIGIT;
  switch (text[index]) {
    case ".":
    case "-":
    case "_":
    case "&":
      return true;
    case "'":
    case "’":
      return next === LETTER;
    case ":":
    case "．":
      return betweenDigits;
    case ",":
      return betweenDigits && digitsFrom(text, index + 1) === 3;
    default:
      return false;
  }
}

/** The number of digits in a row from `index`, counted up to four. */
function digitsFrom(text: string, index: number): number {
  let count = 0;
  while (count < 4 && classWithin(text, index + count) === DIGIT) count++;
  return count;
}

/** The length of the sign that ends `3.75%`, `C++` or `C#`. */
function suffixLength(text: string, start: number, end: number): number {
  const sign = text[end];
  const endsInDigit = classOf(text.charCodeAt(end - 1)) === DIGIT;
  if (endsInDigit) return sign === "%" || sign === "％" || sign === "‰" ? 1 : 0;
  if ((sign === "+" || sign === "＋") && text[end + 1] === sign) return 2;
  const isSharpLetter = (sign === "#" || sign === "＃") && end - start === 1;
  return isSharpLetter && classWithin(text, end + 1) !== LETTER ? 1 : 0;
}
