import { show } from "../../../core/options.ts";
import type { Analyzer } from "../../../text/analyzer.ts";
import { isUnspacedAt } from "../../../text/character_terms.ts";
import { SPELLING, STOP_WORD, SUB_WORD, type TermKey, WORD } from "../../../text/term.ts";
import type { Field } from "../../document.ts";

/** Every word that begins with `text`, or that is within `distance` edits of it. */
export interface Pattern {
  readonly type: "prefix" | "fuzzy";
  readonly text: string;
  readonly distance: number;
  /** The kinds of term that it is tried on. */
  readonly kinds: readonly number[];
  readonly field?: number;
  /** Set on a guess at a typo, where the first letter is edited only alone, and only if nothing else is found. */
  readonly isGuess?: boolean;
}

/** Holds where one field has all of `keys` and, if it has several links, `sequence` without a gap. */
export interface TextCondition {
  readonly type: "text";
  readonly keys: readonly TermKey[];
  readonly sequence: readonly TermKey[];
  /** As the user wrote it. */
  readonly text: string;
  readonly quoted: boolean;
  readonly field?: number;
}

/** What a document must satisfy. */
export type Condition =
  | TextCondition
  | Pattern
  | { readonly type: "and" | "or"; readonly children: readonly Condition[] }
  | { readonly type: "not"; readonly child: Condition };

export function joined(type: "and" | "or", children: readonly Condition[]): Condition {
  return children.length === 1 ? children[0] : { type, children };
}

/** Holds where a document has one term. */
export function termCondition(key: TermKey): TextCondition {
  return { type: "text", keys: [key], sequence: [], text: "", quoted: false };
}

/** Holds where `text` is written. */
export function textCondition(analyzer: Analyzer, text: string, quoted = false, field?: number): TextCondition {
  const occurrences = analyzer.occurrences(text);
  const links = occurrences.filter(({ inSequence }) => inSequence).sort((a, b) => a.start - b.start);
  const sequence = links.map(({ key }) => key);
  const pairs = occurrences
    .filter(({ kind, inSequence, start }) => kind === SUB_WORD && !inSequence && isUnspacedAt(text, start))
    .map(({ key }) => key);
  const isOnePair = pairs.length === 1 && sequence.length === 2;
  if (isOnePair) return { type: "text", keys: pairs, sequence: [], text, quoted, field };
  return { type: "text", keys: [...new Set([...pairs, ...sequence])], sequence, text, quoted, field };
}

/** `text` is folded already. */
export function patternOf(type: Pattern["type"], text: string, distance = 0): Pattern {
  // A whole compound and a name with its sign are sub-words, and only they hold punctuation.
  const kinds = /[^\p{L}\p{N}]/u.test(text) ? [WORD, STOP_WORD, SPELLING, SUB_WORD] : [WORD, STOP_WORD, SPELLING];
  return { type, text, distance, kinds };
}

/** Whether a condition's sequence is to be checked. That takes the text, so a phrase in quotes is refused without it. */
export function checkPhrase({ text, quoted, sequence, field }: TextCondition, fields: readonly Field[]): boolean {
  const isStored = fields.every(({ stored }, f) => stored || (field !== undefined && f !== field));
  if (quoted && !isStored) throw new TypeError(`Cannot search for the phrase ${show(text)}: the text is not stored`);
  return isStored && sequence.length > 1;
}
