import { withRoom } from "../../util/with_room.ts";
import { Best } from "../best.ts";
import { Estimates } from "./estimates.ts";
import { lookUp } from "./exact.ts";
import { canReach, ceiling, gainOf, mostGain, type QueryTerm, type Search } from "./search.ts";

/** The commonest terms are left out of the estimates while together they can add less than this share. */
const NEGLIGIBLE = 0.02;
/** Contenders are scored this many at a time, so that the floor keeps rising. */
const BATCH = 256;
/** With at most this many terms of one weight each, all the dot products that can occur are listed. */
const MOST_LISTED_TERMS = 4;
const MANY_TIES = 200;
/** Ties are dense if the best are all met in this first share of the documents. */
const EARLY = 1 / 8;

// Scratch space, shared by all searches.
let shared: Estimates | undefined;
let documents = new Int32Array(0), ceilings = new Float64Array(0);

/**
 * Completes `known`, the best among the documents in `scored`. Every other document holds only `terms`.
 *
 * It estimates every document's dot product from above. The documents with the best estimates, scored exactly, set a
 * floor; after them only the few whose estimates reach that floor need scoring.
 */
export function fromEstimates(search: Search, terms: readonly QueryTerm[], known: Best, scored: Int32Array): Best {
  const { least, most } = search.norms, maxDot = mostGain(terms);
  let read = terms.length, unread = 0;
  for (; read > 1 && isNegligible(terms[read - 1], unread, maxDot); read--) unread += gainOf(terms[read - 1]);
  const best = new Pruner(search, terms, known.copy()).run(terms.slice(0, read), unread, scored);
  // A document with unread terms alone has no estimate. Seldom could one be among the best.
  const isComplete = read === terms.length || !canReach(ceiling(search, unread, least[0], most.at(-1)!), best);
  return isComplete ? best : new Pruner(search, terms, known).run(terms, 0, scored);
}

function isNegligible(term: QueryTerm, unread: number, maxDot: number): boolean {
  return term.list.levels !== undefined && term.weight >= 0 && unread + gainOf(term) < NEGLIGIBLE * maxDot;
}

/** Every dot product that can occur, descending, if the terms are few and each weighs the same in all its documents. */
function possibleDots(terms: readonly QueryTerm[]): number[] | undefined {
  if (terms.length > MOST_LISTED_TERMS || terms.some(({ list }) => list.min !== list.max)) return undefined;
  const dots = [0];
  for (const { list, weight } of terms) {
    for (let i = 0, { length } = dots; i < length; i++) dots.push(dots[i] + weight * list.max);
  }
  return dots.sort((a, b) => b - a);
}

class Pruner {
  readonly #search: Search;
  readonly #maxDot: number;
  readonly #possibleDots: number[] | undefined;
  readonly #best: Best;
  readonly #estimates: Estimates;
  /** The last document that entered the forecast. */
  #lastForecast = 0;
  /** Set once so many documents have tied with the forecast that the rest are better passed over, and settled later. */
  #hasManyTies = false;

  constructor(search: Search, terms: readonly QueryTerm[], best: Best) {
    const slots = search.norms.classes.length;
    this.#search = search;
    this.#maxDot = mostGain(terms);
    this.#possibleDots = possibleDots(terms);
    this.#best = best;
    this.#estimates = shared = shared !== undefined && shared.capacity >= slots ? shared : new Estimates(slots);
  }

  run(terms: readonly QueryTerm[], unread: number, scored: Int32Array): Best {
    const search = this.#search, best = this.#best, { values } = this.#estimates;
    this.#estimates.compute(terms, unread, search.norms.classes);
    for (const document of scored) values[document] = 0;
    const forecast = new Best(search.limit);
    for (const { merit } of best.entries) forecast.add(-1, merit);
    let count = this.#collect(
      (merit) => this.#hasManyTies ? merit > forecast.floor : canReach(merit, forecast),
      forecast,
    );
    this.#score(new Int32Array(forecast.entries.map(({ document }) => document).filter((document) => document >= 0)));
    if (this.#hasManyTies && best.floor > -Infinity && this.#lastForecast < EARLY * search.norms.classes.length) {
      const floor = this.#settleTies();
      count = this.#collect((merit) => merit > floor);
    } else if (this.#hasManyTies || best.floor < forecast.floor) {
      count = this.#collect((merit) => canReach(merit, best));
    }

