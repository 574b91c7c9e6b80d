// From examples to a model with calibrated confidence.
import { fitSharpness, type Trial } from "./confidence.ts";
import type { Examples } from "./examples.ts";
import { dealFolds, type Split, splitAt } from "./folds.ts";
import type { LinearModel } from "./linear_model.ts";
import { Machine } from "./machine.ts";
import type { TermColumns } from "./term_columns.ts";

/** About so many examples are held out to calibrate on. */
const TRIALS = 600;
const LEAST_FOLDS = 5;
/** With this many folds, one is so small a part that the model need not be learnt again to take it in. */
const MANY_FOLDS = 10;

export function learnModel(columns: TermColumns, examples: Examples): LinearModel {
  const { answers } = examples;
  const machine = new Machine(columns, examples);
  const folds = Math.max(LEAST_FOLDS, Math.floor(answers.length / TRIALS));
  const foldOf = dealFolds(machine, answers, folds, 1);
  const trials = folds >= MANY_FOLDS ? learnOnce(machine, answers, foldOf) : learnByFolds(machine, answers, foldOf);
  return {
    keys: columns.keys,
    table: machine.table.slice(),
    biases: machine.biases.slice(),
    sharpness: fitSharpness(trials),
  };
}

/** Holds one fold back until the rest is learnt. */
function learnOnce(machine: Machine, answers: Int32Array, foldOf: Int32Array): Trial[] {
  const split = splitAt(foldOf, 1);
  // Copies of a few texts can make a fold large.
  if (split.heldOut.length > (2 * answers.length) / MANY_FOLDS) return learnByFolds(machine, answers, foldOf);
  const trials = trialsOf(machine, answers, split);
  machine.pass(split.heldOut);
  machine.pass([...split.taught, ...split.heldOut]);
  return trials;
}

/** Tries folds until there are enough trials, and then learns from all the rows. */
function learnByFolds(machine: Machine, answers: Int32Array, foldOf: Int32Array): Trial[] {
  let trials: Trial[] = [];
  for (let fold = 0; fold < LEAST_FOLDS && trials.length < TRIALS / 2; fold++) {
    trials = trials.concat(trialsOf(machine, answers, splitAt(foldOf, fold)));
  }
  const rows = [...answers.keys()];
  machine.start(rows);
  machine.learn(rows);
  return trials;
}

function trialsOf(machine: Machine, answers: Int32Array, { taught, heldOut }: Split): Trial[] {
  machine.start(taught);
  machine.learn(taught);
  return heldOut.flatMap((row) => {
    const scores = machine.scoresOf(row);
    return scores === undefined ? [] : [{ scores, answer: answers[row] }];
  });
}
