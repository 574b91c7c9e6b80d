// Finds a few known terms in long texts, without making all the others.
import type { Analyzer, Origin } from "./analyzer.ts";
import { isUnspacedAt } from "./character_terms.ts";
import { classOf, HAN } from "./characters.ts";
import { isClean } from "./clean.ts";
import { foldTable } from "./fold.ts";
import { needleOf, Needles } from "./needles.ts";
import { hasWeight, keyOf, kindOf, SUB_WORD, type TermKey, type TermSink, textOf } from "./term.ts";

/** What gives a sink the terms of a text. */
export type TermSource = Pick<Analyzer, "analyze">;

const ASCII_TERM = /^[!-~]+$/;
/** A date or a telephone number, which a text can spread over several words. */
const SPREAD_NUMBER = /^\d{7,}$/;
/** Characters are told apart by their low bits, which keeps the table small enough to make for each query. */
const LOW_BITS = 0xfff;
const FIRST_UNSPACED = 0x3000;

/**
 * A source that finds the same places for `keys` as the analyzer does, though it may give a Chinese word as its pairs,
 * and may leave out any other term. A key that is `faint` stands in for no word.
 */
export function finderOf(analyzer: Analyzer, keys: ReadonlySet<TermKey>, faint: ReadonlySet<TermKey>): TermSource {
  if (!analyzer.readsSigns || analyzer.hasFilters) return analyzer;
  const subWords: string[] = [];
  const needles = new Set<string>();
  for (const key of keys) {
    if (isCharacterOrPair(key)) subWords.push(textOf(key));
    else if (hasNeedle(key) && cutsWordsApart(analyzer)) needles.add(needleOf(textOf(key)));
    else if (!isSpeltOut(key, (part) => keys.has(part) && !faint.has(part))) return analyzer;
  }
  return new TermFinder(analyzer, subWords, [...needles]);
}

function isCharacterOrPair(key: TermKey): boolean {
  const text = textOf(key);
  const isUnspaced = isUnspacedAt(text, 0) && isUnspacedAt(text, text.length - 1);
  return kindOf(key) === SUB_WORD && text.length <= 2 && isUnspaced;
}

function hasNeedle(key: TermKey): boolean {
  const text = textOf(key);
  return hasWeight(kindOf(key)) && ASCII_TERM.test(text) && !SPREAD_NUMBER.test(text) && needleOf(text) !== "";
}

/** Whether a Latin word is cut alike wherever it stands. That is known only of the dictionary methods. */
function cutsWordsApart({ segmenter }: Analyzer): boolean {
  return "cutsAs" in segmenter.segment;
}

/** Whether a term is a Chinese word that is covered by sought pairs, or by its one character. */
function isSpeltOut(key: TermKey, isSought: (key: TermKey) => boolean): boolean {
  const text = textOf(key);
  if (!hasWeight(kindOf(key)) || !text.split("").every((unit) => classOf(unit.charCodeAt(0)) === HAN)) return false;
  for (let at = 0; at < Math.max(1, text.length - 1); at++) {
    if (!isSought(keyOf(SUB_WORD, text.slice(at, at + 2)))) return false;
  }
  return true;
}

class TermFinder implements TermSource {
  readonly #analyzer: Analyzer;
  readonly #fold: Uint16Array;
  /** 1 for the low bits of each character that begins a sought sub-word. */
  readonly #initials: Uint8Array | undefined;
  readonly #needles: Needles | undefined;
  readonly #pair = new Uint16Array(2);

  constructor(analyzer: Analyzer, subWords: readonly string[], needles: readonly string[]) {
    this.#analyzer = analyzer;
    this.#fold = foldTable({ ...analyzer.options, case: false });
    this.#initials = subWords.length > 0 ? new Uint8Array(LOW_BITS + 1) : undefined;
    for (const subWord of subWords) this.#initials![subWord.charCodeAt(0) & LOW_BITS] = 1;
    this.#needles = needles.length > 0 ? new Needles(needles) : undefined;
  }

  analyze(text: string, sink: TermSink, field?: Origin): void {
    if (!isClean(text)) return this.#analyzer.analyze(text, sink, field);
    if (this.#initials !== undefined) this.#findSubWords(this.#initials, text, sink);
    if (this.#needles !== undefined) this.#findWords(this.#needles, text, sink);
  }

  #findSubWords(initials: Uint8Array, text: string, sink: TermSink): void {
    const fold = this.#fold;
    const pair = this.#pair;
    for (let at = 0; at < text.length; at++) {
      const unit = fold[text.charCodeAt(at)];
      if (initials[unit & LOW_BITS] === 0 || unit < FIRST_UNSPACED) continue;
      pair[0] = unit;
      sink(pair, 0, 1, SUB_WORD, at, at + 1);
      if (at + 1 === text.length) return;
      pair[1] = fold[text.charCodeAt(at + 1)];
      sink(pair, 0, 2, SUB_WORD, at, at + 2);
    }
  }

  /** The stretches around the needles are analysed as the lines of one text, since a call costs more than a word. */
  #findWords(needles: Needles, text: string, sink: TermSink): void {
    let lines = "";
    /** For each unit of `lines`, how much later it comes in `text`. */
    const shifts: number[] = [];
    for (let at = needles.next(text, 0); at >= 0;) {
      const [start, end] = stretchAround(text, at);
      const shift = start - lines.length;
      lines += `${text.slice(start, end)}\n`;
      while (shifts.length < lines.length) shifts.push(shift);
      at = needles.next(text, end);
    }
    if (lines === "") return;
    this.#analyzer.analyze(lines, (units, from, to, role, start, end) => {
      sink(units, from, to, role, start + shifts[start], end + shifts[start]);
    });
  }
}

/** A space, a line break or a Chinese full stop. */
function isBreak(unit: number): boolean {
  return unit === 0x20 || unit === 0x0a || unit === 0x3002;
}

function stretchAround(text: string, at: number): [start: number, end: number] {
  let start = at;
  let end = at + 1;
  while (start > 0 && !isBreak(text.charCodeAt(start - 1))) start--;
  while (end < text.length && !isBreak(text.charCodeAt(end))) end++;
  return [start, end];
}
