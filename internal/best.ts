/** Breaks ties. */
export interface Order {
  isBefore(a: number, b: number): boolean;
}

/** A document and its score, negated for a distance so that more is always better. */
export interface Ranked {
  document: number;
  merit: number;
}

/** Keeps the best `limit` documents offered. */
export class Best {
  /** The least merit that could still enter. */
  floor = -Infinity;
  readonly #limit: number;
  readonly #order: Order | undefined;
  /** A heap with the worst at its root, once it is full. */
  readonly #heap: Ranked[] = [];

  /** Without `order`, the first of equals stays. */
  constructor(limit: number, order?: Order) {
    this.#limit = limit;
    this.#order = order;
    if (limit === 0) this.floor = Infinity;
  }

  get entries(): readonly Ranked[] {
    return this.#heap;
  }

  copy(): Best {
    const copy = new Best(this.#limit, this.#order);
    for (const entry of this.#heap) copy.#heap.push(entry);
    copy.floor = this.floor;
    return copy;
  }

  admits(document: number, merit: number): boolean {
    if (merit !== this.floor) return merit > this.floor;
    return this.#order !== undefined && this.#order.isBefore(document, this.#heap[0].document);
  }

  /** Takes a document that `admits` has passed. */
  add(document: number, merit: number): void {
    const heap = this.#heap;
    if (heap.length === this.#limit) this.#sink(0, { document, merit });
    else if (heap.push({ document, merit }) < this.#limit) return;
    else for (let i = (heap.length >> 1) - 1; i >= 0; i--) this.#sink(i, heap[i]);
    this.floor = heap[0].merit;
  }

  /** Best first. */
  sorted(): Ranked[] {
    return this.#heap.sort((a, b) => this.#isWorse(a, b) ? 1 : -1);
  }

  #isWorse(a: Ranked, b: Ranked): boolean {
    if (a.merit !== b.merit) return a.merit < b.merit;
    return this.#order === undefined ? a.document > b.document : this.#order.isBefore(b.document, a.document);
  }

  #sink(at: number, entry: Ranked): void {
    const heap = this.#heap;
    for (let child = 2 * at + 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#isWorse(heap[child + 1], heap[child])) child++;
      if (!this.#isWorse(heap[child], entry)) break;
      heap[at] = heap[child];
    }
    heap[at] = entry;
  }
}
