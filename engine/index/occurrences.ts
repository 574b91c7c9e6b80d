import { giveBack, takeArray } from "./spare_arrays.ts";

/** A lane and a document of the buffer fit in this many bits together, as a place. */
export const PLACE_BITS = 16;

/** The bits of a place that hold its document. The lane lies above them, so places sort by lane first. */
export function documentBits(lanes: number): number {
  return PLACE_BITS - (32 - Math.clz32(lanes - 1));
}

/** A number for each occurrence of a term, in the order of reading. A run is one lane of one document. */
export class Occurrences {
  values: Int32Array = new Int32Array(16);
  size = 0;
  /** Where each run begins. */
  readonly #starts = [0];

  push(value: number): void {
    const { size } = this;
    if (size === this.values.length) this.#grow();
    this.values[size] = value;
    this.size = size + 1;
  }

  endRun(): void {
    this.#starts.push(this.size);
  }

  release(): void {
    giveBack(this.values);
  }

  keepRuns(runs: number): void {
    this.#starts.length = runs + 1;
    this.size = this.#starts[runs];
  }

  /** Visits the runs that are not empty, in the order of their places. */
  eachRun(lanes: number, visit: (start: number, end: number, place: number) => void): void {
    const starts = this.#starts;
    for (let lane = 0; lane < lanes; lane++) {
      let place = lane << documentBits(lanes);
      for (let run = lane; run + 1 < starts.length; run += lanes) {
        if (starts[run] < starts[run + 1]) visit(starts[run], starts[run + 1], place);
        place++;
      }
    }
  }

  #grow(): void {
    const larger = takeArray(4 * this.size);
    larger.set(this.values);
    giveBack(this.values);
    this.values = larger;
  }
}
