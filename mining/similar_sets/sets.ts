import { Sketches } from "./sketches.ts";

const ROUNDING = 1e-6;

/** Sets of numbered items with weights, and the Jaccard similarity at which two of them count as similar. */
export class Sets {
  readonly count: number;
  /** Set `s` is `items[offsets[s]..offsets[s + 1])`, ascending. An index into `items` is a place. */
  readonly offsets: Int32Array;
  /** Rarer items have lower numbers. */
  readonly items: Int32Array;
  /** By item. A size, or what a set misses of another, is a sum of these. */
  readonly weights: Int32Array;
  readonly #sizes: Int32Array;
  readonly #sketches: Sketches;
  readonly #threshold: number;
  /** Similar sets share at least this part of the sum of their sizes. */
  readonly #leastShare: number;

  constructor(offsets: Int32Array, items: Int32Array, weights: Int32Array, threshold: number) {
    this.count = offsets.length - 1;
    this.offsets = offsets;
    this.items = items;
    this.weights = weights;
    this.#sizes = new Int32Array(this.count).map((_, set) => this.sizeBefore(set, offsets[set + 1]));
    this.#sketches = new Sketches(offsets, items, weights);
    this.#threshold = threshold;
    this.#leastShare = threshold / (1 + threshold);
  }

  get itemCount(): number {
    return this.weights.length;
  }

  sizeOf(set: number): number {
    return this.#sizes[set];
  }

  /** The weight of a set's items before a place. */
  sizeBefore(set: number, end: number): number {
    let size = 0;
    for (let place = this.offsets[set]; place < end; place++) size += this.weights[this.items[place]];
    return size;
  }

  /** The size of the smallest set that can be similar to this one. */
  leastPartner(set: number): number {
    return Math.ceil(this.#threshold * this.sizeOf(set) - ROUNDING);
  }

  /** The size of the largest set that can be similar to this one while lacking `missed` of it. */
  reach(set: number, missed: number): number {
    const size = this.sizeOf(set);
    return Math.floor((size - missed) / this.#leastShare - size + ROUNDING);
  }

  /** The end of a set's prefix: its rarest items, of which any similar set has at least one. */
  prefixEnd(set: number): number {
    let spare = this.sizeOf(set) - Math.max(1, this.leastPartner(set));
    let end = this.offsets[set];
    for (; spare >= 0; end++) spare -= this.weights[this.items[end]];
    return end;
  }

  /** The similarity of two sets, or 0 if it is too low. */
  similarity(a: number, b: number): number {
    return this.similarityFrom(a, this.offsets[a], 0, b, this.offsets[b], 0);
  }

  /** The same, for sets that share nothing before the places `p` and `q`, and have so far missed that much. */
  similarityFrom(a: number, p: number, aMissed: number, b: number, q: number, bMissed: number): number {
    const { items, weights } = this;
    const sizes = this.sizeOf(a) + this.sizeOf(b);
    const needed = Math.ceil(this.#leastShare * sizes - ROUNDING);
    if (this.#sketches.leastDifference(a, b) > sizes - 2 * needed) return 0;
    const pEnd = this.offsets[a + 1];
    const qEnd = this.offsets[b + 1];
    let aSpare = this.sizeOf(a) - aMissed - needed;
    let bSpare = this.sizeOf(b) - bMissed - needed;
    let shared = 0;
    while (p < pEnd && q < qEnd && aSpare >= 0 && bSpare >= 0) {
      const first = items[p];
      const second = items[q];
      // Without branches, since each would be a coin toss.
      shared += weights[first] * Number(first === second);
      aSpare -= weights[first] * Number(first < second);
      bSpare -= weights[second] * Number(second < first);
      p += Number(first <= second);
      q += Number(second <= first);
    }
    return shared >= needed ? shared / (sizes - shared) : 0;
  }
}
