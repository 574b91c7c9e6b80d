// Reads text into running text: cut as the pipeline cuts, with synonyms merged and parts of speech checked.
import type { Corpus } from "../../engine/corpus.ts";
import { withRoom } from "../../internal/with_room.ts";
import { KIND_MASK, STOP_WORD, type TermSink, VARIANT } from "../../text/term.ts";
import type { MiningOptions } from "../options.ts";
import { type Mask, maskOf, withoutAddresses } from "./masks.ts";
import { LOOKALIKES } from "./negation_words.ts";
import { BREAK, markOfField, RunningText } from "./running_text.ts";
import { SynonymMerger } from "./synonym_merger.ts";
import { DENIAL, FILLER, MEANINGFUL, UNSPACED, Vocabulary } from "./vocabulary.ts";

const SPACE = 0x20;
const HYPHEN = 0x2d;
const LINE_FEED = 0x0a;
/** The analyzer's serials grow without end, so only so many are remembered. */
const MOST_SERIALS = 1 << 22;

export class TextReader {
  readonly vocabulary: Vocabulary;
  readonly synonyms: SynonymMerger;
  /** Blanks the boilerplate. */
  readonly mask: Mask;
  /** Whether any words are merged as they are read. */
  readonly isMerging: boolean = false;
  readonly #corpus: Corpus;
  readonly #tags?: readonly string[];
  /** A term's number plus 1, by the serial that the analyzer gives it. */
  #bySerial = new Int32Array(0);

  // The text that is being read.
  #text = "";
  #into!: RunningText;
  #mismatches?: Uint8Array;
  #lastEnd = 0;

  constructor(corpus: Corpus, options: MiningOptions) {
    this.#corpus = corpus;
    this.mask = maskOf(options.ignore);
    this.#tags = options.tags?.slice();
    this.vocabulary = new Vocabulary(corpus.analyzer, options);
    this.synonyms = new SynonymMerger(corpus.analyzer, this.vocabulary);
    const cut = (member: string) => this.#termsOf(member);
    for (const group of options.synonyms ?? []) this.synonyms.add(group, cut);
    // A stop word that is cut in pieces is merged as a group of one, and so left out whole.
    const inPieces = options.stopWords?.filter((word) => this.#isInPieces(word)) ?? [];
    for (const word of inPieces) this.synonyms.add([word], cut);
    this.isMerging = inPieces.length > 0 || Boolean(options.synonyms?.length);
  }

  create(withSpans: boolean): RunningText {
    return new RunningText({ spans: withSpans, tags: this.#tags !== undefined });
  }

  /** Appends a document's fields. */
  readFields(texts: readonly string[], into: RunningText): void {
    texts.forEach((text, field) => {
      if (text === "") return;
      into.push(markOfField(field));
      this.read(text, into, field);
    });
  }

  /** Appends one text. */
  read(text: string, into: RunningText, field?: number): void {
    this.readUnmasked(withoutAddresses(this.mask(text)), into, field);
  }

  readUnmasked(text: string, into: RunningText, field?: number): void {
    this.#text = text;
    this.#into = into;
    this.#lastEnd = 0;
    this.#mismatches = this.#tags && this.#findMismatches(text, this.#tags);
    this.#corpus.readWords(text, this.#take, field);
    into.push(BREAK);
    this.#text = "";
  }

  /** Whether a text is cut into words that would be counted. A denial must stay, or what it denies would count. */
  #isInPieces(text: string): boolean {
    const terms = this.#termsOf(text);
    const hasAny = (role: number) => terms.some((term) => this.vocabulary.has(term, role));
    return terms.length > 1 && hasAny(MEANINGFUL) && !hasAny(DENIAL);
  }

  #termsOf(text: string): number[] {
    const running = this.create(false);
    this.readUnmasked(text, running);
    return [...running.terms.subarray(0, running.size)].filter((term) => term >= 0);
  }

  readonly #take: TermSink = (units, from, to, role, start, end, serial) => {
    const kind = role & KIND_MASK;
    if (kind > STOP_WORD || (role & VARIANT) !== 0) return;
    const term = this.#numberOf(units, from, to, kind, serial);
    const into = this.#into;
    if (start !== this.#lastEnd && !this.#isJoined(term, start)) into.push(BREAK);
    if (this.#isLookalike(term, start, end)) into.lookalikes.add(into.size);
    into.push(term, start, end, this.#mismatches === undefined ? 0 : this.#mismatches[start]);
    this.#lastEnd = end;
    if (this.isMerging) this.synonyms.mergeAtEnd(into);
  };

  #isLookalike(term: number, start: number, end: number): boolean {
    return this.vocabulary.has(term, FILLER) && LOOKALIKES.has(this.#text.slice(start, end).toLowerCase());
  }

  #numberOf(units: Uint16Array, from: number, to: number, kind: number, serial = MOST_SERIALS): number {
    if (serial >= MOST_SERIALS) return this.vocabulary.numberOf(units, from, to, kind);
    this.#bySerial = withRoom(this.#bySerial, serial + 1);
    this.#bySerial[serial] ||= 1 + this.vocabulary.numberOf(units, from, to, kind);
    return this.#bySerial[serial] - 1;
  }

  /** Whether a word follows the last one as it would in a phrase. In Chinese, a space ends a clause. */
  #isJoined(term: number, start: number): boolean {
    if (start !== this.#lastEnd + 1 || this.#lastEnd === 0) return false;
    const between = this.#text.charCodeAt(this.#lastEnd);
    if (between !== SPACE && between !== HYPHEN && between !== LINE_FEED) return false;
    const { roles } = this.vocabulary;
    const last = this.#into.terms[this.#into.size - 1];
    return ((roles[term] | roles[last]) & UNSPACED) === 0;
  }

  /** 1 at each unit of a text whose word has none of the tags. */
  #findMismatches(text: string, tags: readonly string[]): Uint8Array {
    const mismatches = new Uint8Array(text.length);
    for (const { start, end, tag } of this.#corpus.tag(text)) {
      if (!tags.some((wanted) => tag.startsWith(wanted))) mismatches.fill(1, start, end);
    }
    return mismatches;
  }
}
