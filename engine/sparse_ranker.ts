import type { Model } from "../core/model.ts";
import { blame } from "../core/plugin.ts";
import type { Similarity } from "../core/similarity.ts";
import { kindOf, SPELLING, STOP_WORD, type TermKey } from "../text/term.ts";
import { ABSENT } from "../text/term_table.ts";
import { type Bag, hasOnlyStopWords } from "./bag.ts";
import type { Ranked } from "./best.ts";
import type { Collection } from "./collection.ts";
import { ExactSums } from "./exact_sums.ts";
import { EVERY_FIELD } from "./inverted_index.ts";
import { classifyNorms, ignoredNorms, type Norms } from "./norms.ts";
import type { Probe, Ranker, Selection } from "./ranker.ts";
import { indexOf } from "./sorted.ts";
import { TermList } from "./term_list.ts";
import { eachDot } from "./top_k/exact.ts";
import { meritOf, type QueryTerm, type Search } from "./top_k/search.ts";
import { topK } from "./top_k/top_k.ts";
import { corpusOf, IndexedTerm, UNSEEN_TERM, Weighting } from "./weighting.ts";

/** Weighted lists are kept up to this many bytes for each document, and at least `LEAST_CACHE` in all. */
const CACHE_PER_DOCUMENT = 4096, LEAST_CACHE = 64 << 20;
const NO_FEEDBACK = { relevant: 0, containing: 0 };

/** Ranks in the space of terms. A term is weighed when a query first uses it, so an edit costs almost nothing. */
export class SparseRanker implements Ranker {
  readonly sign: number;
  readonly #collection: Collection;
  readonly #model: Model;
  readonly #similarity: Similarity;
  // All of these hold for one version of the collection.
  #version = -1;
  #weighting!: Weighting;
  readonly #lists = new Map<TermKey, TermList>();
  #listBytes = 0;
  readonly #norms = new Map<boolean, Norms>();

  constructor(collection: Collection, model: Model, similarity: Similarity) {
    this.sign = similarity.order === "ascending" ? -1 : 1;
    this.#collection = collection;
    this.#model = model;
    this.#similarity = similarity;
  }

  rank(probe: Probe, selection: Selection): Ranked[] {
    const search = this.#search(probe, selection);
    return search ? blame("similarity", this.#similarity, () => topK(search)) : [];
  }

  scoreAll(
    probe: Probe,
    within: readonly number[] | undefined,
    visit: (document: number, merit: number) => void,
  ): void {
    const search = this.#search(probe, { limit: Infinity, within });
    if (search === undefined) return;
    const { similarity, qq, norms: { values } } = search;
    blame(
      "similarity",
      similarity,
      () => eachDot(search, (d, dot) => visit(d, meritOf(similarity, dot, qq, values?.[d] ?? 0))),
    );
  }

  #search(probe: Probe, { limit, within, accepts }: Selection): Search | undefined {
    if (!this.#catchUp()) return undefined;
    const withStopWords = hasOnlyStopWords(probe.bag), terms = this.#vector(probe, withStopWords);
    if (terms.length === 0 && within === undefined) return undefined;
    let qq = 0;
    for (const { weight } of terms) qq += weight * weight;
    const norms = this.#normsOf(withStopWords), order = this.#collection.idOrder;
    return { terms, qq, norms, similarity: this.#similarity, order, limit, within, accepts };
  }

  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    const terms = this.#catchUp() ? this.#vector(probe, hasOnlyStopWords(probe.bag)) : [];
    return documents.map((document) => {
      const parts = new Map<TermKey, number>();
      for (const { key, list, weight } of terms) {
        const at = indexOf(list.documents, list.documents.length, document);
        if (at >= 0) parts.set(key, weight * list.weights[at]);
      }
      return parts;
    });
  }

  compare(a: Bag, b: Bag): number {
    const weigh = this.#catchUp() ? this.#weighInCorpus : this.#weighAlone((a.length + b.length) / 2 || 1);
    const withStopWords = hasOnlyStopWords(a) || hasOnlyStopWords(b);
    const sums = new ExactSums(3);
    for (const key of new Set([...a.counts.keys(), ...b.counts.keys()])) {
      if (!withStopWords && kindOf(key) === STOP_WORD) continue;
      const [x, y] = [a, b].map((bag) => bag.counts.has(key) ? weigh(key, bag) : 0);
      sums.add(0, x * y), sums.add(1, x * x), sums.add(2, y * y);
    }
    const similarity = this.#similarity;
    return blame("similarity", similarity, () => meritOf(similarity, sums.get(0), sums.get(1), sums.get(2)));
  }

  readonly #weighInCorpus = (key: TermKey, bag: Bag): number =>
    this.#weighting.weigh(this.#list(key)?.statistics ?? UNSEEN_TERM, bag.counts.get(key)!, bag);

  /** With no corpus, idf is 1: weights are divided by that of one occurrence in a text of average length. */
  #weighAlone(averageLength: number): (key: TermKey, bag: Bag) => number {
    const fit = (averageLength: number) => new Weighting(this.#model, { documents: 3, averageLength });
    const unit = fit(1).weigh(UNSEEN_TERM, 1, { length: 1, maxCount: 1 }) || 1, weighting = fit(averageLength);
    return (key, bag) => weighting.weigh(UNSEEN_TERM, bag.counts.get(key)!, bag) / unit;
  }

  /** Forgets what an edit has outdated. Returns whether there are documents. */
  #catchUp(): boolean {
    const { version, index } = this.#collection;
    if (index.living > 0 && this.#version !== version) {
      this.#weighting = new Weighting(this.#model, corpusOf(index));
      this.#lists.clear(), this.#norms.clear(), this.#listBytes = 0;
      this.#version = version;
    }
    return index.living > 0;
  }

