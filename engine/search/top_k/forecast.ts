import { Best } from "../../../internal/best.ts";
import type { Ceilings } from "./ceilings.ts";
import { canReach, type Search } from "./search.ts";

const MANY_TIES = 200;
/** Ties are dense if the best are all met in this first share of the documents. */
const EARLY = 1 / 8;
/** Stands for a document that was scored beforehand. */
const KNOWN = -1;

/** The documents that look best by their estimates alone. */
export class Forecast {
  /** Set once so many documents have tied with the floor that the rest are better passed over, and settled later. */
  hasManyTies = false;
  readonly #search: Search;
  readonly #ceilings: Ceilings;
  readonly #best: Best;
  #lastEntered = 0;
  #ties = 0;

  constructor(search: Search, ceilings: Ceilings, known: Best) {
    this.#search = search;
    this.#ceilings = ceilings;
    this.#best = new Best(search.limit);
    for (const { merit } of known.entries) this.#best.add(KNOWN, merit);
  }

  get floor(): number {
    return this.#best.floor;
  }

  get areTiesDense(): boolean {
    return this.#lastEntered < EARLY * this.#search.norms.classes.length;
  }

  /** Whether a document with this ceiling is still worth a look. */
  isEnough(ceiling: number): boolean {
    return this.hasManyTies ? ceiling > this.#best.floor : canReach(ceiling, this.#best);
  }

  /** Takes only documents that the search accepts. */
  offer(document: number, ceiling: number): void {
    const { areDotsListed } = this.#ceilings;
    const { floor } = this.#best;
    if (areDotsListed && ceiling === floor) this.#noteTie();
    const merit = areDotsListed ? ceiling : this.#ceilings.modestOf(document);
    if (!(merit > floor)) return;
    this.#best.add(document, merit);
    this.#lastEntered = document;
  }

  documents(): Int32Array {
    return new Int32Array(this.#best.entries.map(({ item }) => item).filter((item) => item !== KNOWN));
  }

  #noteTie(): void {
    this.#ties++;
    if (this.#ties === MANY_TIES) this.hasManyTies = this.#search.order.sorted !== undefined;
  }
}
