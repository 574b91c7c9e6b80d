// What is learnt, and how it scores a text.
import type { TermKey } from "../../text/term.ts";
import { probabilityOf } from "./confidence.ts";

/** A weight for each term and label. */
export interface LinearModel {
  readonly keys: readonly TermKey[];
  /** A row for each term: its weight for each label, and then the square of its scale. */
  readonly table: Float32Array;
  /** One for each label. */
  readonly biases: Float32Array;
  /** What the scores are multiplied by to make probabilities. */
  readonly sharpness: number;
}

/** What a term counts for in a text: a whole number below 256 that grows as the root of its count. */
export function levelOf(count: number): number {
  return count < 1000 ? (8 * Math.sqrt(count) + 0.99) | 0 : 255;
}

/** What scales a text to length 1. */
export function factorOf(squares: number): number {
  return squares > 0 ? 1 / Math.sqrt(squares) : 0;
}

/** The place of the highest score; the first of equals. */
export function bestOf(scores: ArrayLike<number>): number {
  let best = 0;
  for (let label = 1; label < scores.length; label++) {
    if (scores[label] > scores[best]) best = label;
  }
  return best;
}

/** Adds a term to a text's sums, which begin at `at` and are laid out as a row of the table is. */
export function addTerm(model: LinearModel, term: number, count: number, sums: Float64Array, at: number): void {
  const { table } = model;
  const labels = model.biases.length;
  const from = term * (labels + 1);
  const level = levelOf(count);
  for (let label = 0; label < labels; label++) sums[at + label] += level * table[from + label];
  sums[at + labels] += level * level * table[from + labels];
}

/** The best label for a text's sums. With no known term it is the commonest, and no surer than a blind guess. */
export function decide(model: LinearModel, sums: Float64Array): { answer: number; confidence: number } {
  const labels = model.biases.length;
  const factor = factorOf(sums[labels]);
  if (factor === 0) return { answer: 0, confidence: 1 / labels };
  const scores = model.biases.map((bias, label) => bias + factor * sums[label]);
  const answer = bestOf(scores);
  return { answer, confidence: probabilityOf(scores, answer, model.sharpness) };
}
