// The words that speak most for each label.
import type { Corpus } from "../../engine/corpus.ts";
import { Best } from "../../internal/best.ts";
import { kindOf, textOf, WORD } from "../../text/term.ts";
import { spellAlone } from "../spellings.ts";
import type { LinearModel } from "./linear_model.ts";
import type { TermColumns } from "./term_columns.ts";

/** A word that speaks for a label. */
export interface LabelWord {
  /** As the documents write it. */
  readonly word: string;
  /** How much it speaks for the label, raised for a word that many documents use. */
  readonly weight: number;
}

const KEPT_WORDS = 20;
const LETTER = /\p{L}/u;

/** For each label, strongest first. Bare numbers are left out. */
export function strongestWords(corpus: Corpus, model: LinearModel, columns: TermColumns): LabelWord[][] {
  const { keys, table } = model;
  const labels = model.biases.length;
  const bests = Array.from({ length: labels }, () => new Best(KEPT_WORDS));
  for (let term = 0; term < keys.length && kindOf(keys[term]) === WORD; term++) {
    // A rare word has a large coefficient, and says little of the label as a whole.
    const use = Math.sqrt(columns.sizeOf(term));
    for (let label = 0; label < labels; label++) {
      const weight = use * table[term * (labels + 1) + label];
      if (weight > 0 && bests[label].admits(term, weight) && LETTER.test(textOf(keys[term]))) {
        bests[label].add(term, weight);
      }
    }
  }
  return bests.map((best) =>
    best.sorted().map(({ item: term, merit }) => ({ word: spellAlone(corpus, keys[term]), weight: merit }))
  );
}
