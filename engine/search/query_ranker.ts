import type { Model } from "../../core/model.ts";
import { blame } from "../../core/plugin.ts";
import type { Similarity } from "../../core/similarity.ts";
import type { Ranked } from "../../internal/best.ts";
import type { TermKey } from "../../text/term.ts";
import { hasOnlyStopWords } from "./bag.ts";
import type { Documents } from "./documents.ts";
import { vectorOf } from "./query_vector.ts";
import type { Probe, Ranking, Selection, Visit } from "./ranker.ts";
import type { TermList } from "./term_list.ts";
import { TermSpace } from "./term_space.ts";
import { eachDot } from "./top_k/exact.ts";
import { meritOf, type Search } from "./top_k/search.ts";
import { topK } from "./top_k/top_k.ts";
import { statisticsOfCorpus, Weighting } from "./weighting.ts";

/** Ranks for queries in the space of terms. It is all that site search needs. */
export class QueryRanker implements Ranking {
  readonly sign: number;
  readonly #documents: Documents;
  readonly #model: Model;
  readonly #similarity: Similarity;
  /** Weak, so that a ranker that is not used again holds on to no outdated index. */
  readonly #spaces = new WeakMap<object, TermSpace>();

  constructor(documents: Documents, model: Model, similarity: Similarity) {
    this.sign = similarity.order === "ascending" ? -1 : 1;
    this.#documents = documents;
    this.#model = model;
    this.#similarity = similarity;
  }

  rank(probe: Probe, selection: Selection): Ranked[] {
    const search = this.#search(probe, selection);
    return search ? blame("similarity", this.#similarity, () => topK(search)) : [];
  }

  scoreAll(probe: Probe, within: readonly number[] | undefined, visit: Visit): void {
    const search = this.#search(probe, { limit: Infinity, within });
    if (search === undefined) return;
    const { similarity, qq, norms: { values } } = search;
    blame("similarity", similarity, () => {
      eachDot(search, (document, dot) => visit(document, meritOf(similarity, dot, qq, values?.[document] ?? 0)));
    });
  }

  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    const space = this.spaceFor(probe);
    const terms = space ? vectorOf(space, probe, hasOnlyStopWords(probe.bag)) : [];
    return documents.map((document) => {
      const held = terms.filter(({ list }) => list.has(document));
      return new Map(held.map(({ key, list, weight }) => [key, weight * list.weightIn(document)]));
    });
  }

  listAtHand(key: TermKey): TermList | undefined {
    return this.#spaces.get(this.#documents.index)?.listAtHand(key);
  }

  /** Nothing if there are no documents. */
  protected spaceFor(_probe: Probe): TermSpace | undefined {
    const { index } = this.#documents;
    if (index.living > 0 && !this.#spaces.has(index)) this.#spaces.set(index, this.#createSpace());
    return this.#spaces.get(index);
  }

  #createSpace(): TermSpace {
    const { index, analyzer } = this.#documents;
    const plain = new TermSpace(index, new Weighting(this.#model, statisticsOfCorpus(index)));
    // Verbatim terms keep to the textbook, as does a similarity that measures whole vectors.
    if (analyzer.isVerbatim || !this.#similarity.ignoresNorms) return plain;
    return plain.byField() ?? plain;
  }

  #search(probe: Probe, { limit, within, accepts }: Selection): Search | undefined {
    const space = this.spaceFor(probe);
    if (space === undefined) return undefined;
    const withStopWords = hasOnlyStopWords(probe.bag);
    const terms = vectorOf(space, probe, withStopWords);
    if (terms.length === 0 && within === undefined) return undefined;
    let qq = 0;
    for (const { weight } of terms) qq += weight * weight;
    const similarity = this.#similarity;
    const measured = withStopWords ? "with stop words" : "without stop words";
    const norms = space.norms(similarity.ignoresNorms ? "ignored" : measured);
    return { terms, qq, norms, similarity, order: this.#documents.idOrder, limit, within, accepts };
  }
}
