import { LIMITS, overLimit } from "../core/limits.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { classAt, classOf, HAN, OTHER, SPACE, SURROGATE } from "./characters.ts";
import { fold, foldTable } from "./fold.ts";
import { segmentChecked } from "./segment_checked.ts";
import { STOP_WORDS } from "./stop_words.ts";
import {
  IN_SEQUENCE,
  keyOf,
  keyOfUnits,
  KIND_MASK,
  SPELLING,
  STOP_WORD,
  SUB_WORD,
  type TermKey,
  type TermSink,
  unitsToString,
  WORD,
} from "./term.ts";
import type { TermOptions } from "./term_options.ts";
import { ABSENT, TermTable } from "./term_table.ts";
import { normalizeWord, stemOf, termsOfToken } from "./token_terms.ts";
import { withRoom } from "../internal/with_room.ts";

/** One occurrence of a term in a text. */
export interface Occurrence {
  key: TermKey;
  kind: number;
  inSequence: boolean;
  start: number;
  end: number;
}

/** Receives a character's sub-word and, unless `next` is 0, its pair with that unit. That halves the work of indexing. */
export type CharacterSink = (character: number, next: number) => void;

/** The memo starts again past this many units, so that its size stays bounded. */
const MEMO_UNITS = 2_000_000;
const REUSED_BUFFER = 0x10000;

/** The terms of the tokens seen lately, so that each is parsed and stemmed once. */
class Memo {
  readonly tokens = new TermTable();
  /** The terms of token `id` are `terms[bounds[id]..bounds[id + 1])`, five numbers each, as a sink takes them. */
  readonly bounds = [0];
  readonly terms: number[] = [];
  units = new Uint16Array(256);
  used = 0;
}

/** Turns text into terms: it cuts, folds, stems and marks stop words. */
export class Analyzer {
  readonly segmenter: Segmenter;
  readonly options: Required<TermOptions>;
  readonly #fold: Uint16Array;
  readonly #verbatim: boolean;
  readonly #stopWords: Set<string>;
  readonly #stopTable = new TermTable();
  readonly #folded = new Uint16Array(REUSED_BUFFER);
  #written = new Uint16Array(16);
  #memo = new Memo();

