// An atom is a stretch of text that no method may cut: a number, a Latin word, a URL, an e-mail address, an emoji,
// a run of white space, or else one character.
import { classAt, classOf, DIGIT, HAN, LETTER, MARK, PICTURE, SPACE, widthAt } from "../text/characters.ts";

const URL = /(?:[a-z][a-z0-9+]{1,15}:\/\/|www\.)[\w\-.~:/?#[\]@!$&'()*+,;=%]*[\w\-~/#=&%+)]/iy;
// Its repeats are bounded, so that trying it at every word stays linear.
const EMAIL = /[\w.+\-]{1,64}@[a-z0-9\-]{1,63}(?:\.[a-z0-9\-]{1,63}){1,8}/iy;
const EMOJI =
  /\p{Regional_Indicator}\p{Regional_Indicator}|.[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*(?:\u200d\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*){0,16}/uy;

/** Where the atom that begins at `start` ends. */
export function atomEnd(text: string, start: number): number {
  const kind = classAt(text, start);
  if (kind === LETTER || kind === DIGIT) return wordEnd(text, start);
  if (kind === PICTURE) return matchEnd(EMOJI, text, start);
  let end = start + widthAt(text, start);
  while (kind === SPACE && end < text.length && classOf(text.charCodeAt(end)) === SPACE) end++;
  return end;
}

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The class at `index`, or 0 past the end. */
function classWithin(text: string, index: number): number {
  return index < text.length ? classAt(text, index) : 0;
}

function isAlphanumeric(kind: number): boolean {
  return kind > HAN && kind <= MARK;
}

function wordEnd(text: string, start: number): number {
  let end = start;
  for (;;) {
    for (; end < text.length; end++) {
      const unit = text.charCodeAt(end);
      if (isAlphanumeric(classOf(unit))) continue;
      if (unit < 0xd800 || unit > 0xdbff || !isAlphanumeric(classAt(text, end))) break;
      end++;
    }
    if (end === text.length) return end;
    const unit = text.charCodeAt(end);
    if (unit === 0x20 || (unit > 0x2fff && unit < 0xff00)) return end;
    const address = addressEnd(text, start, end);
    if (address > end) return address;
    const joint = jointLength(text, end);
    if (joint === 0) return end + suffixLength(text, start, end);
    end += joint;
  }
}

/** Where a URL or e-mail address from `start` ends, given that its letters stop at `stop`; 0 if there is none. */
function addressEnd(text: string, start: number, stop: number): number {
  const sign = text[stop];
  if (sign === "@" || sign === "+") return matchEnd(EMAIL, text, start);
  const likely = sign === ":" ? text[stop + 1] === "/" : sign === "." && stop - start === 3;
  const end = likely ? matchEnd(URL, text, start) : 0;
  // A closing bracket belongs to the address only if the address opened it.
  return end > 0 && text[end - 1] === ")" && !text.slice(start, end).includes("(") ? end - 1 : end;
}

/** The length of the punctuation at `index` if it lies inside a word or number, as in `smb.conf` and `12,450`. */
function jointLength(text: string, index: number): number {
  const next = classWithin(text, index + 1);
  if (next !== LETTER && next !== DIGIT) return 0;
  const betweenDigits = next === DIGIT && classOf(text.charCodeAt(index - 1)) === DIGIT;
  switch (text[index]) {
    case ".":
    case "-":
    case "_":
    case "&":
      return 1;
    case "'":
    case "’":
      return Number(next === LETTER);
    case ":":
    case "．":
      return Number(betweenDigits);
    case ",":
      return Number(betweenDigits && digitsFrom(text, index + 1) === 3);
    default:
      return 0;
  }
}

function digitsFrom(text: string, index: number): number {
  let count = 0;
  while (count < 4 && classWithin(text, index + count) === DIGIT) count++;
  return count;
}

/** The length of the sign that ends `3.75%`, `C++` or `C#`. */
function suffixLength(text: string, start: number, end: number): number {
  const sign = text[end];
  if (classOf(text.charCodeAt(end - 1)) === DIGIT) return Number(sign === "%" || sign === "％" || sign === "‰");
  if ((sign === "+" || sign === "＋") && text[end + 1] === sign) return 2;
  return Number((sign === "#" || sign === "＃") && end - start === 1 && classWithin(text, end + 1) !== LETTER);
}
