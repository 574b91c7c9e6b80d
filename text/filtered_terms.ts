// The terms of a text whose tokens pass through filters.
import type { Segmenter } from "../core/segmenter.ts";
import type { FilteredToken, TokenFilter } from "../core/token_filter.ts";
import type { CharacterSink } from "./character_terms.ts";
import { filterTokens } from "./filter_tokens.ts";
import { segmentChecked } from "./segment_checked.ts";
import { IN_SEQUENCE, KIND_MASK, SPELLING, type TermSink, VARIANT } from "./term.ts";
import { closedUp } from "./word_forms.ts";

/** The steps of the analyzer, which are the same with filters as without. */
export interface Steps {
  readonly segmenter: Segmenter;
  normalize(word: string): string;
  fold(text: string): Uint16Array;
  emitToken(text: string, units: Uint16Array, start: number, end: number, sink: TermSink): void;
  emitCharacters(text: string, units: Uint16Array, sink: TermSink, characterSink?: CharacterSink): void;
  emitSpelling(written: string, token: FilteredToken, sink: TermSink): void;
  emitHeading(heading: FilteredToken, sink: TermSink): void;
}

/** A text, and what is known of it. */
export interface Passage {
  readonly text: string;
  readonly field?: string;
  readonly headings: readonly (readonly [start: number, end: number])[];
}

const SPACE = 0x20;

/** A token that the filters leave alone is read from the text as ever, and only such tokens have their characters kept. */
export function emitFiltered(
  steps: Steps,
  filters: readonly TokenFilter[],
  passage: Passage,
  sink: TermSink,
  characterSink?: CharacterSink,
): void {
  const { text, field } = passage;
  const units = steps.fold(text);
  const tokens = tokensOf(steps, text);
  const own = new Set(tokens);
  const unspelt = new Map(tokens.map(({ start, end }) => [start, end]));
  const kept = new Uint16Array(text.length).fill(SPACE);
  for (const token of filterTokens(filters, tokens, text.length, field)) {
    const { start, end, isExtra } = token;
    if (own.has(token) || (!isExtra && token.text === steps.normalize(text.slice(start, end)))) {
      steps.emitToken(text, units, start, end, sink);
      kept.set(units.subarray(start, end), start);
      continue;
    }
    emitNew(steps, token, sink);
    if (!isExtra && unspelt.get(start) === end) {
      unspelt.delete(start);
      steps.emitSpelling(text.slice(start, end), token, sink);
    }
    for (const heading of passage.headings) {
      if (fills(token, heading, text)) steps.emitHeading(token, sink);
    }
  }
  steps.emitCharacters(text, kept, sink, characterSink);
}

function tokensOf(steps: Steps, text: string): FilteredToken[] {
  const tokens: FilteredToken[] = [];
  segmentChecked(steps.segmenter, text, (start, end) => {
    const written = text.slice(start, end);
    if (written.trim() !== "") tokens.push({ text: steps.normalize(written) || written, start, end });
  });
  return tokens;
}

/** Whether a token stands for all of a heading but its punctuation. */
function fills({ start, end }: FilteredToken, [from, to]: readonly [number, number], text: string): boolean {
  return start >= from && end <= to && closedUp(text.slice(from, start) + text.slice(end, to)) === "";
}

/** The terms of a token that a filter made all stand where it says. */
function emitNew(steps: Steps, { text, start, end, isExtra }: FilteredToken, sink: TermSink): void {
  const units = steps.fold(text);
  const placed: TermSink = (units, from, to, role, first, last) => {
    // An extra `vue3zujian` is another way to write a title, and not one more `vue` in it.
    const isPiece = (role & VARIANT) !== 0 && last - first < text.length;
    if (isExtra && !isPiece) sink(units, from, to, (role & ~IN_SEQUENCE) | VARIANT, start, end);
    // A changed word is spelt as the text has it, and not as the filter gave it.
    if (!isExtra && (role & KIND_MASK) !== SPELLING) sink(units, from, to, role, start, end);
  };
  steps.emitToken(text, units, 0, text.length, placed);
  steps.emitCharacters(text, units, placed);
}