  /** The probe's terms that the corpus has, with their weights, shortest list first. */
  #vector({ bag, query }: Probe, withStopWords: boolean): (QueryTerm & { key: TermKey })[] {
    const terms = [];
    for (const [key, count] of bag.counts) {
      const list = withStopWords || query || kindOf(key) !== STOP_WORD ? this.#list(key) : undefined;
      if (list === undefined) continue;
      let feedback = query && NO_FEEDBACK;
      if (query?.relevant.length) {
        const containing = query.relevant.filter((document) => list.has(document)).length;
        feedback = { relevant: query.relevant.length, containing };
      }
      const weight = this.#weighting.weigh(list.statistics, count, bag, feedback) * (query?.boosts.get(key) ?? 1);
      terms.push({ key, list, weight });
    }
    return terms.sort((a, b) => a.list.documents.length - b.list.documents.length || (a.key < b.key ? -1 : 1));
  }

  #list(key: TermKey): TermList | undefined {
    let list = this.#lists.get(key);
    if (list !== undefined) return list;
    const { index } = this.#collection;
    const term = index.terms.findKey(key), size = term === ABSENT ? 0 : index.read(term, EVERY_FIELD);
    if (size === 0) return undefined;
    const statistics = new IndexedTerm(index, term, size, EVERY_FIELD), room = new ArrayBuffer(12 * size);
    const weights = new Float64Array(room, 0, size), documents = new Int32Array(room, 8 * size, size);
    documents.set(index.documents.subarray(0, size));
    this.#weighting.weighFound(statistics, index, size, weights);
    list = new TermList(statistics, documents, weights, index.slots);
    this.#lists.set(key, list);
    this.#listBytes += list.bytes;
    const budget = Math.max(LEAST_CACHE, CACHE_PER_DOCUMENT * index.living);
    if (this.#listBytes > budget) {
      for (const [oldest, { bytes }] of this.#lists) {
        this.#lists.delete(oldest);
        if ((this.#listBytes -= bytes) < 0.75 * budget) break;
      }
    }
    return list;
  }

  #normsOf(withStopWords: boolean): Norms {
    const { index } = this.#collection, { ignoresNorms } = this.#similarity;
    const variant = withStopWords && !ignoresNorms;
    let norms = this.#norms.get(variant);
    if (!norms) this.#norms.set(variant, norms = ignoresNorms ? ignoredNorms(index.slots) : this.#measure(variant));
    return norms;
  }

  #measure(withStopWords: boolean): Norms {
    const { index } = this.#collection;
    const sums = new ExactSums(index.slots), weights = new Float64Array(index.slots);
    for (let term = 0; term < index.terms.size; term++) {
      const kind = index.terms.kinds[term];
      const size = kind === SPELLING || (kind === STOP_WORD && !withStopWords) ? 0 : index.read(term, EVERY_FIELD);
      if (size === 0) continue;
      this.#weighting.weighFound(new IndexedTerm(index, term, size, EVERY_FIELD), index, size, weights);
      const { documents } = index;
      for (let i = 0; i < size; i++) sums.add(documents[i], weights[i] * weights[i]);
    }
    return classifyNorms(new Float64Array(index.slots).map((_, document) => sums.get(document)));
  }
}
