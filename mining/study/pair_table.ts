/** The numbers in a slot: the two of its pair, and its value. */
const SLOT = 3;

/** A positive number for each of some pairs of numbers. It makes no object, as a `Map` of millions of pairs would. */
export class PairTable {
  #size = 0;
  #bits = 8;
  #slots = new Int32Array(SLOT << this.#bits);

  /** 0 for a pair that has none. */
  get(first: number, second: number): number {
    return this.#slots[this.#find(first, second) + 2];
  }

  add(first: number, second: number, amount: number): void {
    const slots = this.#slots;
    const at = this.#find(first, second);
    const isNew = slots[at + 2] === 0;
    slots[at + 2] += amount;
    if (!isNew) return;
    slots[at] = first;
    slots[at + 1] = second;
    this.#size++;
    if (2 * this.#size > 1 << this.#bits) this.#grow();
  }

  forEach(visit: (first: number, second: number, value: number) => void): void {
    const slots = this.#slots;
    for (let at = 0; at < slots.length; at += SLOT) {
      if (slots[at + 2] !== 0) visit(slots[at], slots[at + 1], slots[at + 2]);
    }
  }

  /** Where a pair is, or would go. */
  #find(first: number, second: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1);
    let at = SLOT * (hash >>> (32 - this.#bits));
    while (slots[at + 2] !== 0 && (slots[at] !== first || slots[at + 1] !== second)) {
      at += SLOT;
      if (at === slots.length) at = 0;
    }
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#bits++;
    this.#size = 0;
    this.#slots = new Int32Array(SLOT << this.#bits);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.add(old[at], old[at + 1], old[at + 2]);
    }
  }
}
