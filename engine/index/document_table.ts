import { withRoom } from "../../internal/with_room.ts";
import type { Field } from "../document.ts";
import type { Numbers } from "./number_column.ts";
import type { IndexReader } from "./reader.ts";

/** The few numbers of each document that are always at hand: whether it lives, its lengths, and the room it takes. */
export class DocumentTable {
  size = 0;
  living = 0;
  alive: Uint8Array = new Uint8Array(0);
  /** With the fields weighted. */
  lengths: Float64Array = new Float64Array(0);
  readonly #fields: readonly Field[];
  readonly #fieldLengths: Numbers[];
  #sizes: Numbers = new Int32Array(0);
  /** Over the living. They are whole numbers, so that no history of edits leaves a rounding error behind. */
  readonly #fieldTotals: number[];
  /** The number of living documents that have each field. */
  readonly #fieldHolders: number[];

  constructor(fields: readonly Field[]) {
    this.#fields = fields;
    this.#fieldLengths = fields.map(() => new Int32Array(0));
    this.#fieldTotals = fields.map(() => 0);
    this.#fieldHolders = fields.map(() => 0);
  }

  get averageLength(): number {
    return this.#fields.reduce((sum, { weight }, field) => sum + weight * this.#fieldTotals[field], 0) / this.living;
  }

  get fieldLengths(): IndexReader["fieldLengths"] {
    return this.#fieldLengths.map((lengths, field) => {
      const documents = this.#fieldHolders[field];
      return { lengths, documents, average: this.#fieldTotals[field] / documents || 0 };
    });
  }

  /** Adds dead documents. `fieldLengths` has a list for each field. */
  append(fieldLengths: readonly (Numbers | number[])[], sizes: Numbers | number[]): void {
    const first = this.size;
    this.size += sizes.length;
    this.alive = withRoom(this.alive, this.size);
    this.lengths = withRoom(this.lengths, this.size);
    this.#sizes = extended(this.#sizes, first, sizes);
    fieldLengths.forEach((added, field) =>
      this.#fieldLengths[field] = extended(this.#fieldLengths[field], first, added)
    );
  }

  /** Brings to life the documents from `first` on, which have never lived. */
  revive(first: number): void {
    const { size } = this;
    this.alive.fill(1, first, size);
    this.living += size - first;
    let isFirstField = true;
    this.#fields.forEach(({ weight }, field) => {
      const own = this.#fieldLengths[field].subarray(first, size);
      const total = sumOf(own);
      this.#fieldTotals[field] += total;
      if (total === 0) return;
      this.#fieldHolders[field] += own.includes(0) ? own.length - countZeros(own) : own.length;
      // A search from the shell starts here, in code that is not yet compiled, so the usual case is one native copy.
      if (isFirstField && weight === 1) this.lengths.set(own, first);
      else addWeighted(this.lengths.subarray(first, size), own, weight);
      isFirstField = false;
    });
  }

  kill(document: number): void {
    this.alive[document] = 0;
    this.living--;
    this.#fieldLengths.forEach((own, field) => {
      this.#fieldTotals[field] -= own[document];
      this.#fieldHolders[field] -= Math.sign(own[document]);
    });
  }

  /** Notes that the dead documents in a range take no more room. */
  forgetDead(first: number, end: number): void {
    for (let document = first; document < end; document++) this.#sizes[document] *= this.alive[document];
  }

  sizeOf(first: number, end: number): number {
    return sumOf(this.#sizes.subarray(first, end));
  }

  livingSizeOf(first: number, end: number): number {
    let total = 0;
    let document = this.alive.subarray(0, end).indexOf(1, first);
    for (; document >= 0 && document < end; document++) total += this.#sizes[document] * this.alive[document];
    return total;
  }
}

/** A segment's own narrow column serves as it is until more is added, which in an opened file may be never. */
function extended(numbers: Numbers, size: number, added: Numbers | number[]): Numbers {
  if (size === 0 && !Array.isArray(added)) return added;
  const wide = withRoom(numbers instanceof Int32Array ? numbers : new Int32Array(numbers), size + added.length);
  wide.set(added, size);
  return wide;
}

function sumOf(numbers: Numbers): number {
  let sum = 0;
  for (let i = 0; i < numbers.length; i++) sum += numbers[i];
  return sum;
}

function countZeros(numbers: Numbers): number {
  let zeros = 0;
  for (let i = 0; i < numbers.length; i++) zeros += Number(numbers[i] === 0);
  return zeros;
}

function addWeighted(sums: Float64Array, numbers: Numbers, weight: number): void {
  for (let i = 0; i < numbers.length; i++) sums[i] += weight * numbers[i];
}
