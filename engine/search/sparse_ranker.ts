import type { Model } from "../../core/model.ts";
import { blame } from "../../core/plugin.ts";
import type { Similarity } from "../../core/similarity.ts";
import type { Analyzer } from "../../text/analyzer.ts";
import { kindOf, STOP_WORD, type TermKey } from "../../text/term.ts";
import { type Bag, hasOnlyStopWords } from "./bag.ts";
import type { Documents } from "./documents.ts";
import { EVERYDAY_TEXTS, inEverydayText } from "./everyday_text.ts";
import { ExactSums } from "./exact_sums.ts";
import { QueryRanker } from "./query_ranker.ts";
import type { Probe, Ranker } from "./ranker.ts";
import { termKind } from "./term_kinds.ts";
import { TermSpace } from "./term_space.ts";
import { meritOf } from "./top_k/search.ts";
import { statisticsOfCorpus, UNSEEN_TERM, Weighting } from "./weighting.ts";

type WeighInBag = (key: TermKey, bag: Bag) => number;

/** Ranks in the space of terms: for queries, and for texts, where the model is also told each term's kind. */
export class SparseRanker extends QueryRanker implements Ranker {
  readonly #documents: Documents;
  readonly #model: Model;
  readonly #similarity: Similarity;
  readonly #textSpaces = new WeakMap<object, TermSpace>();

  constructor(documents: Documents, model: Model, similarity: Similarity) {
    super(documents, model, similarity);
    this.#documents = documents;
    this.#model = model;
    this.#similarity = similarity;
  }

  compare(a: Bag, b: Bag): number {
    const space = this.#textSpace();
    const { analyzer } = this.#documents;
    const averageLength = (a.length + b.length) / 2 || 1;
    const weigh = space ? weighInCorpus(space, analyzer) : weighAlone(this.#model, analyzer, averageLength);
    const withStopWords = hasOnlyStopWords(a) || hasOnlyStopWords(b);
    const sums = new ExactSums(3);
    for (const key of new Set([...a.counts.keys(), ...b.counts.keys()])) {
      if (!withStopWords && kindOf(key) === STOP_WORD) continue;
      const x = a.counts.has(key) ? weigh(key, a) : 0;
      const y = b.counts.has(key) ? weigh(key, b) : 0;
      sums.add(0, x * y);
      sums.add(1, x * x);
      sums.add(2, y * y);
    }
    const similarity = this.#similarity;
    return blame("similarity", similarity, () => meritOf(similarity, sums.get(0), sums.get(1), sums.get(2)));
  }

  protected override spaceFor(probe: Probe): TermSpace | undefined {
    return probe.query === undefined ? this.#textSpace() : super.spaceFor(probe);
  }

  /** Nothing if there are no documents. */
  #textSpace(): TermSpace | undefined {
    const { index, analyzer } = this.#documents;
    if (index.living > 0 && !this.#textSpaces.has(index)) {
      const weighting = new Weighting(this.#model, statisticsOfCorpus(index));
      this.#textSpaces.set(index, new TermSpace(index, weighting, { kindOf: (key) => termKind(analyzer, key) }));
    }
    return this.#textSpaces.get(index);
  }
}

function weighInCorpus(space: TermSpace, analyzer: Analyzer): WeighInBag {
  return (key, bag) => {
    const statistics = space.list(key)?.statistics ?? { ...UNSEEN_TERM, kind: termKind(analyzer, key) };
    return space.weighting.weigh(statistics, bag.counts.get(key)!, bag);
  };
}

/** With no corpus, a rare term's idf is 1: weights are divided by that of one occurrence in a text of average length. */
function weighAlone(model: Model, analyzer: Analyzer, averageLength: number): WeighInBag {
  const fit = (averageLength: number) => new Weighting(model, { documents: EVERYDAY_TEXTS, averageLength });
  const unit = fit(1).weigh(UNSEEN_TERM, 1, { length: 1, maxCount: 1 }) || 1;
  const weighting = fit(averageLength);
  return (key, bag) => weighting.weigh(inEverydayText(analyzer, key), bag.counts.get(key)!, bag) / unit;
}
