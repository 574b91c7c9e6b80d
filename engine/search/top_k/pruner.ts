import type { Best } from "../../../internal/best.ts";
import { withRoom } from "../../../internal/with_room.ts";
import { Ceilings } from "./ceilings.ts";
import { Estimates } from "./estimates.ts";
import { lookUp } from "./exact.ts";
import { Forecast } from "./forecast.ts";
import { canReach, type QueryTerm, type Search } from "./search.ts";

/** Contenders are scored this many at a time, so that the floor keeps rising. */
const BATCH = 256;

type IsEnough = (ceiling: number) => boolean;

// Scratch space, shared by all searches. The candidates are documents, each with the best merit that it can have.
let shared: Estimates | undefined;
let candidates = new Int32Array(0);
let candidateCeilings = new Float64Array(0);

/** One pass over the estimates, which completes `best`. */
export class Pruner {
  readonly #search: Search;
  readonly #best: Best;
  readonly #estimates: Estimates;
  readonly #ceilings: Ceilings;
  #candidates = 0;

  constructor(search: Search, terms: readonly QueryTerm[], best: Best) {
    const documents = search.norms.classes.length;
    if (shared === undefined || shared.capacity < documents) shared = new Estimates(documents);
    this.#search = search;
    this.#best = best;
    this.#estimates = shared;
    this.#ceilings = new Ceilings(search, terms, shared);
  }

  /** `unread` is the most that the terms which are not `read` can add. */
  run(read: readonly QueryTerm[], unread: number, scored: Int32Array): Best {
    this.#estimates.compute(read, unread, this.#search.norms.classes);
    this.#estimates.forget(scored);
    const forecast = this.#forecast();
    this.#score(forecast.documents());
    this.#collectAgainIfNeeded(forecast);
    return this.#scoreContenders();
  }

  /** Collects candidates, and with them the documents that look best. The bars rise as those get better. */
  #forecast(): Forecast {
    const estimates = this.#estimates;
    const forecast = new Forecast(this.#search, this.#ceilings, this.#best);
    const isEnough = (ceiling: number) => forecast.isEnough(ceiling);
    let floor = -Infinity;
    let hadManyTies = false;
    this.#startCollecting();
    for (let from = 0, batch = this.#firstBatch(); from >= 0; batch = nextBatch(batch)) {
      if (forecast.floor > floor || forecast.hasManyTies !== hadManyTies) {
        this.#raiseBars(isEnough);
        floor = forecast.floor;
        hadManyTies = forecast.hasManyTies;
      }
      from = estimates.next(from, batch);
      this.#takeFound(isEnough, forecast);
    }
    return forecast;
  }

  /** The first candidates are not all there are if ties were passed over, or if the forecast was too hopeful. */
  #collectAgainIfNeeded(forecast: Forecast): void {
    const best = this.#best;
    if (forecast.hasManyTies && best.floor > -Infinity && forecast.areTiesDense) {
      const floor = this.#settleTies();
      this.#collect((ceiling) => ceiling > floor);
    } else if (forecast.hasManyTies || best.floor < forecast.floor) {
      this.#collect((ceiling) => canReach(ceiling, best));
    }
  }

  #scoreContenders(): Best {
    const { values } = this.#estimates;
    let contenders = 0;
    for (let i = 0; i < this.#candidates; i++) {
      const document = candidates[i];
      if (values[document] === 0 || !this.#contends(document, candidateCeilings[i])) continue;
      candidates[contenders] = document;
      contenders++;
      if (contenders < BATCH) continue;
      lookUp(this.#search, candidates, contenders, this.#best);
      contenders = 0;
    }
    return lookUp(this.#search, candidates, contenders, this.#best);
  }

  /** Makes the documents whose ceilings are enough the candidates. */
  #collect(isEnough: IsEnough): void {
    this.#startCollecting();
    this.#raiseBars(isEnough);
    for (let from = 0, batch = this.#firstBatch(); from >= 0; batch = nextBatch(batch)) {
      from = this.#estimates.next(from, batch);
      this.#takeFound(isEnough);
    }
  }

  #startCollecting(): void {
    this.#candidates = 0;
    this.#estimates.dropBars();
  }

  #firstBatch(): number {
    return 2 * this.#search.limit + 8;
  }

  #raiseBars(isEnough: IsEnough): void {
    const classes = this.#search.norms.least.length;
    this.#estimates.raiseBars(classes, (dot, group) => isEnough(this.#ceilings.ofClass(dot, group)));
  }

  #takeFound(isEnough: IsEnough, forecast?: Forecast): void {
    const { found } = this.#estimates;
    const { accepts } = this.#search;
    const count = found[0];
    candidates = withRoom(candidates, this.#candidates + count);
    candidateCeilings = withRoom(candidateCeilings, this.#candidates + count);
    for (let i = 1; i <= count; i++) {
      // A filter is quicker to ask than a similarity, and may refuse nearly all.
      if (accepts !== undefined && !accepts(found[i])) continue;
      const ceiling = this.#ceilings.of(found[i]);
      if (!isEnough(ceiling)) continue;
      candidates[this.#candidates] = found[i];
      candidateCeilings[this.#candidates] = ceiling;
      this.#candidates++;
      forecast?.offer(found[i], ceiling);
    }
  }

  /** Scores contenders in the order of their ids until a tie is refused, and returns the floor that they tie with. */
  #settleTies(): number {
    const { values } = this.#estimates;
    for (const document of this.#search.order.sorted!) {
      if (values[document] === 0) continue;
      const ceiling = this.#ceilings.of(document);
      if (this.#contends(document, ceiling)) this.#score(Int32Array.of(document));
      else if (ceiling === this.#best.floor) break;
    }
    return this.#best.floor;
  }

  #contends(document: number, ceiling: number): boolean {
    const best = this.#best;
    return ceiling === best.floor ? best.admits(document, ceiling) : canReach(ceiling, best);
  }

  #score(documents: Int32Array): void {
    this.#estimates.forget(documents);
    lookUp(this.#search, documents, documents.length, this.#best);
  }
}

/** Batches grow by half, since the floor rises ever more slowly. */
function nextBatch(batch: number): number {
  return batch + (batch >> 1);
}