    let contenders = 0;
    for (let i = 0; i < count; i++) {
      if (values[documents[i]] !== 0 && this.#contends(documents[i], ceilings[i])) {
        documents[contenders++] = documents[i];
      }
      if (contenders === BATCH) lookUp(search, documents, contenders, best), contenders = 0;
    }
    return lookUp(search, documents, contenders, best);
  }

  /** The greatest dot product that can occur and is not above `estimate`. */
  #attainable(estimate: number): number {
    const dots = this.#possibleDots;
    for (let i = 0; dots !== undefined && i < dots.length; i++) if (dots[i] <= estimate) return dots[i];
    return Math.min(this.#maxDot, estimate);
  }

  /**
   * Puts the documents whose ceilings are enough in `documents`, and returns how many. It fills `forecast` as it goes,
   * with the merit that each has if its estimate is as much too high as it can be.
   */
  #collect(isEnough: (merit: number) => boolean, forecast?: Best): number {
    const search = this.#search, { limit, accepts, norms: { least, most, values: norms } } = search;
    const estimates = this.#estimates, { found, values } = estimates;
    const reaches = (dot: number, c: number) => isEnough(ceiling(search, this.#attainable(dot), least[c], most[c]));
    const canSettle = this.#possibleDots !== undefined && search.order.sorted !== undefined;
    let count = 0, ties = 0;
    estimates.dropBars();
    for (let from = 0, floor = -Infinity, batch = 2 * limit + 8; from >= 0; batch += batch >> 1) {
      if (forecast === undefined ? from === 0 : forecast.floor > floor) estimates.raiseBars(least.length, reaches);
      floor = forecast?.floor ?? floor;
      from = estimates.next(from, batch);
      documents = withRoom(documents, count + found[0]), ceilings = withRoom(ceilings, count + found[0]);
      for (let i = 1; i <= found[0]; i++) {
        const document = found[i],
          dot = estimates.dotOf(values[document]),
          dd = norms === undefined ? 0 : norms[document];
        const merit = ceiling(search, this.#attainable(dot), dd, 0);
        if (!isEnough(merit)) continue;
        documents[count] = document, ceilings[count++] = merit;
        if (forecast === undefined) continue;
        // Forgetting the floor has the bars raised again, now past the ties.
        if (canSettle && merit === forecast.floor && ++ties === MANY_TIES) this.#hasManyTies = true, floor = -Infinity;
        const modest = this.#possibleDots ? merit : ceiling(search, dot - estimates.excess, dd, 0);
        if (modest > forecast.floor && (accepts === undefined || accepts(document))) {
          forecast.add(this.#lastForecast = document, modest);
        }
      }
    }
    return count;
  }

  /** Scores contenders in the order of their ids until a tie is refused, and returns the floor that they tie with. */
  #settleTies(): number {
    const search = this.#search, estimates = this.#estimates, { values } = estimates, { values: norms } = search.norms;
    for (const document of search.order.sorted!) {
      if (values[document] === 0) continue;
      const dot = this.#attainable(estimates.dotOf(values[document]));
      const merit = ceiling(search, dot, norms === undefined ? 0 : norms[document], 0);
      if (this.#contends(document, merit)) this.#score(Int32Array.of(document));
      else if (merit === this.#best.floor) break;
    }
    return this.#best.floor;
  }

  #contends(document: number, merit: number): boolean {
    const best = this.#best;
    return merit === best.floor ? best.admits(document, merit) : canReach(merit, best);
  }

  #score(chosen: Int32Array): void {
    for (const document of chosen) this.#estimates.values[document] = 0;
    lookUp(this.#search, chosen, chosen.length, this.#best);
  }
}
