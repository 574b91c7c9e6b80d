import type { Estimates } from "./estimates.ts";
import { ceiling, mostGain, type QueryTerm, type Search } from "./search.ts";

/** With at most this many terms of one weight each, all the dot products that can occur are listed. */
const MOST_LISTED_TERMS = 4;

/** Turns the estimates of dot products into bounds on merits. */
export class Ceilings {
  /** Whether only a few dot products can occur, so that a ceiling is mostly the merit itself, and ties are many. */
  readonly areDotsListed: boolean;
  readonly #search: Search;
  readonly #estimates: Estimates;
  readonly #maxDot: number;
  readonly #possibleDots: readonly number[];

  constructor(search: Search, terms: readonly QueryTerm[], estimates: Estimates) {
    this.#search = search;
    this.#estimates = estimates;
    this.#maxDot = mostGain(terms);
    this.#possibleDots = possibleDots(terms);
    this.areDotsListed = this.#possibleDots.length > 0;
  }

  /** The best merit that a document can have. */
  of(document: number): number {
    return this.#meritOf(document, this.#attainable(this.#dotOf(document)));
  }

  /** The best merit of a document in a class of norms, if its dot product is at most `dot`. */
  ofClass(dot: number, group: number): number {
    const { least, most } = this.#search.norms;
    return ceiling(this.#search, this.#attainable(dot), least[group], most[group]);
  }

  /** The merit that a document has if its estimate is as much too high as it can be. */
  modestOf(document: number): number {
    return this.#meritOf(document, this.#dotOf(document) - this.#estimates.excess);
  }

  #dotOf(document: number): number {
    return this.#estimates.dotOf(this.#estimates.values[document]);
  }

  #meritOf(document: number, dot: number): number {
    const { values } = this.#search.norms;
    return ceiling(this.#search, dot, values === undefined ? 0 : values[document], 0);
  }

  /** The greatest dot product that can occur and is not above `estimate`. */
  #attainable(estimate: number): number {
    const dots = this.#possibleDots;
    for (let i = 0; i < dots.length; i++) {
      if (dots[i] <= estimate) return dots[i];
    }
    return Math.min(this.#maxDot, estimate);
  }
}

/** Every dot product that can occur, descending, if the terms are few and each weighs the same in all its documents. */
function possibleDots(terms: readonly QueryTerm[]): number[] {
  if (terms.length > MOST_LISTED_TERMS || terms.some(({ list }) => list.min !== list.max)) return [];
  const dots = [0];
  for (const { list, weight } of terms) dots.push(...dots.map((dot) => dot + weight * list.max));
  return dots.sort((a, b) => b - a);
}
