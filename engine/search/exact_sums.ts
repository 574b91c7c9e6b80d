/** Sums that carry their rounding errors, so that the order of the terms does not show in the result. */
export class ExactSums {
  readonly #cells: Float64Array;

  constructor(size: number) {
    this.#cells = new Float64Array(2 * size);
  }

  add(index: number, value: number): void {
    const cells = this.#cells;
    const old = cells[2 * index];
    const sum = old + value;
    cells[2 * index] = sum;
    const taken = sum - old;
    cells[2 * index + 1] += old - (sum - taken) + (value - taken);
  }

  get(index: number): number {
    return this.#cells[2 * index] + this.#cells[2 * index + 1];
  }

  /** Returns a sum and starts it again. */
  take(index: number): number {
    const sum = this.get(index);
    this.#cells[2 * index] = 0;
    this.#cells[2 * index + 1] = 0;
    return sum;
  }
}
