import { seededRandom, shuffle } from "../../internal/random.ts";
import type { Machine } from "./machine.ts";

/** Some rows to learn from, and the others to test on. */
export interface Split {
  readonly taught: number[];
  readonly heldOut: number[];
}

/** Gives each row a fold. Each label is spread evenly, and rows with the same terms stay together. */
export function dealFolds(machine: Machine, answers: Int32Array, folds: number, seed: number): Int32Array {
  const firstWith = new Map<number, number>();
  const originals = new Int32Array(answers.length);
  const byLabel: number[][] = [];
  for (let row = 0; row < answers.length; row++) {
    // Small integers are the quickest keys. Two texts that share one by chance only share a fold.
    const fingerprint = machine.fingerprintOf(row) >> 1;
    originals[row] = firstWith.get(fingerprint) ?? row;
    if (originals[row] !== row) continue;
    firstWith.set(fingerprint, row);
    byLabel[answers[row]] ??= [];
    byLabel[answers[row]].push(row);
  }
  const random = seededRandom(seed);
  const foldOf = new Int32Array(answers.length);
  let dealt = 0;
  byLabel.forEach((rows) => {
    for (const row of shuffle(rows, random)) foldOf[row] = dealt++ % folds;
  });
  return originals.map((original) => foldOf[original]);
}

export function splitAt(foldOf: Int32Array, fold: number): Split {
  const split: Split = { taught: [], heldOut: [] };
  for (let row = 0; row < foldOf.length; row++) split[foldOf[row] === fold ? "heldOut" : "taught"].push(row);
  return split;
}
