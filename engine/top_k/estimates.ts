import { createKernels, type Kernels } from "../../kernels/instance.ts";
import { CLASSES } from "../norms.ts";
import { LEVELS } from "../term_list.ts";
import type { QueryTerm } from "./search.ts";

/** Estimates are 16-bit. This much of their range is the query's, and the rest is for rounding. */
const RANGE = 20_000;
const MAX_BAR = 0x7fff;
/** More terms than this could overflow the room for rounding. */
export const MOST_ESTIMATED_TERMS = 4000;
const BATCH_ROOM = 1024;

/** A close upper bound on the dot product of a query with every document, made by SIMD kernels. */
export class Estimates {
  readonly capacity: number;
  /** By document. It is 0 where no term matches, and only there. */
  readonly values: Int16Array;
  /** What `next` found: the count, and then the documents. */
  readonly found: Int32Array;
  /** About the most by which `dotOf` overstates a dot product. */
  excess = 0.5;
  readonly #kernels: Kernels;
  readonly #levels: Uint8Array;
  readonly #classes: Uint8Array;
  readonly #bars: Uint8Array;
  #loadedClasses?: Uint8Array;
  #leastBar = 0;
  #size = 0;
  /** A dot product is at most `(value + slack) × step`. */
  #step = 0.5;
  #slack = 0.5;

  constructor(documents: number) {
    const capacity = this.capacity = 64 * Math.ceil(1.25 * documents / 64);
    this.#kernels = createKernels(4 * capacity + 64 + 4 * (BATCH_ROOM + 65));
    const { buffer } = this.#kernels.memory;
    this.values = new Int16Array(buffer, 0, capacity);
    this.#levels = new Uint8Array(buffer, 2 * capacity, capacity);
    this.#classes = new Uint8Array(buffer, 3 * capacity, capacity);
    this.#bars = new Uint8Array(buffer, 4 * capacity, 2 * CLASSES);
    this.found = new Int32Array(buffer, 4 * capacity + 64, BATCH_ROOM + 65);
  }

  /**
   * Estimates the dot products with `terms`, for documents whose norms fall into `classes`. `unread` is the most that
   * the query's other terms can add.
   */
  compute(terms: readonly QueryTerm[], unread: number, classes: Uint8Array): void {
    this.#size = 64 * Math.ceil(classes.length / 64);
    if (this.#loadedClasses !== classes) this.#classes.set(this.#loadedClasses = classes);
    let span = 0;
    for (const { list, weight } of terms) span += Math.abs(weight) * Math.max(list.max, -list.min);
    this.#step = span / RANGE || 1;
    this.#slack = unread / this.#step;
    this.excess = unread + 3 * terms.length * this.#step;
    this.values.fill(0, 0, this.#size);
    // Gains go first, and leave every match above 0. A loss then keeps it off 0 by making it odd.
    for (const term of terms) if (term.list.levels && term.weight >= 0) this.#addLevels(term);
    for (const term of terms) if (term.list.levels && term.weight < 0) this.#addLevels(term);
    for (const term of terms) if (!term.list.levels) this.#addPostings(term);
  }

  #addLevels({ list: { levels, max }, weight }: QueryTerm): void {
    const perLevel = Math.abs(weight) * max / LEVELS / this.#step;
    let shift = 8;
    while (perLevel * (1 << shift) > 0xff) shift--;
    const factor = perLevel * (1 << shift), at = 2 * this.capacity;
    this.excess += (perLevel + LEVELS / (1 << shift)) * this.#step;
    this.#levels.set(levels!);
    if (weight >= 0) return this.#kernels.addLevels(0, at, this.#size, Math.max(1, Math.ceil(factor)), shift);
    this.#kernels.subtractLevels(0, at, this.#size, Math.floor(factor), shift);
    // A level overstates its weight by up to a step, and so overstates a loss.
    this.#slack += perLevel;
  }

  #addPostings({ list: { documents, weights }, weight }: QueryTerm): void {
    const { values } = this, factor = weight / this.#step;
    // Dropping the fraction and adding 1 rounds up.
    for (let p = 0; p < documents.length; p++) {
      values[documents[p]] = values[documents[p]] + (factor * weights[p] | 0) + 1 | 1;
    }
  }

  /** The most that the dot product can be, where the estimate is `value`. */
  dotOf(value: number): number {
    return (value + this.#slack) * this.#step;
  }

  /** Lets every match through. */
  dropBars(): void {
    for (let group = 0; group < CLASSES; group++) this.#setBar(group, -MAX_BAR);
    this.#leastBar = -MAX_BAR;
  }

  /** Raises each class's bar to just under the least estimate whose dot product `reaches` accepts. */
  raiseBars(classes: number, reaches: (dot: number, group: number) => boolean): void {
    const precision = classes === 1 ? 8 : 64;
    this.#leastBar = MAX_BAR;
    for (let group = 0; group < classes; group++) {
      let low = this.#bars[CLASSES + group] << 24 >> 16 | this.#bars[group], high = MAX_BAR;
      while (high - low > precision) {
        const middle = low + high >> 1;
        if (reaches(this.dotOf(middle), group)) high = middle;
        else low = middle + 1;
      }
      this.#setBar(group, low);
      this.#leastBar = Math.min(this.#leastBar, low);
    }
  }

  #setBar(group: number, bar: number): void {
    this.#bars[group] = bar, this.#bars[CLASSES + group] = bar >> 8;
  }

  /** Fills `found` with about `most` documents from `from` on that reach their bars. Returns where to go on, or −1. */
  next(from: number, most: number): number {
    const classes = 3 * this.capacity, bars = 4 * this.capacity, found = bars + 64, batch = Math.min(most, BATCH_ROOM);
    const stop = this.#kernels.findReaching(0, classes, bars, this.#leastBar, from, this.#size, found, batch);
    return stop < this.#size ? stop : -1;
  }
}