  constructor(segmenter: Segmenter, options: Required<TermOptions>) {
    this.segmenter = segmenter;
    this.options = options;
    this.#fold = foldTable(options);
    this.#verbatim = !Object.values(options).some(Boolean);
    const listed = options.stopWords === true ? STOP_WORDS : options.stopWords || [];
    this.#stopWords = new Set(listed.map((word) => this.normalize(word)));
    for (const word of this.#stopWords) if (word) this.#stopTable.findKey(keyOf(STOP_WORD, word), true);
  }

  /** `word` folded as a term is, but not stemmed. */
  normalize(word: string): string {
    return normalizeWord(fold(word, this.#fold), this.options);
  }

  /** The term that one whole word stands for. */
  keyOfWord(word: string): TermKey {
    return keyOf(WORD, stemOf(this.normalize(word.trim()), this.options));
  }

  isStopWord(word: string): boolean {
    return this.#stopWords.has(this.normalize(word));
  }

  /**
   * Gives `sink` the terms of the tokens in order, and then the Chinese characters and pairs in order. Those
   * of single units go to `characterSink` instead, if there is one.
   */
  analyze(text: string, sink: TermSink, characterSink?: CharacterSink): void {
    const units = text.length <= REUSED_BUFFER ? this.#folded : new Uint16Array(text.length);
    const table = this.#fold;
    for (let i = 0; i < text.length; i++) units[i] = table[text.charCodeAt(i)];
    segmentChecked(this.segmenter, text, (start, end) => {
      if (end - start > LIMITS.termLength) throw overLimit("read a word", "its length", end - start, LIMITS.termLength);
      const kind = classOf(units[start]);
      if (kind === SPACE && text.slice(start, end).trim() === "") return;
      if (this.#verbatim) sink(units, start, end, WORD | IN_SEQUENCE, start, end);
      else if (kind === HAN && isChinese(units, start + 1, end)) this.#chineseWord(text, units, start, end, sink);
      else if (kind !== OTHER || end - start > 1 || !this.options.punctuation) this.#token(units, start, end, sink);
    });
    if (this.options.subWords) emitCharacters(text, units, sink, characterSink);
  }

  /** The terms of `text` as objects, in the order of `analyze`. */
  occurrences(text: string): Occurrence[] {
    const found: Occurrence[] = [];
    this.analyze(text, (units, from, to, role, start, end) => {
      const kind = role & KIND_MASK;
      found.push({ key: keyOfUnits(kind, units, from, to), kind, inSequence: role > KIND_MASK, start, end });
    });
    return found;
  }

  /** The chain of terms that phrases are matched against: Chinese by characters, and other text by words. */
  sequence(text: string): TermKey[] {
    return this.occurrences(text).filter((o) => o.inSequence).sort((a, b) => a.start - b.start).map((o) => o.key);
  }

  #chineseWord(text: string, units: Uint16Array, start: number, end: number, sink: TermSink): void {
    const kind = this.#stopTable.find(units, start, end, STOP_WORD, false) === ABSENT ? WORD : STOP_WORD;
    sink(units, start, end, this.options.subWords ? kind : kind | IN_SEQUENCE, start, end);
    let same = start;
    while (same < end && units[same] === text.charCodeAt(same)) same++;
    if (same === end || kind === STOP_WORD) return;
    const written = this.#written = withRoom(this.#written, end - start);
    for (let i = start; i < end; i++) written[i - start] = text.charCodeAt(i);
    sink(written, 0, end - start, SPELLING, start, end);
  }

  #token(folded: Uint16Array, start: number, end: number, sink: TermSink): void {
    if (this.#memo.used + this.#memo.tokens.units.length > MEMO_UNITS) this.#memo = new Memo();
    const memo = this.#memo;
    const { bounds, terms } = memo;
    const id = memo.tokens.find(folded, start, end, WORD, true);
    if (id + 1 === bounds.length) {
      for (const term of termsOfToken(unitsToString(folded, start, end), this.options, this.#stopWords)) {
        memo.units = withRoom(memo.units, memo.used + term.text.length);
        terms.push(memo.used, memo.used + term.text.length, term.role, term.start, term.end);
        for (let i = 0; i < term.text.length; i++) memo.units[memo.used++] = term.text.charCodeAt(i);
      }
      bounds.push(terms.length);
    }
    for (let i = bounds[id]; i < bounds[id + 1]; i += 5) {
      sink(memo.units, terms[i], terms[i + 1], terms[i + 2], start + terms[i + 3], start + terms[i + 4]);
    }
  }
}

function isChinese(units: Uint16Array, from: number, to: number): boolean {
  while (from < to && classOf(units[from]) === HAN) from++;
  return from === to;
}

/** Emits each Chinese character and each adjacent pair, whatever the cuts were. */
function emitCharacters(text: string, units: Uint16Array, sink: TermSink, characterSink?: CharacterSink): void {
  for (let start = 0, width = chineseWidthAt(text, units, 0); start < text.length;) {
    const end = start + (width || 1);
    const nextWidth = chineseWidthAt(text, units, end);
    const isTogether = characterSink !== undefined && width === 1;
    if (isTogether) characterSink(units[start], nextWidth === 1 ? units[end] : 0);
    else if (width > 0) sink(units, start, end, SUB_WORD | IN_SEQUENCE, start, end);
    if (width > 0 && nextWidth > (isTogether ? 1 : 0)) {
      sink(units, start, end + nextWidth, SUB_WORD, start, end + nextWidth);
    }
    start = end;
    width = nextWidth;
  }
}

/** The units of the Chinese character at `index`, or 0 if there is none. */
function chineseWidthAt(text: string, units: Uint16Array, index: number): number {
  if (index >= text.length) return 0;
  const kind = classOf(units[index]);
  if (kind === HAN) return 1;
  return kind === SURROGATE && classAt(text, index) === HAN ? 2 : 0;
}
