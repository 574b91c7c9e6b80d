// Cuts the sections of one text into spans.
import { BREAK, breaksOf } from "./breaks.ts";
import type { Section } from "./outline.ts";

interface Cut {
  readonly end: number;
  readonly rank: number;
}

/** A passage that ends inside a sentence should have this share of the length. */
const LEAST_SHARE = 0.25;
const SPACE = /\s/;
/** What belongs to the character before it: an accent, a variation selector, a joiner or a skin tone. */
const ATTACHED = /^[\p{M}\p{Emoji_Modifier}]|^\u200d/u;

export class Cutter {
  readonly #text: string;
  readonly #ranks: Uint8Array;
  readonly #length: number;
  readonly #overlap: number;

  constructor(text: string, length: number, overlap: number) {
    this.#text = text;
    this.#ranks = breaksOf(text);
    this.#length = length;
    this.#overlap = overlap;
  }

  /** Spans that cover all of a section but white space. Each starts and ends later than the one before. */
  *spansOf(section: Section): Generator<[start: number, end: number]> {
    const last = section.start + this.#text.slice(section.start, section.end).trimEnd().length;
    const body = this.#skipSpace(section.bodyStart, last);
    // The first character that no span has yet.
    let fresh = this.#skipSpace(section.start, last);
    let start = fresh;
    while (fresh < last) {
      let cut = this.#cut(start, fresh, body, last);
      if (start < fresh && cut.rank < BREAK.sentence) {
        // An overlap is not worth breaking a sentence that would fit without it.
        const alone = this.#cut(fresh, fresh, body, last);
        if (alone.rank >= BREAK.sentence || cut.end <= fresh) {
          start = fresh;
          cut = alone;
        }
      }
      yield [start, cut.end];
      fresh = this.#skipSpace(cut.end, last);
      start = this.#overlapStart(start, cut.end) ?? fresh;
    }
  }

  /** The last of the best ends in reach. It leaves a heading alone only if nothing after the heading fits. */
  #cut(start: number, fresh: number, body: number, last: number): Cut {
    const limit = start + this.#length;
    if (last <= limit) return { end: last, rank: BREAK.paragraph };
    const after = body + 1 < limit ? Math.max(fresh, body) : fresh;
    let end = limit;
    let rank = BREAK.none;
    for (let at = limit; at > after; at--) {
      const rankHere = this.#rankOfEnd(start, at);
      if (rankHere <= rank) continue;
      end = at;
      rank = rankHere;
    }
    if (rank > BREAK.none) return { end, rank };
    while (end > after && !this.#isBetweenCharacters(end)) end--;
    if (end > after) return { end, rank };
    return { end: this.#isInPair(limit) ? limit - 1 : limit, rank };
  }

  /** A sentence that must be broken is not broken so early that a scrap is left, such as a label on its own line. */
  #rankOfEnd(start: number, end: number): number {
    const rank = this.#ranks[end];
    const isScrap = rank < BREAK.sentence && end - start < LEAST_SHARE * this.#length;
    return isScrap ? Math.min(rank, BREAK.space) : rank;
  }

  /** Where the next span starts: at the earliest sentence within the overlap, or else clause, word or character. */
  #overlapStart(start: number, end: number): number | undefined {
    const earliest = Math.max(start + 1, end - this.#overlap);
    let best: number | undefined;
    let bestRank = -1;
    for (let at = earliest; at < end; at++) {
      if (SPACE.test(this.#text[at]) || !this.#isBetweenCharacters(at)) continue;
      const rank = Math.min(this.#rankBefore(at, start), BREAK.sentence);
      if (rank <= bestRank) continue;
      best = at;
      bestRank = rank;
    }
    // A span that is short enough to repeat whole would come back with only its first character or word missing.
    const isShortSentence = end - start <= this.#overlap && this.#ranks[end] >= BREAK.sentence;
    if (isShortSentence && bestRank < BREAK.sentence) return undefined;
    const isInWord = best !== undefined && /^\w\w$/.test(this.#text.slice(best - 1, best + 1));
    return isInWord && this.#ranks[end] > BREAK.none ? undefined : best;
  }

  #rankBefore(at: number, start: number): number {
    while (at > start && SPACE.test(this.#text[at - 1])) at--;
    return this.#ranks[at];
  }

  #skipSpace(at: number, last: number): number {
    while (at < last && SPACE.test(this.#text[at])) at++;
    return at;
  }

  #isInPair(at: number): boolean {
    return this.#text.codePointAt(at - 1)! > 0xffff;
  }

  #isBetweenCharacters(at: number): boolean {
    return !this.#isInPair(at) && this.#text[at - 1] !== "\u200d" && !ATTACHED.test(this.#text.slice(at, at + 2));
  }
}
