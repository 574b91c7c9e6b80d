import type { Order } from "../../internal/best.ts";
import type { IndexReader } from "../index/reader.ts";

/** After this many comparisons of stored ids for each document, sorting all the ids pays for itself. */
const COMPARISONS_BEFORE_SORTING = 1;

/** Orders documents by id. Under the Boolean model one query can have thousands of ties to break. */
export class IdOrder implements Order {
  readonly #index: () => IndexReader;
  #sorted = new Int32Array(0);
  /** Each document's place in `#sorted`. Documents added since the sort have none. */
  #places = new Int32Array(0);
  #comparisons = 0;

  /** The index may be edited, but its documents must keep their numbers. */
  constructor(index: () => IndexReader) {
    this.#index = index;
  }

  /** Every document number in the order of its id, if that order is at hand. */
  get sorted(): Int32Array | undefined {
    return this.#sorted.length === this.#index().slots ? this.#sorted : undefined;
  }

  isBefore(a: number, b: number): boolean {
    const places = this.#places;
    if (a < places.length && b < places.length) return places[a] < places[b];
    const index = this.#index();
    this.#comparisons++;
    if (this.#comparisons > COMPARISONS_BEFORE_SORTING * index.slots) this.#sort(index);
    return index.id(a) < index.id(b);
  }

  #sort(index: IndexReader): void {
    const ids = Array.from({ length: index.slots }, (_, document) => index.id(document));
    this.#sorted = Int32Array.from([...ids.keys()].sort((a, b) => ids[a] < ids[b] ? -1 : 1));
    this.#places = new Int32Array(ids.length);
    for (let place = 0; place < ids.length; place++) this.#places[this.#sorted[place]] = place;
    this.#comparisons = 0;
  }
}
