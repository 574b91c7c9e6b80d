const ROUNDING = 1e-6;

/** Sets of numbered items, and the Jaccard similarity at which two of them count as similar. */
export class Sets {
  readonly count: number;
  /** Set `s` is `items[offsets[s]..offsets[s + 1])`, ascending. An index into `items` is a place. */
  readonly offsets: Int32Array;
  /** Rarer items have lower numbers. */
  readonly items: Int32Array;
  readonly itemCount: number;
  readonly #threshold: number;
  /** Similar sets share at least this part of the sum of their sizes. */
  readonly #leastShare: number;

  constructor(offsets: Int32Array, items: Int32Array, itemCount: number, threshold: number) {
    this.count = offsets.length - 1;
    this.offsets = offsets;
    this.items = items;
    this.itemCount = itemCount;
    this.#threshold = threshold;
    this.#leastShare = threshold / (1 + threshold);
  }

  sizeOf(set: number): number {
    return this.offsets[set + 1] - this.offsets[set];
  }

  /** The size of the smallest set that can be similar to this one. */
  leastPartner(set: number): number {
    return Math.ceil(this.#threshold * this.sizeOf(set) - ROUNDING);
  }

  /** The size of the largest set that can be similar to this one while lacking `missed` of its items. */
  reach(set: number, missed: number): number {
    const size = this.sizeOf(set);
    return Math.floor((size - missed) / this.#leastShare - size + ROUNDING);
  }

  /** The end of a set's prefix: its rarest items, of which any similar set has at least one. */
  prefixEnd(set: number): number {
    return this.offsets[set + 1] - Math.max(1, this.leastPartner(set)) + 1;
  }

  /** The similarity of two sets that share nothing before the places `p` and `q`, or 0 if it is too low. */
  similarity(a: number, p: number, b: number, q: number): number {
    const { items } = this;
    const sizes = this.sizeOf(a) + this.sizeOf(b);
    const needed = Math.ceil(this.#leastShare * sizes - ROUNDING);
    const pEnd = this.offsets[a + 1];
    const qEnd = this.offsets[b + 1];
    let shared = 0;
    while (p < pEnd && q < qEnd && shared + Math.min(pEnd - p, qEnd - q) >= needed) {
      const first = items[p];
      const second = items[q];
      // Without branches, since each would be a coin toss.
      shared += Number(first === second);
      p += Number(first <= second);
      q += Number(second <= first);
    }
    return shared >= needed ? shared / (sizes - shared) : 0;
  }
}
