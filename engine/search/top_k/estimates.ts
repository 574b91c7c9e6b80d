import { createKernels, type Kernels } from "../../../internal/kernels/instance.ts";
import { CLASSES } from "../norms.ts";
import type { QueryTerm } from "./search.ts";

/** Estimates are 16-bit. This much of their range is the query's, and the rest is for rounding. */
const RANGE = 20_000;
const MAX_BAR = 0x7fff;
const MOST_LEVEL = 255;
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
  /** The same room, for the levels of a dense list or the entries of a sparse one. */
  readonly #levels: Uint8Array;
  readonly #entries: Int32Array;
  readonly #classes: Uint8Array;
  readonly #bars: Uint8Array;
  #loadedClasses?: Uint8Array;
  #leastBar = 0;
  #size = 0;
  /** A dot product is at most `(value + slack) × step`. */
  #step = 0.5;
  #slack = 0.5;

  constructor(documents: number) {
    const capacity = 64 * Math.ceil(1.25 * documents / 64);
    this.capacity = capacity;
    this.#kernels = createKernels(4 * capacity + 64 + 4 * (BATCH_ROOM + 65));
    const { buffer } = this.#kernels.memory;
    this.values = new Int16Array(buffer, 0, capacity);
    this.#levels = new Uint8Array(buffer, 2 * capacity, capacity);
    this.#entries = new Int32Array(buffer, 2 * capacity, capacity / 4);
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
    if (this.#loadedClasses !== classes) this.#classes.set(classes);
    this.#loadedClasses = classes;
    let span = 0;
    for (const { list, weight } of terms) span += Math.abs(weight) * Math.max(list.max, -list.min);
    this.#step = span / RANGE || 1;
    this.#slack = unread / this.#step;
    this.excess = unread + 3 * terms.length * this.#step;
    this.values.fill(0, 0, this.#size);
    // Gains go first, and leave every match above 0. A loss then keeps it off 0 by making it odd.
    for (const term of terms) if (term.list.levels && term.weight >= 0) this.#addLevels(term);
    for (const term of terms) if (term.list.levels && term.weight < 0) this.#addLevels(term);
    for (const term of terms) if (term.list.entries) this.#addEntries(term);
  }

  #addLevels({ list: { levels, step }, weight }: QueryTerm): void {
    const perLevel = Math.abs(weight) * step / this.#step;
    let shift = 8;
    while (perLevel * (1 << shift) > 0xff) shift--;
    const factor = perLevel * (1 << shift);
    const at = this.#levels.byteOffset;
    this.excess += (perLevel + MOST_LEVEL / (1 << shift)) * this.#step;
    this.#levels.set(levels!);
    if (weight >= 0) return this.#kernels.addLevels(0, at, this.#size, Math.max(1, Math.ceil(factor)), shift);
    this.#kernels.subtractLevels(0, at, this.#size, Math.floor(factor), shift);
    // A level overstates its weight by up to a step, and so overstates a loss.
    this.#slack += perLevel;
  }

  #addEntries({ list: { entries, base, step, layout }, weight }: QueryTerm): void {
    const perLevel = weight * step / this.#step;
    // For a loss, the level below is the one that does not overstate it.
    const start = weight * base / this.#step + Math.max(0, -perLevel);
    this.excess += Math.abs(weight) * step;
    const { levelBits, countBits } = layout;
    // The kernel counts in 256ths.
    const fixedStart = Math.ceil(256 * start);
    const fixedPerLevel = Math.ceil(256 * perLevel);
    const room = this.#entries;
    for (let done = 0; done < entries!.length; done += room.length) {
      const part = entries!.length <= room.length ? entries! : entries!.subarray(done, done + room.length);
      room.set(part);
      this.#kernels.addEntries(0, room.byteOffset, part.length, levelBits, countBits, fixedStart, fixedPerLevel);
    }
  }

  /** The most that the dot product can be, where the estimate is `value`. */
  dotOf(value: number): number {
    return (value + this.#slack) * this.#step;
  }

  /** Documents that have been scored must not come up again. */
  forget(documents: Int32Array): void {
    for (let i = 0; i < documents.length; i++) this.values[documents[i]] = 0;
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
      let low = this.#barOf(group);
      for (let high = MAX_BAR; high - low > precision;) {
        const middle = (low + high) >> 1;
        if (reaches(this.dotOf(middle), group)) high = middle;
        else low = middle + 1;
      }
      this.#setBar(group, low);
      this.#leastBar = Math.min(this.#leastBar, low);
    }
  }

  /** Fills `found` with about `most` documents from `from` on that reach their bars. Returns where to go on, or −1. */
  next(from: number, most: number): number {
    const classes = this.#classes.byteOffset;
    const bars = this.#bars.byteOffset;
    const batch = Math.min(most, BATCH_ROOM);
    const stop = this.#kernels.findReaching(
      0,
      classes,
      bars,
      this.#leastBar,
      from,
      this.#size,
      this.found.byteOffset,
      batch,
    );
    return stop < this.#size ? stop : -1;
  }

  // The kernel wants the low bytes of all bars, and then the high ones.

  #barOf(group: number): number {
    return ((this.#bars[CLASSES + group] << 24) >> 16) | this.#bars[group];
  }

  #setBar(group: number, bar: number): void {
    this.#bars[group] = bar;
    this.#bars[CLASSES + group] = bar >> 8;
  }
}
