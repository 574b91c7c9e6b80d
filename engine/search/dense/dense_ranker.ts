import { blame } from "../../../core/plugin.ts";
import type { Similarity } from "../../../core/similarity.ts";
import { Best, type Ranked } from "../../../internal/best.ts";
import { dot } from "../../../internal/kernels/vector_table.ts";
import type { TermKey } from "../../../text/term.ts";
import type { Documents } from "../documents.ts";
import type { Probe, Ranker, Selection, Visit } from "../ranker.ts";
import { canReach, meritOf } from "../top_k/search.ts";

/** So many documents are passed over together if the best of their dot products cannot make a hit. */
const BLOCK = 16;

/** Ranks by the vectors that documents were given. It reads every one, so the result is exact. */
export class DenseRanker implements Ranker {
  readonly sign: number;
  readonly isLatent = true;
  readonly #documents: Documents;
  readonly #similarity: Similarity;

  constructor(documents: Documents, similarity: Similarity) {
    this.sign = similarity.order === "ascending" ? -1 : 1;
    this.#documents = documents;
    this.#similarity = similarity;
  }

  rank(probe: Probe, { limit, within, accepts }: Selection): Ranked[] {
    const best = new Best(limit, this.#documents.idOrder);
    this.#scan(probe, within, best, (document, merit) => {
      if (best.admits(document, merit) && (accepts === undefined || accepts(document))) best.add(document, merit);
    });
    return best.sorted();
  }

  scoreAll(probe: Probe, within: readonly number[] | undefined, visit: Visit): void {
    this.#scan(probe, within, { floor: -Infinity }, visit);
  }

  /** No term has a part in it. */
  explain(_: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    return documents.map(() => new Map());
  }

  compare(): never {
    throw new TypeError("Cannot compare two texts by stored vectors");
  }

  /** Visits the documents that reach the floor of `bar`, which may rise meanwhile. */
  #scan({ vector }: Probe, within: readonly number[] | undefined, bar: { floor: number }, visit: Visit): void {
    const store = this.#documents.vectors;
    if (vector === undefined || store === undefined || store.dimensions === 0) return;
    const similarity = this.#similarity;
    const { squares } = store;
    const qq = dot(vector, vector);
    const dots = store.table.dots(vector);
    const score = (document: number): void => {
      if (!store.has(document)) return;
      const merit = meritOf(similarity, dots[document], qq, squares[document]);
      if (merit >= bar.floor) visit(document, merit);
    };
    const ceiling = (dot: number) =>
      similarity.bound ? this.sign * similarity.bound(dot, qq, store.leastSquares) : Infinity;
    blame("similarity", similarity, () => {
      if (within !== undefined) return within.forEach(score);
      for (let start = 0; start < dots.length; start += BLOCK) {
        const end = Math.min(dots.length, start + BLOCK);
        if (!canReach(ceiling(largest(dots, start, end)), bar)) continue;
        for (let document = start; document < end; document++) score(document);
      }
    });
  }
}

/** It is at least 0, since a bound for a negative dot product would need the largest norm. */
function largest(values: Float32Array, start: number, end: number): number {
  let most = 0;
  for (let i = start; i < end; i++) most = Math.max(most, values[i]);
  return most;
}
