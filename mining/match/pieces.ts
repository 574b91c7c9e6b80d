// Matching reads texts as small pieces and not as words, so that a typo or another cut spoils only a few of them.
import { withRoom } from "../../internal/with_room.ts";
import { classOf, DIGIT, HAN, LETTER, MARK, PICTURE, SURROGATE } from "../../text/characters.ts";
import { foldTable } from "../../text/fold.ts";
import { STOP_WORDS } from "../../text/stop_words.ts";
import { keyOf, STOP_WORD, SUB_WORD, WORD } from "../../text/term.ts";
import { ABSENT, TermTable } from "../../text/term_table.ts";

const BLANK = 0x20;
const ACCENTS = /[\u0300-\u036f]/g;
/** A piece's weight beside that of a character. Pairs overlap the characters, so they only add what order says. */
const PAIR_WEIGHT = 0.6;
const STOP_WORD_WEIGHT = 0.5;

/** A text without what never tells two apart: case, width, traditional forms and the amount of space. */
export function plainForm(text: string): string {
  const table = foldTable();
  const spaced = text.normalize("NFKC").replace(/\s+/g, " ").trim();
  const units: number[] = [];
  let plain = "";
  for (let i = 0; i < spaced.length; i++) {
    units.push(table[spaced.charCodeAt(i)]);
    if (units.length === 4096) plain += String.fromCharCode(...units.splice(0));
  }
  return plain + String.fromCharCode(...units);
}

/** Numbers the pieces of texts: Chinese characters and their pairs; other words, whole and by letters. */
export class Pieces {
  /** By piece, how much its kind counts. */
  readonly weights: number[] = [];
  readonly #table = new TermTable();
  readonly #stopWords = new TermTable();
  readonly #pair = new Uint16Array(2);
  #word = new Uint16Array(64);
  /** By piece, the last text that had it. */
  #lastText = new Int32Array(1024);
  #text = 0;
  #found: number[] = [];

  constructor() {
    for (const word of STOP_WORDS) this.#stopWords.findKey(keyOf(STOP_WORD, word), true);
  }

  /** The different pieces of a text in its plain form. */
  of(plain: string): number[] {
    const text = plain.normalize("NFD").replace(ACCENTS, "").normalize("NFC");
    this.#text++;
    this.#found = [];
    let previous = 0;
    let start = 0;
    while (start < text.length) {
      const unit = text.charCodeAt(start);
      if (this.#addChineseStopWord(unit, text.charCodeAt(start + 1))) {
        previous = 0;
        start += 2;
        continue;
      }
      const kind = classOf(unit);
      const end = endOfRun(text, start, kind);
      if (kind === LETTER || kind === DIGIT || kind === SURROGATE) this.#addWord(text, start, end, kind);
      if (kind === HAN || kind === PICTURE) this.#addCharacter(previous, unit);
      // A space between Chinese characters means nothing.
      if (unit !== BLANK) previous = kind === HAN ? unit : 0;
      start = end;
    }
    return this.#found;
  }

  /** A stop word such as 怎么 is one piece, as an English one is. Returns whether these two characters are one. */
  #addChineseStopWord(first: number, second: number): boolean {
    const pair = this.#pair;
    pair[0] = first;
    pair[1] = second;
    if (classOf(first) !== HAN || !(second > 0) || !this.#isStopWord(pair, 0, 2)) return false;
    this.#add(pair, 0, 2, WORD, 1);
    return true;
  }

  #addCharacter(previous: number, unit: number): void {
    const pair = this.#pair;
    pair[0] = previous;
    pair[1] = unit;
    this.#add(pair, 1, 2, WORD, 1);
    if (previous !== 0) this.#add(pair, 0, 2, WORD, PAIR_WEIGHT);
  }

  #addWord(text: string, start: number, end: number, kind: number): void {
    const last = end - start + 1;
    this.#word = withRoom(this.#word, last + 1);
    const word = this.#word;
    word[0] = BLANK;
    for (let i = start; i < end; i++) word[1 + i - start] = text.charCodeAt(i);
    word[last] = BLANK;
    this.#add(word, 1, last, WORD, 1);
    if (kind === SURROGATE || this.#isStopWord(word, 1, last)) return;
    for (let i = 0; i + 2 <= last; i++) this.#add(word, i, i + 3, SUB_WORD, PAIR_WEIGHT);
    for (let i = 0; i < last; i++) this.#add(word, i, i + 2, SUB_WORD, PAIR_WEIGHT);
  }

  #isStopWord(units: Uint16Array, from: number, to: number): boolean {
    return this.#stopWords.find(units, from, to, STOP_WORD, false) !== ABSENT;
  }

  #add(units: Uint16Array, from: number, to: number, kind: number, weight: number): void {
    const piece = this.#table.find(units, from, to, kind, true);
    if (piece === this.weights.length) {
      const isStopWord = kind === WORD && this.#isStopWord(units, from, to);
      this.weights.push(isStopWord ? weight * STOP_WORD_WEIGHT : weight);
      this.#lastText = withRoom(this.#lastText, piece + 1);
    }
    if (this.#lastText[piece] === this.#text) return;
    this.#lastText[piece] = this.#text;
    this.#found.push(piece);
  }
}

/** Letters and digits are separate runs, so that iPhone15 has the pieces of iPhone 15. */
function endOfRun(text: string, start: number, kind: number): number {
  if (kind === SURROGATE) return Math.min(start + 2, text.length);
  let end = start + 1;
  if (kind !== LETTER && kind !== DIGIT) return end;
  for (; end < text.length; end++) {
    const next = classOf(text.charCodeAt(end));
    if (next !== kind && next !== MARK) break;
  }
  return end;
}
