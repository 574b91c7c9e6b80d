// From examples to a model with calibrated confidence.
import { fitSharpness, type Trial } from "./confidence.ts";
import type { Examples } from "./examples.ts";
import { dealFolds, hashFolds, type Split, splitAt } from "./folds.ts";
import type { LinearModel } from "./linear_model.ts";
import { Machine } from "./machine.ts";
import type { TermColumns } from "./term_columns.ts";

/** About so many examples are held out to calibrate on. */
const TRIALS = 1000;
const FOLDS = 5;
/** A part this small can be held back and taken in at the end, with no need to learn everything again. */
const SMALL_SHARE = 0.15;
/** The last pass is still to come, so the ones before it stop early. */
const ROUGH_TOLERANCE = 0.6;

export function learnModel(columns: TermColumns, examples: Examples): LinearModel {
  const machine = new Machine(columns, examples);
  const trials = learnOnce(machine, examples) ?? learnByFolds(machine, examples.answers);
  return {
    keys: columns.keys,
    table: machine.table.slice(),
    biases: machine.biases.slice(),
    sharpness: fitSharpness(trials),
  };
}

/** Holds some rows back until the rest is learnt. It does nothing if there are too few for that. */
function learnOnce(machine: Machine, { answers, labels }: Examples): Trial[] | undefined {
  if (SMALL_SHARE * answers.length < TRIALS) return undefined;
  const split = splitAt(hashFolds(machine, answers, Math.ceil(answers.length / TRIALS)), 1);
  // Copies of a few texts can make a fold large, or leave it empty.
  if (split.heldOut.length < TRIALS / 2 || split.heldOut.length > SMALL_SHARE * answers.length) return undefined;
  const { taught, heldOut } = sparingRareLabels(split, answers, labels.length);
  machine.start(taught);
  machine.learn(taught, ROUGH_TOLERANCE);
  const trials = trialsOf(machine, answers, heldOut);
  machine.pass(heldOut);
  machine.pass(taught.concat(heldOut));
  return trials;
}

/** Only the taught rows give terms their scales, so a label with a handful of examples cannot do without any. */
function sparingRareLabels({ taught, heldOut }: Split, answers: Int32Array, labels: number): Split {
  const counts = new Int32Array(labels);
  for (const row of taught) counts[answers[row]]++;
  const isRare = (row: number): boolean => counts[answers[row]] < FOLDS;
  const common = heldOut.filter((row) => !isRare(row));
  return 2 * common.length < heldOut.length
    ? { taught, heldOut }
    : { taught: taught.concat(heldOut.filter(isRare)), heldOut: common };
}

/** Tries folds until there are enough trials, and then learns from all the rows. */
function learnByFolds(machine: Machine, answers: Int32Array): Trial[] {
  const foldOf = dealFolds(machine, answers, FOLDS, 1);
  let trials: Trial[] = [];
  for (let fold = 0; fold < FOLDS && trials.length < TRIALS / 2; fold++) {
    const { taught, heldOut } = splitAt(foldOf, fold);
    machine.start(taught);
    machine.learn(taught);
    trials = trials.concat(trialsOf(machine, answers, heldOut));
  }
  const rows = [...answers.keys()];
  machine.start(rows);
  machine.learn(rows);
  return trials;
}

function trialsOf(machine: Machine, answers: Int32Array, rows: readonly number[]): Trial[] {
  return rows.flatMap((row) => {
    const scores = machine.scoresOf(row);
    return scores === undefined ? [] : [{ scores, answer: answers[row] }];
  });
}
