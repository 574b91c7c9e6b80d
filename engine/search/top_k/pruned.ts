import { Best } from "../../../internal/best.ts";
import { withRoom } from "../../../internal/with_room.ts";
import { Estimates } from "./estimates.ts";
import { lookUp } from "./exact.ts";
import { canReach, ceiling, gainOf, mostGain, type QueryTerm, type Search } from "./search.ts";

/** Terms in this share of the documents are left out of the estimates while together they can add only `NEGLIGIBLE`. */
const COMMON = 1 / 16;
const NEGLIGIBLE = 0.04;
/** Contenders are scored this many at a time, so that the floor keeps rising. */
const BATCH = 256;
/** With at most this many terms of one weight each, all the dot products that can occur are listed. */
const MOST_LISTED_TERMS = 4;
const MANY_TIES = 200;
/** Ties are dense if the best are all met in this first share of the documents. */
const EARLY = 1 / 8;

// Scratch space, shared by all searches. The candidates are documents, each with the best merit that it can have.
let shared: Estimates | undefined;
let candidates = new Int32Array(0);
let ceilings = new Float64Array(0);

/**
 * Completes `known`, the best among the documents in `scored`. Every other document holds only `terms`.
 *
 * It estimates every document's dot product from above. The documents with the best estimates, scored exactly, set a
 * floor; after them only the few whose estimates reach that floor need scoring.
 */
export function fromEstimates(search: Search, terms: readonly QueryTerm[], known: Best, scored: Int32Array): Best {
  const { least, most } = search.norms;
  const read = terms.slice(0, countWorthReading(terms, search.norms.classes.length));
  const unread = mostGain(terms.slice(read.length));
  const best = new Pruner(search, terms, known.copy()).run(read, unread, scored);
  // A document with unread terms alone has no estimate. Seldom could one be among the best.
  const isComplete = read.length === terms.length || !canReach(ceiling(search, unread, least[0], most.at(-1)!), best);
  return isComplete ? best : new Pruner(search, terms, known).run(terms, 0, scored);
}

/** The commonest terms come last. */
function countWorthReading(terms: readonly QueryTerm[], slots: number): number {
  let allowance = NEGLIGIBLE * mostGain(terms);
  for (let count = terms.length; count > 1; count--) {
    const last = terms[count - 1];
    allowance -= gainOf(last);
    if (allowance <= 0 || last.list.size < COMMON * slots || last.weight < 0 || last.list.min < 0) return count;
  }
  return Math.min(1, terms.length);
}

/** Every dot product that can occur, descending, if the terms are few and each weighs the same in all its documents. */
function possibleDots(terms: readonly QueryTerm[]): number[] | undefined {
  if (terms.length > MOST_LISTED_TERMS || terms.some(({ list }) => list.min !== list.max)) return undefined;
  const dots = [0];
  for (const { list, weight } of terms) dots.push(...dots.map((dot) => dot + weight * list.max));
  return dots.sort((a, b) => b - a);
}

class Pruner {
  readonly #search: Search;
  readonly #maxDot: number;
  readonly #possibleDots: number[] | undefined;
  readonly #best: Best;
  readonly #estimates: Estimates;
  #candidates = 0;
  /** The last document that entered the forecast. */
  #lastForecast = 0;
  #ties = 0;
  /** Set once so many documents have tied with the forecast that the rest are better passed over, and settled later. */
  #hasManyTies = false;

  constructor(search: Search, terms: readonly QueryTerm[], best: Best) {
    const slots = search.norms.classes.length;
    if (shared === undefined || shared.capacity < slots) shared = new Estimates(slots);
    this.#search = search;
    this.#maxDot = mostGain(terms);
    this.#possibleDots = possibleDots(terms);
    this.#best = best;
    this.#estimates = shared;
  }

  run(terms: readonly QueryTerm[], unread: number, scored: Int32Array): Best {
    this.#estimates.compute(terms, unread, this.#search.norms.classes);
    this.#forget(scored);
    const forecast = this.#forecast();
    this.#scoreForecast(forecast);
    this.#collectAgainIfNeeded(forecast);
    return this.#scoreContenders();
  }

  /** Collects candidates, and with them the documents that look best. */
  #forecast(): Best {
    const forecast = new Best(this.#search.limit);
    for (const { merit } of this.#best.entries) forecast.add(-1, merit);
    this.#collect((merit) => this.#hasManyTies ? merit > forecast.floor : canReach(merit, forecast), forecast);
    return forecast;
  }

  #scoreForecast({ entries }: Best): void {
    const chosen = new Int32Array(entries.length);
    let count = 0;
    for (const { item: document } of entries) {
      if (document >= 0) chosen[count++] = document;
    }
    this.#score(chosen, count);
  }

