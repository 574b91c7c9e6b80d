/** After this many comparisons of strings for each document, sorting all the ids pays for itself. */
const COMPARISONS_BEFORE_SORTING = 8;

/** Orders documents by id. Under the Boolean model one query can have thousands of ties to break. */
export class IdOrder {
  readonly #ids: readonly string[];
  readonly #sorted: number[] = [];
  /** Each document's place in `#sorted`. Documents added since the sort have none. */
  #places = new Int32Array(0);
  #comparisons = 0;

  /** `ids` may grow, but must not otherwise change. */
  constructor(ids: readonly string[]) {
    this.#ids = ids;
  }

  /** Every document number in the order of its id, if that order is at hand. */
  get sorted(): readonly number[] | undefined {
    return this.#sorted.length === this.#ids.length ? this.#sorted : undefined;
  }

  isBefore(a: number, b: number): boolean {
    const places = this.#places;
    if (a < places.length && b < places.length) return places[a] < places[b];
    if (++this.#comparisons > COMPARISONS_BEFORE_SORTING * this.#ids.length) this.#sort();
    return this.#ids[a] < this.#ids[b];
  }

  #sort(): void {
    const ids = this.#ids, sorted = this.#sorted;
    while (sorted.length < ids.length) sorted.push(sorted.length);
    sorted.sort((a, b) => ids[a] < ids[b] ? -1 : 1);
    this.#places = new Int32Array(ids.length);
    sorted.forEach((document, place) => this.#places[document] = place);
    this.#comparisons = 0;
  }
}
