// Which rows are held out together. Rows with the same terms always are, or a copy would give its answer away.
import { seededRandom, shuffle } from "../../internal/random.ts";
import type { Machine } from "./machine.ts";

/** Some rows to learn from, and the others to test on. */
export interface Split {
  readonly taught: number[];
  readonly heldOut: number[];
}

/** Gives each row a fold, with each label spread evenly. */
export function dealFolds(machine: Machine, answers: Int32Array, folds: number, seed: number): Int32Array {
  const firstWith = new Map<number, number>();
  const originals = new Int32Array(answers.length);
  const byLabel: number[][] = [];
  for (let row = 0; row < answers.length; row++) {
    // Two texts that share a fingerprint by chance only share a fold.
    const fingerprint = machine.fingerprintOf(row);
    originals[row] = firstWith.get(fingerprint) ?? row;
    if (originals[row] !== row) continue;
    firstWith.set(fingerprint, row);
    byLabel[answers[row]] ??= [];
    byLabel[answers[row]].push(row);
  }
  const random = seededRandom(seed);
  const foldOf = new Int32Array(answers.length);
  let dealt = 0;
  for (const row of byLabel.flatMap((rows) => shuffle(rows, random))) {
    foldOf[row] = dealt % folds;
    dealt++;
  }
  return originals.map((original) => foldOf[original]);
}

/** Folds by fingerprint alone. It is quicker, and even enough for thousands of rows. */
export function hashFolds(machine: Machine, answers: Int32Array, folds: number): Int32Array {
  return answers.map((_, row) => (machine.fingerprintOf(row) >>> 8) % folds);
}

export function splitAt(foldOf: Int32Array, fold: number): Split {
  const taught: number[] = [];
  const heldOut: number[] = [];
  for (let row = 0; row < foldOf.length; row++) {
    if (foldOf[row] === fold) heldOut.push(row);
    else taught.push(row);
  }
  return { taught, heldOut };
}
