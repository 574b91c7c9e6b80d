import { LIMITS, overLimit } from "../core/limits.ts";
import type { Segmenter } from "../core/segmenter.ts";
import type { FilteredToken, TokenFilter } from "../core/token_filter.ts";
import { withRoom } from "../internal/with_room.ts";
import * as analysis1 from "./analysis_1.ts";
import {
  type CharacterSink,
  chineseWidthAt,
  emitCharacters,
  unspacedWidthAt,
  type WidthAt,
} from "./character_terms.ts";
import { classOf, HAN, LETTER, OTHER, SPACE } from "./characters.ts";
import { clean, placedIn } from "./clean.ts";
import { filtersFor, filterWord } from "./filter_tokens.ts";
import { emitFiltered, type Steps } from "./filtered_terms.ts";
import { fold, foldTable, includesFolded } from "./fold.ts";
import { headingsOf, headingTerm } from "./headings.ts";
import { segmentChecked } from "./segment_checked.ts";
import { leadingSign, trailingSign } from "./signs.ts";
import { spreadWordsOf } from "./spread_words.ts";
import { STOP_WORDS } from "./stop_words.ts";
import {
  BROADER,
  HEADING,
  IN_SEQUENCE,
  keyOf,
  keyOfUnits,
  KIND_MASK,
  SPELLING,
  STOP_WORD,
  type TermKey,
  type TermSink,
  VARIANT,
  WORD,
} from "./term.ts";
import type { TermOptions } from "./term_options.ts";
import { ABSENT, TermTable } from "./term_table.ts";
import { TokenMemo } from "./token_memo.ts";
import { termsOfToken } from "./token_terms.ts";
import { closedUp, normalizeWord, spellingOf, stemOf } from "./word_forms.ts";

/** One occurrence of a term in a text. */
export interface Occurrence {
  key: TermKey;
  kind: number;
  inSequence: boolean;
  isVariant: boolean;
  isBroader: boolean;
  start: number;
  end: number;
}

/** All that decides which terms a text has. */
export interface Analysis {
  readonly segmenter: Segmenter;
  readonly terms: Required<TermOptions>;
  readonly tokenFilters: readonly TokenFilter[];
  /** Its version. */
  readonly analysis: number;
}

/** The field that a text comes from. A query has none. */
export interface Origin {
  readonly name: string;
  readonly searchOnly?: boolean;
}

const REUSED_BUFFER = 0x10000;

/** Whether a field says what its document is called. */
export function isTitle(field: Origin | undefined): boolean {
  return field !== undefined && (field.name === "title" || field.searchOnly === true);
}

/** Turns text into terms: it cuts, folds, stems and marks stop words. */
export class Analyzer {
  readonly segmenter: Segmenter;
  readonly options: Required<TermOptions>;
  /** Whether the tokens are the terms, and nothing is added to them. */
  readonly isVerbatim: boolean;
  /** Whether a token is read for all that it holds: pieces, signs and spread words. That is the default. */
  readonly readsSigns: boolean;
  /** An index that cannot be cut again keeps the first version of the analysis. */
  readonly #isFirstVersion: boolean;
  readonly #filters: readonly TokenFilter[];
  readonly #fold: Uint16Array;
  readonly #widthAt: WidthAt;
  readonly #stopWords: Set<string>;
  readonly #stopTable = new TermTable();
  readonly #memo: TokenMemo;
  readonly #folded = new Uint16Array(REUSED_BUFFER);
  #written = new Uint16Array(16);

  constructor({ segmenter, terms: options, tokenFilters, analysis }: Analysis) {
    const isFirstVersion = analysis === 1;
    this.segmenter = segmenter;
    this.options = options;
    this.isVerbatim = !Object.values(options).some(Boolean);
    this.#isFirstVersion = isFirstVersion;
    this.#filters = tokenFilters;
    // Case shows where the pieces of an identifier begin, so it is folded later, word by word.
    this.#fold = foldTable(isFirstVersion ? options : { ...options, case: false });
    this.#widthAt = isFirstVersion ? chineseWidthAt : unspacedWidthAt;
    this.readsSigns = !isFirstVersion && options.subWords && options.punctuation;
    const listed = options.stopWords === true ? STOP_WORDS : options.stopWords || [];
    this.#stopWords = new Set(listed.map((word) => this.normalize(word)));
    for (const word of this.#stopWords) {
      if (word !== "") this.#stopTable.findKey(keyOf(STOP_WORD, word), true);
    }
    const parse = isFirstVersion ? analysis1.termsOfToken : termsOfToken;
    this.#memo = new TokenMemo((token) => parse(token, options, this.#stopWords));
  }

