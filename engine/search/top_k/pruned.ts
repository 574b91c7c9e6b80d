import type { Best } from "../../../internal/best.ts";
import { Pruner } from "./pruner.ts";
import { canReach, ceiling, gainOf, mostGain, type QueryTerm, type Search } from "./search.ts";

/** Terms in this share of the documents are left out of the estimates while together they can add only `NEGLIGIBLE`. */
const COMMON = 1 / 16;
const NEGLIGIBLE = 0.04;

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
