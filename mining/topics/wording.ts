// The words that a topic is shown by.
import { Best } from "../../internal/best.ts";
import { isReadable } from "../labels.ts";
import { ONE_CHARACTER, type Vocabulary } from "../study/vocabulary.ts";
import type { TopicTable } from "./nmf.ts";

/** One character says less than a word does. */
const CHARACTER_WEIGHT = 0.5;
/** A word gives way to a phrase that holds it and has this share of its weight: "york" to "new york". */
const TAKEN_OVER = 0.6;
/** A word that has less than this share of the first one's weight is there by chance. */
const NEGLIGIBLE = 0.01;
/** More words are ranked than are wanted, since some give way. */
const SPARE_WORDS = 50;

/** The words of all topics. */
export interface Wording {
  readonly table: TopicTable;
  readonly vocabulary: Vocabulary;
  /** The term of each row of the table. */
  readonly terms: Int32Array;
  spell(term: number): string;
}

interface Strong {
  readonly term: number;
  readonly weight: number;
}

/** A topic's strongest words, with weights of which the first is 1. */
export function topWords(wording: Wording, topic: number, limit: number): { words: string[]; weights: number[] } {
  const ranked = rankWords(wording, topic, 2 * limit + SPARE_WORDS);
  const inPhrases = strengthsInPhrases(ranked, wording.vocabulary);
  const fit = ranked
    .filter(({ weight }) => weight >= NEGLIGIBLE * ranked[0].weight)
    .filter(({ term, weight }) => (inPhrases.get(term) ?? 0) < TAKEN_OVER * weight);
  const shown = withoutCrowding(fit, wording.vocabulary).slice(0, limit);
  return {
    words: shown.map(({ term }) => wording.spell(term)),
    weights: shown.map(({ weight }) => weight / shown[0].weight),
  };
}

/** A word is strong if it is frequent in the topic, and more so if the other topics lack it. */
function rankWords({ table, vocabulary, terms }: Wording, topic: number, limit: number): Strong[] {
  const { topics, values } = table;
  const best = new Best(limit);
  terms.forEach((term, row) => {
    const frequency = values[row * topics + topic];
    if (frequency < best.floor) return;
    let total = 0;
    for (let k = 0; k < topics; k++) total += values[row * topics + k];
    const discount = vocabulary.has(term, ONE_CHARACTER) ? CHARACTER_WEIGHT : 1;
    const weight = discount * frequency * Math.sqrt(frequency / total);
    if (best.admits(row, weight) && isReadable(vocabulary.textOf(term))) best.add(row, weight);
  });
  return best.sorted().map(({ item: row, merit }) => ({ term: terms[row], weight: merit }));
}

/** Leaves out a phrase if one of its words is in a stronger phrase, or one stock sentence would fill the list. */
function withoutCrowding(ranked: readonly Strong[], vocabulary: Vocabulary): Strong[] {
  const used = new Set<number>();
  return ranked.filter(({ term }) => {
    if (!isPlainPhrase(term, vocabulary)) return true;
    const words = vocabulary.wordsIn(term);
    if (words.some((word) => used.has(word))) return false;
    for (const word of words) used.add(word);
    return true;
  });
}

/** A denial is none: it means something else than its words do. */
function isPlainPhrase(term: number, { phrases }: Vocabulary): boolean {
  return phrases.has(term) && phrases.get(term)!.denial === undefined;
}

/** For a term, the weight of the strongest longer phrase that it is part of. */
function strengthsInPhrases(ranked: readonly Strong[], vocabulary: Vocabulary): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { term, weight } of ranked.toReversed()) {
    if (!isPlainPhrase(term, vocabulary)) continue;
    const words = vocabulary.wordsIn(term);
    const pairs = words.length > 2 ? ranked.filter((other) => isPairOf(words, other.term, vocabulary)) : [];
    for (const part of [...words, ...pairs.map((pair) => pair.term)]) weights.set(part, weight);
  }
  return weights;
}

function isPairOf(words: readonly number[], term: number, vocabulary: Vocabulary): boolean {
  if (!isPlainPhrase(term, vocabulary)) return false;
  const parts = vocabulary.wordsIn(term);
  return parts.length === 2 && parts.every((part) => words.includes(part));
}
