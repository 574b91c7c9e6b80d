import type { Scalar } from "../metadata.ts";
import type { ValuesTest } from "./reader.ts";

/** One metadata property of a segment's documents: document `d` has the values `distinct[codes[d]]`. */
export interface PropertyColumn {
  readonly codes: Int32Array;
  readonly distinct: readonly (readonly Scalar[])[];
}

/** Answers are remembered only where each value has this many documents on average. */
const LEAST_REPEATS = 4;

const UNTESTED = 0;
const PASSES = 1;
const FAILS = 2;

/** Tests documents, and each distinct value only once. */
export function testOfColumn({ codes, distinct }: PropertyColumn, test: ValuesTest): (document: number) => boolean {
  if (codes.length < LEAST_REPEATS * distinct.length) return (document) => test(distinct[codes[document]]);
  const answers = new Uint8Array(distinct.length);
  return (document) => {
    const code = codes[document];
    if (answers[code] === UNTESTED) answers[code] = test(distinct[code]) ? PASSES : FAILS;
    return answers[code] === PASSES;
  };
}
