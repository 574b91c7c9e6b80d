// Which English stop words of a query are names, and so stay in it.
import { isUnspacedAt } from "../../../text/character_terms.ts";

/** How far to either side of a word is read. */
const CONTEXT = 40;
/** These join names, even amid Chinese. */
const JOINING_WORD = /^(?:and|or|not|of|vs)$/i;
/** The sign of `:is`, `$this` or `--all`. */
const ENDS_IN_SIGN = /(?:^|\s)(?:[.$:@#]|--?)$/;
/** The words before an I that is a number, as in `type I error`. After any other it is the speaker. */
const ENDS_IN_NUMBERED_THING = /\b(?:type|phase|class|stage|grade|level|part|chapter|volume|war) $/i;

/** Whether the stop word at `start..end` is a name: `IT`, the A of `vitamin A`, or any amid Chinese. */
export function isName(text: string, start: number, end: number): boolean {
  const word = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  if (ENDS_IN_SIGN.test(before)) return true;
  if (isBesideChinese(text, start, end)) return !JOINING_WORD.test(word);
  if (word.length === 1) return isLetterName(word, before, after);
  if (/^may$/i.test(word)) return /\d $/.test(before) || /^ \d/.test(after);
  if (!/^[A-Z]{2,4}$/.test(word) || /^(?:AND|OR|NOT|THE)$/.test(word)) return false;
  // Among long words in capitals, capitals say nothing.
  const around = before + word + after;
  return /[a-z]/.test(around) || !/[A-Z]{5}/.test(around);
}

/** Many people put a space between Chinese and a Latin word. */
function isBesideChinese(text: string, start: number, end: number): boolean {
  const previous = text[start - 1] === " " ? start - 2 : start - 1;
  const next = text[end] === " " ? end + 1 : end;
  return isUnspacedAt(text, previous) || isUnspacedAt(text, next);
}

function isLetterName(letter: string, before: string, after: string): boolean {
  const isCapital = letter !== letter.toLowerCase();
  // As in `I/O` and `A+`.
  if (isCapital && (before.endsWith("/") || /^[/+]/.test(after))) return true;
  const followsWord = /[\p{L}\p{N}] $/u.test(before);
  if (!followsWord) return false;
  // No phrase ends in an article.
  if (after.trim() === "" || ENDS_IN_NUMBERED_THING.test(before)) return true;
  const isSpeaker = letter === "I" && /^\s*[a-z']/.test(after);
  return isCapital && !isSpeaker;
}
