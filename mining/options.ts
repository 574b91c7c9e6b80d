// The one way in: what every mining function can be told to read, and to leave out.
import { BOOLEAN, either, integerIn, listOf, OBJECT, type Rule, rule, STRING } from "../core/options.ts";
import type { Filter } from "../engine/corpus.ts";

/** The options that all mining functions share. */
export interface MiningOptions {
  /** Mine only the documents that pass. */
  readonly filter?: Filter;
  /** Words to leave out, beside those of `STOP_WORDS`. */
  readonly stopWords?: readonly string[];
  /** Leave out words of fewer characters. They can still be part of a phrase. Default: 1. */
  readonly minLength?: number;
  /** Keep only these parts of speech. `"n"` also stands for the tags that begin so, such as `nr`. */
  readonly tags?: readonly string[];
  /** A regular expression for boilerplate. What it matches is not read. As a string, it ignores letter case. */
  readonly ignore?: string | RegExp;
  /** Groups of words that mean the same. Each is counted as its group's first word. */
  readonly synonyms?: readonly (readonly string[])[];
  /** Whether phrases such as 中央空调 and "not clean" are counted as words. Default: true. */
  readonly phrases?: boolean;
}

export const MINING_RULES: Record<keyof MiningOptions, Rule> = {
  filter: OBJECT,
  stopWords: listOf(STRING),
  minLength: integerIn(1),
  tags: rule("a list of one tag or more", (x) => listOf(STRING).accepts(x) && (x as string[]).length > 0),
  ignore: either(STRING, rule("a RegExp", (x) => x instanceof RegExp)),
  synonyms: listOf(listOf(STRING)),
  phrases: BOOLEAN,
};

/** The shared options among those of a call. */
export function miningOptionsOf(options: MiningOptions): MiningOptions {
  const { filter, stopWords, minLength, tags, ignore, synonyms, phrases } = options;
  return { filter, stopWords, minLength, tags, ignore, synonyms, phrases };
}

/** Whether any option changes which documents or words are read. */
export function isNarrowed(options: MiningOptions): boolean {
  return options.filter !== undefined || options.ignore !== undefined || choosesWords(options);
}

/** Whether any option drops or merges words. */
export function choosesWords({ stopWords, minLength = 1, tags, synonyms }: MiningOptions): boolean {
  return Boolean(stopWords?.length || minLength > 1 || tags || synonyms?.length);
}

/** A text that is the same for options that mean the same. */
export function keyOfOptions(options: MiningOptions): string {
  return JSON.stringify(miningOptionsOf(options), (name, value) => {
    if (value instanceof RegExp) return { pattern: String(value) };
    if (name === "phrases") return value ?? true;
    // JSON would drop these, and a filter that holds one is an error and no empty filter.
    const isLost = value === undefined || (typeof value === "number" && !Number.isFinite(value));
    return isLost ? { lost: String(value) } : value;
  });
}
