import { giveBack, takeArray } from "./spare_arrays.ts";

/** A field and a document of the buffer fit in this many bits together, as a place. */
export const PLACE_BITS = 16;

/** The bits of a place that hold its document. The field lies above them, so places sort by field first. */
export function documentBits(fields: number): number {
  return PLACE_BITS - (32 - Math.clz32(fields - 1));
}

/** A number for each occurrence of a term, in the order of reading. A row is one field of one document. */
export class Occurrences {
  values: Int32Array = new Int32Array(16);
  size = 0;
  /** Where each row begins. */
  readonly #starts = [0];

  push(value: number): void {
    if (this.size === this.values.length) this.#grow();
    this.values[this.size++] = value;
  }

  /** Returns the number of occurrences in the row. */
  endRow(): number {
    const start = this.#starts[this.#starts.length - 1];
    this.#starts.push(this.size);
    return this.size - start;
  }

  release(): void {
    giveBack(this.values);
  }

  keepRows(rows: number): void {
    this.#starts.length = rows + 1;
    this.size = this.#starts[rows];
  }

  /** Visits the rows that are not empty, in the order of their places. */
  eachRow(fields: number, visit: (start: number, end: number, place: number) => void): void {
    const starts = this.#starts;
    for (let field = 0; field < fields; field++) {
      for (let row = field, place = field << documentBits(fields); row + 1 < starts.length; row += fields, place++) {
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