  /** The first candidates are not all there are if ties were passed over, or if the forecast was too hopeful. */
  #collectAgainIfNeeded(forecast: Best): void {
    const best = this.#best;
    const areTiesDense = this.#lastForecast < EARLY * this.#search.norms.classes.length;
    if (this.#hasManyTies && best.floor > -Infinity && areTiesDense) {
      const floor = this.#settleTies();
      this.#collect((merit) => merit > floor);
    } else if (this.#hasManyTies || best.floor < forecast.floor) {
      this.#collect((merit) => canReach(merit, best));
    }
  }

  #scoreContenders(): Best {
    const { values } = this.#estimates;
    let contenders = 0;
    for (let i = 0; i < this.#candidates; i++) {
      const document = candidates[i];
      if (values[document] !== 0 && this.#contends(document, ceilings[i])) candidates[contenders++] = document;
      if (contenders < BATCH) continue;
      lookUp(this.#search, candidates, contenders, this.#best);
      contenders = 0;
    }
    return lookUp(this.#search, candidates, contenders, this.#best);
  }

  /** Makes the documents whose ceilings are enough the candidates. The bars rise with the forecast, if there is one. */
  #collect(isEnough: (merit: number) => boolean, forecast?: Best): void {
    const search = this.#search;
    const estimates = this.#estimates;
    const { least, most } = search.norms;
    const reaches = (dot: number, group: number) =>
      isEnough(ceiling(search, this.#attainable(dot), least[group], most[group]));
    this.#candidates = 0;
    estimates.dropBars();
    if (forecast === undefined) estimates.raiseBars(least.length, reaches);
    let floor = -Infinity;
    let hadManyTies = this.#hasManyTies;
    for (let from = 0, batch = 2 * search.limit + 8; from >= 0; batch += batch >> 1) {
      if (forecast !== undefined && (forecast.floor > floor || this.#hasManyTies !== hadManyTies)) {
        estimates.raiseBars(least.length, reaches);
        floor = forecast.floor;
        hadManyTies = this.#hasManyTies;
      }
      from = estimates.next(from, batch);
      this.#takeFound(isEnough, forecast);
    }
  }

  #takeFound(isEnough: (merit: number) => boolean, forecast: Best | undefined): void {
    const { found } = this.#estimates;
    candidates = withRoom(candidates, this.#candidates + found[0]);
    ceilings = withRoom(ceilings, this.#candidates + found[0]);
    for (let i = 1; i <= found[0]; i++) {
      const merit = this.#ceilingOf(found[i]);
      if (!isEnough(merit)) continue;
      candidates[this.#candidates] = found[i];
      ceilings[this.#candidates++] = merit;
      if (forecast !== undefined) this.#offer(forecast, found[i], merit);
    }
  }

  /** A document is forecast with the merit that it has if its estimate is as much too high as it can be. */
  #offer(forecast: Best, document: number, merit: number): void {
    const { accepts, order } = this.#search;
    const areDotsListed = this.#possibleDots !== undefined;
    if (areDotsListed && merit === forecast.floor && ++this.#ties === MANY_TIES) {
      this.#hasManyTies = order.sorted !== undefined;
    }
    const modest = areDotsListed ? merit : this.#meritOf(document, this.#dotOf(document) - this.#estimates.excess);
    if (!(modest > forecast.floor) || (accepts !== undefined && !accepts(document))) return;
    forecast.add(document, modest);
    this.#lastForecast = document;
  }

  /** Scores contenders in the order of their ids until a tie is refused, and returns the floor that they tie with. */
  #settleTies(): number {
    const { values } = this.#estimates;
    for (const document of this.#search.order.sorted!) {
      if (values[document] === 0) continue;
      const merit = this.#ceilingOf(document);
      if (this.#contends(document, merit)) this.#score(Int32Array.of(document), 1);
      else if (merit === this.#best.floor) break;
    }
    return this.#best.floor;
  }

  #dotOf(document: number): number {
    return this.#estimates.dotOf(this.#estimates.values[document]);
  }

  #ceilingOf(document: number): number {
    return this.#meritOf(document, this.#attainable(this.#dotOf(document)));
  }

  #meritOf(document: number, dot: number): number {
    const { values } = this.#search.norms;
    return ceiling(this.#search, dot, values === undefined ? 0 : values[document], 0);
  }

  /** The greatest dot product that can occur and is not above `estimate`. */
  #attainable(estimate: number): number {
    const dots = this.#possibleDots;
    for (let i = 0; dots !== undefined && i < dots.length; i++) {
      if (dots[i] <= estimate) return dots[i];
    }
    return Math.min(this.#maxDot, estimate);
  }

  #contends(document: number, merit: number): boolean {
    const best = this.#best;
    return merit === best.floor ? best.admits(document, merit) : canReach(merit, best);
  }

  #score(chosen: Int32Array, count: number): void {
    this.#forget(chosen, count);
    lookUp(this.#search, chosen, count, this.#best);
  }

  /** Documents that have been scored must not come up again. */
  #forget(documents: Int32Array, count = documents.length): void {
    for (let i = 0; i < count; i++) this.#estimates.values[documents[i]] = 0;
  }
}
