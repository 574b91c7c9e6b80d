// Finds a few known terms in long texts, without making all the others.
import type { Analyzer } from "./analyzer.ts";
import { isUnspacedAt } from "./character_terms.ts";
import { classOf, HAN } from "./characters.ts";
import { clean, isClean, placedIn, uncleanUnits } from "./clean.ts";
import { foldTable } from "./fold.ts";
import { needleOf, patternOf } from "./needles.ts";
import { hasWeight, HEADING, keyOf, kindOf, SUB_WORD, type TermKey, type TermSink, textOf } from "./term.ts";

/** What gives a sink the terms of a text. */
export type TermSource = Pick<Analyzer, "analyze">;

const ASCII_TERM = /^[!-~]+$/;
/** A date or a telephone number, which a text can spread over several words. */
const SPREAD_NUMBER = /^\d{7,}$/;
/** The search for more words than this is no quicker than analysing everything. */
const MOST_NEEDLES = 50;

const INITIAL = 2;
/** By unit: 1 if it is not clean. During a scan, `INITIAL` is added for each that begins a sought sub-word. */
let flags: Uint8Array | undefined;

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
  return needles.size > MOST_NEEDLES ? analyzer : new TermFinder(analyzer, subWords, [...needles]);
}

function isCharacterOrPair(key: TermKey): boolean {
  const text = textOf(key);
  const isUnspaced = isUnspacedAt(text, 0) && isUnspacedAt(text, text.length - 1);
  return kindOf(key) === SUB_WORD && text.length <= 2 && isUnspaced;
}

function hasNeedle(key: TermKey): boolean {
  const text = textOf(key);
  return kindOf(key) !== HEADING && ASCII_TERM.test(text) && !SPREAD_NUMBER.test(text) && needleOf(text) !== "";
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

interface Scan {
  readonly places: readonly number[];
  readonly isClean: boolean;
}

class TermFinder implements TermSource {
  readonly #analyzer: Analyzer;
  readonly #fold: Uint16Array;
  readonly #initials: readonly number[];
  readonly #needles: RegExp | undefined;
  readonly #pair = new Uint16Array(2);

  constructor(analyzer: Analyzer, subWords: readonly string[], needles: readonly string[]) {
    this.#analyzer = analyzer;
    this.#fold = foldTable({ ...analyzer.options, case: false });
    this.#initials = subWords.map((subWord) => subWord.charCodeAt(0));
    this.#needles = needles.length > 0 ? patternOf(needles) : undefined;
  }

  analyze(text: string, sink: TermSink): void {
    const scan = this.#scan(text);
    const cleaned = scan.isClean || !this.#analyzer.options.width ? undefined : clean(text);
    if (cleaned === undefined) this.#emit(text, scan.places, sink);
    else this.#emit(cleaned.text, this.#scan(cleaned.text).places, placedIn(cleaned, sink));
  }

  /** Finds where the sub-words may begin, and in the same pass whether the text is clean. */
  #scan(text: string): Scan {
    if (this.#initials.length === 0) return { places: [], isClean: isClean(text) };
    flags ??= uncleanUnits();
    for (const unit of this.#initials) flags[unit] |= INITIAL;
    const found = scanFlags(text, this.#fold, flags);
    for (const unit of this.#initials) flags[unit] &= ~INITIAL;
    return found;
  }

  #emit(text: string, places: readonly number[], sink: TermSink): void {
    const pair = this.#pair;
    for (const at of places) {
      pair[0] = this.#fold[text.charCodeAt(at)];
      sink(pair, 0, 1, SUB_WORD, at, at + 1);
      if (at + 1 === text.length) break;
      pair[1] = this.#fold[text.charCodeAt(at + 1)];
      sink(pair, 0, 2, SUB_WORD, at, at + 2);
    }
    if (this.#needles !== undefined) this.#findWords(this.#needles, text, sink);
  }

  /** The stretches around the needles are analysed as the lines of one text, since a call costs more than a word. */
  #findWords(needles: RegExp, text: string, sink: TermSink): void {
    let lines = "";
    /** For each unit of `lines`, how much later it comes in `text`. */
    const shifts: number[] = [];
    needles.lastIndex = 0;
    for (let match = needles.exec(text); match !== null; match = needles.exec(text)) {
      const [start, end] = stretchAround(text, match.index);
      const shift = start - lines.length;
      lines += `${text.slice(start, end)}\n`;
      while (shifts.length < lines.length) shifts.push(shift);
      needles.lastIndex = end;
    }
    if (lines === "") return;
    this.#analyzer.analyze(lines, (units, from, to, role, start, end) => {
      sink(units, from, to, role, start + shifts[start], end + shifts[start]);
    });
  }
}

function scanFlags(text: string, fold: Uint16Array, flags: Uint8Array): Scan {
  const places: number[] = [];
  let isClean = true;
  for (let at = 0; at < text.length; at++) {
    const flag = flags[fold[text.charCodeAt(at)]];
    if (flag === 0) continue;
    if (flag >= INITIAL) places.push(at);
    if (flag !== INITIAL) isClean = false;
  }
  return { places, isClean };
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
