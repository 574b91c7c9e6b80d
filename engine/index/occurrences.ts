import { giveBack, takeArray } from "./spare_arrays.ts";

/** A lane and a document of the buffer fit in this many bits together, as a place. */
export const PLACE_BITS = 16;

/** The bits of a place that hold its document. The lane lies above them, so places sort by lane first. */
export function documentBits(lanes: number): number {
  return PLACE_BITS - (32 - Math.clz32(lanes - 1));
}

/** A number for each occurrence of a term, in the order of reading. A row is one lane of one document. */
export class Occurrences {
  values: Int32Array = new Int32Array(16);
  size = 0;
  /** Where each row begins. */
  readonly #starts = [0];

  push(value: number): void {
    if (this.size === this.values.length) this.#grow();
    this.values[this.size++] = value;
  }

  endRow(): void {
    this.#starts.push(this.size);
  }

  release(): void {
    giveBack(this.values);
  }

  keepRows(rows: number): void {
    this.#starts.length = rows + 1;
    this.size = this.#starts[rows];
  }

  /** Visits the rows that are not empty, in the order of their places. */
  eachRow(lanes: number, visit: (start: number, end: number, place: number) => void): void {
    const starts = this.#starts;
    for (let lane = 0; lane < lanes; lane++) {
      for (let row = lane, place = lane << documentBits(lanes); row + 1 < starts.length; row += lanes, place++) {
        if (starts[row] < starts[row + 1]) visit(starts[row], starts[row + 1], place);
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