  get hasFilters(): boolean {
    return this.#filters.length > 0;
  }

  /** `word` folded as a term is, but not stemmed. */
  normalize(word: string): string {
    if (this.#isFirstVersion) return analysis1.normalizeWord(fold(word, this.#fold), this.options);
    return normalizeWord(fold(this.#clean(word)?.text ?? word, this.#fold), this.options);
  }

  /** The term that one whole word stands for. */
  keyOfWord(word: string): TermKey {
    const normal = this.normalize(word.trim());
    const filtered = filterWord(filtersFor(this.#filters, undefined), normal);
    return keyOf(WORD, stemOf(filtered === normal ? normal : this.normalize(filtered), this.options));
  }

  /** The text of the term that a title or a query is as a whole. It may be empty. */
  headingOf(text: string): string {
    return this.isVerbatim || this.#isFirstVersion ? "" : headingTerm(this.normalize(text));
  }

  /** Whether a text has some Chinese, which is normalized already, in any script. */
  hasChinese(text: string, normal: string): boolean {
    return includesFolded(this.#clean(text)?.text ?? text, normal, this.#fold);
  }

  isStopWord(word: string): boolean {
    return this.#stopWords.has(this.normalize(word));
  }

  /**
   * Gives `sink` the terms of the tokens in order, then words that span tokens, and then the characters and pairs. A
   * `characterSink` of null says that only the first are wanted, so the others may be left out.
   */
  analyze(original: string, sink: TermSink, field?: Origin, characterSink?: CharacterSink | null): void {
    const cleaned = this.#clean(original);
    const text = cleaned?.text ?? original;
    const placed = cleaned === undefined ? sink : placedIn(cleaned, sink);
    const headings = isTitle(field) ? headingsOf(text) : [];
    const filters = filtersFor(this.#filters, field?.name);
    if (filters.length === 0) this.#emitPlain(text, placed, characterSink);
    else {
      const input = { text, field: field?.name, headings };
      emitFiltered(this.#steps(), filters, input, placed, characterSink ?? undefined);
    }
    for (const [start, end] of headings) {
      this.#emitHeading({ text: text.slice(start, end), start, end }, placed);
    }
  }

  /** The terms of `text` as objects, in the order of `analyze`. */
  occurrences(text: string, field?: Origin): Occurrence[] {
    const found: Occurrence[] = [];
    this.analyze(text, (units, from, to, role, start, end) => {
      const kind = role & KIND_MASK;
      const key = keyOfUnits(kind, units, from, to);
      const inSequence = (role & IN_SEQUENCE) !== 0;
      found.push({
        key,
        kind,
        inSequence,
        isVariant: (role & VARIANT) !== 0,
        isBroader: (role & BROADER) !== 0,
        start,
        end,
      });
    }, field);
    return found;
  }

  /** The chain of terms that phrases are matched against: Chinese by characters, and other text by words. */
  sequence(text: string, field?: Origin): TermKey[] {
    const links = this.occurrences(text, field).filter(({ inSequence }) => inSequence);
    return links.sort((a, b) => a.start - b.start).map(({ key }) => key);
  }

  #clean(text: string): ReturnType<typeof clean> {
    return this.options.width && !this.#isFirstVersion ? clean(text) : undefined;
  }

  #foldInto(units: Uint16Array, text: string): Uint16Array {
    const table = this.#fold;
    for (let i = 0; i < text.length; i++) units[i] = table[text.charCodeAt(i)];
    return units;
  }

  #emitPlain(text: string, sink: TermSink, characterSink?: CharacterSink | null): void {
    const units = this.#foldInto(text.length <= REUSED_BUFFER ? this.#folded : new Uint16Array(text.length), text);
    segmentChecked(this.segmenter, text, (start, end) => this.#emitToken(text, units, start, end, sink));
    if (characterSink !== null) this.#emitCharacters(text, units, sink, characterSink);
  }

  #emitToken(text: string, units: Uint16Array, start: number, end: number, sink: TermSink): void {
    if (end - start > LIMITS.termLength) throw overLimit("read a word", "its length", end - start, LIMITS.termLength);
    const kind = classOf(units[start]);
    if (kind === SPACE && text.slice(start, end).trim() === "") return;
    if (this.isVerbatim) sink(units, start, end, WORD | IN_SEQUENCE, start, end);
    else if (kind === HAN && isChinese(units, start + 1, end)) this.#emitChinese(text, units, start, end, sink);
    else if (kind === LETTER && this.readsSigns) {
      this.#memo.emit(units, start - leadingSign(units, start, end), end + trailingSign(units, end, text.length), sink);
    } else if (kind !== OTHER || end - start > 1 || !this.options.punctuation) this.#memo.emit(units, start, end, sink);
  }

  #emitChinese(text: string, units: Uint16Array, start: number, end: number, sink: TermSink): void {
    const kind = this.#stopTable.find(units, start, end, STOP_WORD, false) === ABSENT ? WORD : STOP_WORD;
    sink(units, start, end, this.options.subWords ? kind : kind | IN_SEQUENCE, start, end);
    let same = start;
    while (same < end && units[same] === text.charCodeAt(same)) same++;
    if (same === end || kind === STOP_WORD) return;
    this.#written = withRoom(this.#written, end - start);
    for (let i = start; i < end; i++) this.#written[i - start] = text.charCodeAt(i);
    sink(this.#written, 0, end - start, SPELLING, start, end);
  }

  #emitCharacters(text: string, units: Uint16Array, sink: TermSink, characterSink?: CharacterSink): void {
    if (this.readsSigns) this.#emitSpreadWords(text, units, sink);
    if (this.options.subWords) emitCharacters(text, units, this.#widthAt, sink, characterSink);
  }

  #emitSpreadWords(text: string, units: Uint16Array, sink: TermSink): void {
    for (const { text: closed, start, end } of spreadWordsOf(text)) {
      // A token that a filter dropped or changed is blank in `units`.
      const isKept = units.subarray(start, end).every((unit, i) => classOf(unit) !== SPACE || text[start + i] === " ");
      const term = stemOf(normalizeWord(closed, this.options), this.options);
      if (isKept) sink(unitsOf(term), 0, term.length, WORD | VARIANT, start, end);
    }
  }

  #steps(): Steps {
    return {
      segmenter: this.segmenter,
      normalize: (word) => this.normalize(word),
      fold: (text) => this.#foldInto(new Uint16Array(text.length), text),
      emitToken: this.#emitToken.bind(this),
      emitCharacters: this.#emitCharacters.bind(this),
      emitSpelling: this.#emitSpelling.bind(this),
      emitHeading: this.#emitHeading.bind(this),
    };
  }

  /** How a word that a filter changed is written, for prefixes, typos and the labels of mining. */
  #emitSpelling(written: string, { text, start, end }: FilteredToken, sink: TermSink): void {
    if (this.isVerbatim || closedUp(written) === "" || this.isStopWord(text)) return;
    const spelling = spellingOf(written, this.options);
    if (spelling.length > LIMITS.termLength) return;
    sink(unitsOf(spelling), 0, spelling.length, SPELLING, start, end);
  }

  #emitHeading({ text, start, end }: FilteredToken, sink: TermSink): void {
    const heading = this.headingOf(text);
    if (heading === "") return;
    sink(unitsOf(heading), 0, heading.length, HEADING | VARIANT, start, end);
  }
}

function unitsOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, i) => text.charCodeAt(i));
}

function isChinese(units: Uint16Array, from: number, to: number): boolean {
  while (from < to && classOf(units[from]) === HAN) from++;
  return from === to;
}
