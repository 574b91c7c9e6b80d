import { checkOptions, integerIn } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { sum } from "../../internal/sum.ts";
import { MINING_RULES, type MiningOptions } from "../options.ts";
import type { Examples, Label } from "./examples.ts";
import { dealFolds, splitAt } from "./folds.ts";
import { readLesson } from "./lesson.ts";
import { bestOf } from "./linear_model.ts";
import { Machine } from "./machine.ts";

/** Options of `crossValidate`. */
export interface CrossValidationOptions extends MiningOptions {
  /** The parts that the labelled documents are dealt into, from 2 to 100. Default: 5. */
  readonly folds?: number;
  /** Another seed deals them differently. Default: 1. */
  readonly seed?: number;
}

/** How well one label is found. */
export interface LabelScores {
  /** The label. */
  label: Label;
  /** The documents that have it. */
  documents: number;
  /** Of the documents that were given it, the share that have it; 0 if none was. */
  precision: number;
  /** Of the documents that have it, the share that were given it. */
  recall: number;
}

/** One kind of mistake. */
export interface Confusion {
  /** The label that the documents have. */
  label: Label;
  /** The one that they were given. */
  predicted: Label;
  /** How many there are. */
  documents: number;
}

/** How a classifier does on documents that it has not seen. */
export interface CrossValidation {
  /** The labelled documents. Each was predicted once. */
  documents: number;
  /** The folds that were used: fewer than asked, if there are fewer different texts. */
  folds: number;
  /** The share that got their own label. */
  accuracy: number;
  /** The accuracy of always guessing the commonest label. */
  baseline: number;
  /** Commonest first. */
  labels: LabelScores[];
  /** The mistakes, commonest first. */
  confusions: Confusion[];
}

const ACTION = "cross-validate a classifier";
const RULES = { ...MINING_RULES, folds: integerIn(2, 100), seed: integerIn(0) };

/**
 * Predicts each labelled document with a classifier that saw neither it nor any copy of it.
 *
 * ```ts
 * import { createPipeline, crossValidate } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([
 *   { id: "a", text: "clean room", mood: "good" },
 *   { id: "b", text: "clean and quiet", mood: "good" },
 *   { id: "c", text: "dirty room", mood: "bad" },
 *   { id: "d", text: "dirty and noisy", mood: "bad" },
 * ]);
 * crossValidate(pipeline, "mood", { folds: 2 }); // { accuracy: 1, baseline: 0.5, … }
 * ```
 */
export function crossValidate(
  pipeline: Pipeline,
  property: string,
  options: CrossValidationOptions = {},
): CrossValidation {
  checkOptions(ACTION, options, RULES);
  const { examples, columns } = readLesson(pipeline, property, options, ACTION);
  const machine = new Machine(columns, examples);
  const foldOf = dealFolds(machine, examples.answers, options.folds ?? 5, options.seed ?? 1);
  const folds = new Set(foldOf).size;
  if (folds < 2) throw new RangeError(`Cannot ${ACTION}: all the labelled documents have the same text`);
  const guesses = new Int32Array(foldOf.length);
  for (let fold = 0; fold < folds; fold++) {
    const { taught, heldOut } = splitAt(foldOf, fold);
    machine.start(taught);
    machine.learn(taught);
    for (const row of heldOut) guesses[row] = bestOf(machine.scoresOf(row) ?? []);
  }
  return { documents: guesses.length, folds, ...compare(examples, guesses) };
}

function compare({ labels, answers }: Examples, guesses: Int32Array): Omit<CrossValidation, "documents" | "folds"> {
  const counts = labels.map(() => labels.map(() => 0));
  answers.forEach((answer, row) => counts[answer][guesses[row]]++);
  const scores = labels.map((label, at) => {
    const documents = sum(counts[at]);
    const given = sum(counts.map((row) => row[at]));
    return { label, documents, precision: counts[at][at] / Math.max(1, given), recall: counts[at][at] / documents };
  });
  const confusions = counts.flatMap((row, answer) =>
    row.flatMap((documents, guess) => {
      return guess === answer || documents === 0
        ? []
        : [{ label: labels[answer], predicted: labels[guess], documents }];
    })
  );
  return {
    accuracy: sum(counts.map((row, at) => row[at])) / answers.length,
    baseline: scores[0].documents / answers.length,
    labels: scores,
    confusions: confusions.sort((a, b) => b.documents - a.documents),
  };
}
