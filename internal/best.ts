// Top-k. An item is whatever is ranked: mostly the number of a document, a word or a row.

/** Breaks ties. */
export interface Order<Item = number> {
  isBefore(a: Item, b: Item): boolean;
}

/** An item and how good it is. More is always better, so a distance is negated. */
export interface Ranked<Item = number> {
  item: Item;
  merit: number;
}

/** Keeps the best `limit` items offered. */
export class Best<Item = number> {
  /** The least merit that could still enter. */
  floor = -Infinity;
  readonly #limit: number;
  readonly #order: Order<Item> | undefined;
  /** A heap with the worst at its root, once it is full. */
  readonly #heap: Ranked<Item>[] = [];

  /** Without `order`, the first of equals stays, and those that stay are sorted by `<`. */
  constructor(limit: number, order?: Order<Item>) {
    this.#limit = limit;
    this.#order = order;
    if (limit === 0) this.floor = Infinity;
  }

  /** In no order. */
  get entries(): readonly Ranked<Item>[] {
    return this.#heap;
  }

  copy(): Best<Item> {
    const copy = new Best(this.#limit, this.#order);
    for (const entry of this.#heap) copy.#heap.push(entry);
    copy.floor = this.floor;
    return copy;
  }

  admits(item: Item, merit: number): boolean {
    if (merit !== this.floor) return merit > this.floor;
    return this.#order !== undefined && this.#order.isBefore(item, this.#heap[0].item);
  }

  /** Takes an item that `admits` has passed. */
  add(item: Item, merit: number): void {
    const heap = this.#heap;
    if (heap.length === this.#limit) {
      this.#sink(0, { item, merit });
    } else {
      heap.push({ item, merit });
      if (heap.length < this.#limit) return;
      this.#makeHeap();
    }
    this.floor = heap[0].merit;
  }

  /** Best first. Nothing may be added afterwards. */
  sorted(): Ranked<Item>[] {
    return this.#heap.sort((a, b) => this.#isWorse(a, b) ? 1 : -1);
  }

  #isWorse(a: Ranked<Item>, b: Ranked<Item>): boolean {
    if (a.merit !== b.merit) return a.merit < b.merit;
    return this.#order === undefined ? a.item > b.item : this.#order.isBefore(b.item, a.item);
  }

  #makeHeap(): void {
    const heap = this.#heap;
    const lastParent = (heap.length >> 1) - 1;
    for (let at = lastParent; at >= 0; at--) this.#sink(at, heap[at]);
  }

  #sink(at: number, entry: Ranked<Item>): void {
    const heap = this.#heap;
    for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#isWorse(heap[child + 1], heap[child])) child++;
      if (!this.#isWorse(heap[child], entry)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = entry;
  }
}

/**
 * The `limit` largest of `values` that `accepts` passes, largest first, each with its index as the item. The first of
 * equals wins. `accepts` is asked only about a value that is large enough to enter, so it may be slow.
 */
export function largest(
  values: ArrayLike<number>,
  limit: number,
  accepts?: (value: number, index: number) => boolean,
): Ranked[] {
  const best = new Best(limit);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value > best.floor && (accepts === undefined || accepts(value, index))) best.add(index, value);
  }
  return best.sorted();
}
