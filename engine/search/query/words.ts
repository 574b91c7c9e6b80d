// From the terms of a query to its words, each with the terms that find it and what they count for.
import type { Occurrence } from "../../../text/analyzer.ts";
import { isUnspacedAt } from "../../../text/character_terms.ts";
import { hasWeight, keyOf, NEGATION, STOP_WORD, SUB_WORD, type TermKey, textOf } from "../../../text/term.ts";
import type { Pattern } from "./conditions.ts";
import { isName } from "./names.ts";

/** One word of a query. */
export interface QueryWord {
  readonly start: number;
  readonly end: number;
  /** Its own term. */
  readonly key: TermKey;
  /** Whether its script has no spaces, so that it is also found by characters and pairs. */
  readonly isUnspaced: boolean;
  /** Other terms that are the whole word, or a compound that holds it: `wifi` for `Wi-Fi`. */
  readonly forms: Occurrence[];
  /** Terms for parts of it: characters, pairs, and the pieces of an identifier. */
  readonly parts: Occurrence[];
  /** Terms that only help to rank: the word with its sign, the pair that leads to the next word. */
  readonly hints: Occurrence[];
  /** The address or hyphenated compound that it is a part of. */
  compound?: Occurrence;
  /** What it may be the beginning of, while it is being typed. */
  beginnings?: readonly Pattern[];
  /** What is tried in its place, where the corpus lacks it. */
  guesses?: readonly Pattern[];
}

/** What a character counts for, beside 1 for its word and for each pair. Characters also find related words. */
const CHARACTER = 1.5;
/** What the pair between two words counts for. */
const BRIDGE = 0.15;
/** What the other forms of a word count for together, as do its pieces. */
const FORMS = 0.4;
const PIECES = 0.75;
const HINT = 0.25;
/** A word of more characters is several words in one. */
const LONGEST_SIMPLE_WORD = 4;
/** What a word of one character counts for. */
const LONE_CHARACTER = 0.6;

const NEGATION_KEY = keyOf(SUB_WORD, NEGATION);

/** The words of a query that count. Stop words do not, unless they mean something or there are no others. */
export function wordsOf(text: string, occurrences: readonly Occurrence[], unfinished: boolean): QueryWord[] {
  const words: QueryWord[] = [];
  const others: Occurrence[] = [];
  const stopWords = new Set<QueryWord>();
  for (const occurrence of occurrences) {
    const { key, kind, start, end } = occurrence;
    if (!hasWeight(kind) || key === NEGATION_KEY) continue;
    if (kind === SUB_WORD || occurrence.isVariant) {
      others.push(occurrence);
      continue;
    }
    const word = { start, end, key, isUnspaced: isUnspacedAt(text, start), forms: [], parts: [], hints: [] };
    words.push(word);
    if (kind === STOP_WORD) stopWords.add(word);
  }
  const isIdle = (word: QueryWord) => {
    if (!stopWords.has(word)) return false;
    const isBeingTyped = unfinished && word.end === text.length;
    return word.isUnspaced || !(isBeingTyped || isName(text, word.start, word.end));
  };
  const kept = stopWords.size > 0 && stopWords.size < words.length ? words.filter((word) => !isIdle(word)) : words;
  if (others.length > 0) attach(others, kept, text.length);
  return kept;
}

/** Gives each term to the words that it overlaps. One that overlaps none, inside a stop word, is dropped. */
function attach(terms: readonly Occurrence[], words: readonly QueryWord[], length: number): void {
  const wordAt: (QueryWord | undefined)[] = new Array(length);
  for (const word of words) wordAt.fill(word, word.start, word.end);
  for (const term of terms) {
    const covered = wordsBetween(wordAt, term.start, term.end);
    if (covered.length > 0) giveTo(covered, term);
  }
}

function giveTo(covered: readonly QueryWord[], term: Occurrence): void {
  const [first] = covered;
  const isInside = first.start <= term.start && term.end <= first.end;
  const isWhole = term.start <= first.start && first.end <= term.end;
  const isCompound = term.kind === SUB_WORD && !term.isVariant && isWhole && !isInside && !first.isUnspaced;
  if (isCompound) {
    for (const word of covered) word.compound = term;
  }
  const isHint = term.kind === SUB_WORD ? !isInside : term.isBroader;
  if (isHint) first.hints.push(term);
  else if (term.kind !== SUB_WORD && isWhole) covered.forEach((word) => word.forms.push(term));
  else first.parts.push(term);
}

function wordsBetween(wordAt: readonly (QueryWord | undefined)[], start: number, end: number): QueryWord[] {
  const words: QueryWord[] = [];
  for (let at = start; at < end; at++) {
    const word = wordAt[at];
    if (word !== undefined && word !== words.at(-1)) words.push(word);
  }
  return words;
}

/** Whether a word is found by its characters and pairs, however a text that holds it was cut. */
export function isFoundByCharacters({ isUnspaced, parts }: QueryWord): boolean {
  return isUnspaced && parts.length > 0;
}

/** Visits the terms of a word with their weights, which add up to about 1 in any script. */
export function weighTerms(word: QueryWord, visit: (key: TermKey, weight: number) => void): void {
  const { key, forms, parts, hints } = word;
  if (isFoundByCharacters(word)) return weighUnspaced(word, visit);
  // A form that spans a compound is shared by its words.
  const share = (term: Occurrence) => (word.end - word.start) / (term.end - term.start);
  const hasOwnForm = forms.some((form) => share(form) === 1);
  visit(key, hasOwnForm ? 1 - FORMS : 1);
  for (const form of forms) visit(form.key, FORMS * share(form) / forms.length);
  for (const part of parts) visit(part.key, PIECES / Math.max(2, parts.length));
  for (const hint of hints) visit(hint.key, HINT);
}

function weighUnspaced({ key, forms, parts, hints }: QueryWord, visit: (key: TermKey, weight: number) => void): void {
  const characters = textOf(key).length;
  const total = characters === 1 ? LONE_CHARACTER : Math.max(1, characters / LONGEST_SIMPLE_WORD);
  const sharesOf = ({ inSequence }: Occurrence) => inSequence ? CHARACTER : 1;
  const share = total / parts.reduce((sum, part) => sum + sharesOf(part), 1);
  visit(key, share);
  for (const form of forms) visit(form.key, share);
  for (const part of parts) visit(part.key, share * sharesOf(part));
  for (const hint of hints) visit(hint.key, BRIDGE);
}

/** Whether a word is a single term, as most English words are. */
export function isPlain({ forms, parts, hints, beginnings, guesses }: QueryWord): boolean {
  return forms.length + parts.length + hints.length === 0 && beginnings === undefined && guesses === undefined;
}

/** The terms that are too small a part of their word to be worth highlighting beside a better match. */
export function faintTermsOf(words: readonly QueryWord[]): Set<TermKey> {
  const faint = new Set<TermKey>();
  for (const { parts, isUnspaced } of words) {
    for (const { key, inSequence } of parts) {
      if (inSequence || !isUnspaced) faint.add(key);
    }
  }
  for (const { key, isUnspaced } of words) faint.delete(isUnspaced ? keyOf(SUB_WORD, textOf(key)) : key);
  return faint;
}
