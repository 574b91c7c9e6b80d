import type { Model } from "../../core/model.ts";
import { blame } from "../../core/plugin.ts";
import type { Similarity } from "../../core/similarity.ts";
import type { Ranked } from "../../internal/best.ts";
import { kindOf, STOP_WORD, type TermKey } from "../../text/term.ts";
import { type Bag, hasOnlyStopWords } from "./bag.ts";
import { ExactSums } from "./exact_sums.ts";
import type { Documents } from "./documents.ts";
import type { Probe, Ranker, Selection, Visit } from "./ranker.ts";
import { vectorOf } from "./query_vector.ts";
import { TermSpace } from "./term_space.ts";
import { eachDot } from "./top_k/exact.ts";
import { meritOf, type Search } from "./top_k/search.ts";
import { topK } from "./top_k/top_k.ts";
import { statisticsOfCorpus, UNSEEN_TERM, Weighting } from "./weighting.ts";

type WeighInBag = (key: TermKey, bag: Bag) => number;

/** Ranks in the space of terms. */
export class SparseRanker implements Ranker {
  readonly sign: number;
  readonly #documents: Documents;
  readonly #model: Model;
  readonly #similarity: Similarity;
  /** Weak, so that a ranker that is not used again holds on to no outdated index. */
  readonly #spaces = new WeakMap<object, TermSpace>();
  /** Those in which queries are ranked by field. */
  readonly #fieldSpaces = new WeakMap<object, TermSpace>();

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
    const space = this.#spaceFor(probe);
    const terms = space ? vectorOf(space, probe, hasOnlyStopWords(probe.bag)) : [];
    return documents.map((document) => {
      const held = terms.filter(({ list }) => list.has(document));
      return new Map(held.map(({ key, list, weight }) => [key, weight * list.weightIn(document)]));
    });
  }

  compare(a: Bag, b: Bag): number {
    const space = this.#space();
    const weigh = space ? weighInCorpus(space) : weighAlone(this.#model, (a.length + b.length) / 2 || 1);
    const withStopWords = hasOnlyStopWords(a) || hasOnlyStopWords(b);
    const sums = new ExactSums(3);
    for (const key of new Set([...a.counts.keys(), ...b.counts.keys()])) {
      if (!withStopWords && kindOf(key) === STOP_WORD) continue;
      const [x, y] = [a, b].map((bag) => bag.counts.has(key) ? weigh(key, bag) : 0);
      sums.add(0, x * y);
      sums.add(1, x * x);
      sums.add(2, y * y);
    }
    const similarity = this.#similarity;
    return blame("similarity", similarity, () => meritOf(similarity, sums.get(0), sums.get(1), sums.get(2)));
  }

  /** Nothing if there are no documents. */
  #space(): TermSpace | undefined {
    const { index } = this.#documents;
    if (index.living > 0 && !this.#spaces.has(index)) {
      this.#spaces.set(index, new TermSpace(index, new Weighting(this.#model, statisticsOfCorpus(index))));
    }
    return this.#spaces.get(index);
  }

  /** Verbatim terms keep to the textbook, as does a similarity that measures whole vectors. */
  #spaceFor({ query }: Probe): TermSpace | undefined {
    const { index, analyzer } = this.#documents;
    const plain = this.#space();
    if (query === undefined || analyzer.isVerbatim || !this.#similarity.ignoresNorms) return plain;
    if (!this.#fieldSpaces.has(index) && plain !== undefined) this.#fieldSpaces.set(index, plain.byField() ?? plain);
    return this.#fieldSpaces.get(index);
  }

  #search(probe: Probe, { limit, within, accepts }: Selection): Search | undefined {
    const space = this.#spaceFor(probe);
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

function weighInCorpus(space: TermSpace): WeighInBag {
  return (key, bag) => space.weighting.weigh(space.list(key)?.statistics ?? UNSEEN_TERM, bag.counts.get(key)!, bag);
}

/** With no corpus, idf is 1: weights are divided by that of one occurrence in a text of average length. */
function weighAlone(model: Model, averageLength: number): WeighInBag {
  const fit = (averageLength: number) => new Weighting(model, { documents: 3, averageLength });
  const unit = fit(1).weigh(UNSEEN_TERM, 1, { length: 1, maxCount: 1 }) || 1;
  const weighting = fit(averageLength);
  return (key, bag) => weighting.weigh(UNSEEN_TERM, bag.counts.get(key)!, bag) / unit;
}
