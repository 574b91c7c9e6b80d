import { hasKernels } from "../../../internal/kernels/instance.ts";
import { Best, type Ranked } from "../../../internal/best.ts";
import { MOST_ESTIMATED_TERMS } from "./estimates.ts";
import { lookUp, scoreAll } from "./exact.ts";
import { fromEstimates } from "./pruned.ts";
import { canReach, ceiling, gainOf, mostGain, type Search } from "./search.ts";

// Rough costs, with reading one posting as 1: looking a document up in a list, and estimating one document.
const LOOKUP_COST = 12;
const ESTIMATE_COST = 1 / 24;
const NONE = new Int32Array(0);

/** The exact best documents, best first. Every way here leads to the same result; the cheapest that applies is taken. */
export function topK(search: Search): Ranked[] {
  return findBest(search).sorted();
}

function findBest(search: Search): Best {
  const { terms, limit, within, similarity, norms } = search;
  let postings = 0;
  for (const { list } of terms) postings += list.size;
  if (within !== undefined) {
    if (within.length * terms.length * LOOKUP_COST >= postings) return scoreAll(search);
    return lookUp(search, Int32Array.from(within), within.length, new Best(limit, search.order));
  }
  const isWorthPruning = postings > norms.classes.length * ESTIMATE_COST + limit * terms.length * LOOKUP_COST;
  const canPrune = similarity.bound !== undefined && terms.length <= MOST_ESTIMATED_TERMS;
  return isWorthPruning && canPrune && hasKernels() ? prune(search) : scoreAll(search);
}

/** A rare term that outweighs all others is dealt with first: its few documents are often the whole answer. */
function prune(search: Search): Best {
  const { terms, limit, norms, order } = search;
  const [rarest, ...others] = terms;
  const best = new Best(limit, order);
  const rest = mostGain(others);
  const isRare = rarest.list.size * others.length * LOOKUP_COST < norms.classes.length * ESTIMATE_COST;
  if (others.length === 0 || !isRare || rest > gainOf(rarest)) return fromEstimates(search, terms, best, NONE);
  const scored = rarest.list.unpack().documents.subarray(0, rarest.list.size);
  lookUp(search, scored, scored.length, best);
  return canReach(ceiling(search, rest, norms.least[0], 0), best) ? fromEstimates(search, others, best, scored) : best;
}
