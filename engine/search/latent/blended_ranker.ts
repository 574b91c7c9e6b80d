import { kindOf, SUB_WORD, type TermKey } from "../../../text/term.ts";
import type { Bag } from "../bag.ts";
import type { Ranked } from "../../../internal/best.ts";
import type { Documents } from "../documents.ts";
import { type Probe, rankAll, type Ranker, type Selection, type Visit } from "../ranker.ts";
import type { TermList } from "../term_list.ts";

/**
 * Mixes a ranker of terms with a latent or a dense one. Each one's scores are divided by its best for the query, so a
 * mixed score is at most 1.
 */
export class BlendedRanker implements Ranker {
  readonly sign = 1;
  readonly isLatent = true;
  readonly #documents: Documents;
  readonly #rankers: readonly Ranker[];
  readonly #secondShare: () => number;

  constructor(documents: Documents, first: Ranker, second: Ranker, secondShare: () => number) {
    this.#documents = documents;
    this.#rankers = [first, second];
    this.#secondShare = secondShare;
  }

  rank(probe: Probe, selection: Selection): Ranked[] {
    return rankAll(this, probe, selection, this.#documents.idOrder);
  }

  scoreAll(
    probe: Probe,
    within: readonly number[] | undefined,
    visit: Visit,
  ): void {
    const [first, second] = this.#shares(probe, within);
    for (let d = 0; d < first.length; d++) {
      if (!Number.isNaN(first[d]) || !Number.isNaN(second[d])) visit(d, (first[d] || 0) + (second[d] || 0));
    }
  }

  listAtHand(key: TermKey): TermList | undefined {
    return this.#rankers[0].listAtHand?.(key);
  }

  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    const shares = this.#shares(probe, undefined);
    const merged = documents.map(() => new Map<TermKey, number>());
    this.#rankers.forEach((ranker, r) =>
      ranker.explain(probe, documents).forEach((parts, i) => {
        const scale = shares[r][documents[i]] / [...parts.values()].reduce((a, b) => a + b, 0);
        if (Number.isFinite(scale)) {
          for (const [key, part] of parts) merged[i].set(key, (merged[i].get(key) ?? 0) + scale * part);
        }
      })
    );
    return merged;
  }

  /** With no query to scale by, each score is divided by the mean of the two texts' scores with themselves. */
  compare(a: Bag, b: Bag): number {
    const [first, second] = this.#rankers.map((ranker) => {
      const [ab, aa, bb] = [[a, b], [a, a], [b, b]].map(([x, y]) => closeness(ranker, ranker.compare(x, y)));
      return aa * bb > 0 ? ab / Math.sqrt(aa * bb) : 0;
    });
    return first + this.#secondShare() * (second - first);
  }

  /** Each ranker's part of each document's score; NaN where it has no match. */
  #shares(probe: Probe, within: readonly number[] | undefined): Float64Array[] {
    const share = this.#secondShare();
    const second = share * (probe.vector === undefined ? wordShare(probe) : 1);
    const weights = [1 - share, second].map((weight) => weight / (1 - share + second || 1));
    return this.#rankers.map((ranker, r) => {
      const scores = new Float64Array(this.#documents.index.slots).fill(NaN);
      let most = 0;
      ranker.scoreAll(probe, within, (document, merit) => {
        // Beside a best cosine near 0, a negative one would outweigh any match of words.
        const score = Math.max(probe.vector === undefined ? -Infinity : 0, closeness(ranker, merit));
        scores[document] = score;
        if (score > most) most = score;
      });
      const scale = weights[r] / (most || 1);
      for (let document = 0; document < scores.length; document++) scores[document] *= scale;
      return scores;
    });
  }
}

/** How much of a probe is whole words. The latent ranker reads only those, so in Chinese it has less to say. */
function wordShare({ bag, query }: Probe): number {
  let words = 0;
  let all = 0;
  for (const [key, count] of bag.counts) {
    const weight = count * (query?.boosts.get(key) ?? 1);
    all += weight;
    if (kindOf(key) !== SUB_WORD) words += weight;
  }
  return words / (all || 1);
}

/** A merit on a scale where 0 is no likeness. A distance d becomes 1 / (1 + d). */
function closeness({ sign }: Ranker, merit: number): number {
  return sign < 0 ? 1 / (1 - merit) : merit;
}
