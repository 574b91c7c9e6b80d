import type { TermKind } from "../../core/model.ts";
import type { Cache } from "../../internal/cache.ts";
import { withRoom } from "../../internal/with_room.ts";
import { keyOf, STOP_WORD, SUB_WORD, type TermKey, WORD } from "../../text/term.ts";
import { EVERYWHERE, type IndexReader, Postings, type Scope, type Term } from "../index/reader.ts";
import { ExactSums } from "./exact_sums.ts";
import { type FieldNorms, fieldNormsOf } from "./field_norms.ts";
import { classifyNorms, ignoredNorms, type Norms } from "./norms.ts";
import type { Bonus, Union } from "./ranker.ts";
import { type Layout, layoutFor, TermList, type WeighedPostings } from "./term_list.ts";
import { unite } from "./unite.ts";
import { IndexedTerm, statisticsOfTerm, TextInIndex, UNSEEN_TERM, type Weighting } from "./weighting.ts";

// Scratch space, shared by all searches.
const postings = new Postings();
let weights = new Float64Array(0);

interface SpaceOptions {
  readonly fieldNorms?: FieldNorms;
  /** Tells the model each term's kind. */
  readonly kindOf?: (key: TermKey) => TermKind | undefined;
}

/** An index under one model, until its next edit. A term is weighed when a query first uses it. */
export class TermSpace {
  readonly index: IndexReader;
  readonly weighting: Weighting;
  readonly isByField: boolean;
  readonly #kindOf: SpaceOptions["kindOf"];
  readonly #scope: Scope;
  readonly #text: TextInIndex;
  readonly #layout: Layout;
  readonly #lists: Cache<string, TermList>;
  readonly #norms = new Map<string, Norms>();

  /** The index must have documents. */
  constructor(index: IndexReader, weighting: Weighting, { fieldNorms, kindOf }: SpaceOptions = {}) {
    this.index = index;
    this.#kindOf = kindOf;
    this.weighting = weighting;
    this.isByField = fieldNorms !== undefined;
    this.#scope = { ...EVERYWHERE, worth: fieldNorms?.worth };
    this.#text = new TextInIndex(index, fieldNorms?.lengths);
    this.#layout = layoutFor(index.slots);
    // Room that is never touched costs nothing, and growing it term by term would.
    postings.reserve(index.slots + 1);
    weights = withRoom(weights, index.slots);
    this.#lists = index.createCache();
  }

  /** The same, with each field measured against its own kind. Nothing if the model cannot do that. */
  byField(): TermSpace | undefined {
    const { index, weighting } = this;
    const { lengthFactor } = weighting;
    return lengthFactor && new TermSpace(index, weighting, { fieldNorms: fieldNormsOf(index, lengthFactor) });
  }

  /** Nothing if no document has the term. */
  list(key: TermKey): TermList | undefined {
    return this.#lists.get(key) ?? this.#keep(key, this.#weigh(key));
  }

  /** The same, but only if it has been read already. */
  listAtHand(key: TermKey): TermList | undefined {
    return this.#lists.peek(key);
  }

  unionList({ name, members }: Union): TermList | undefined {
    const known = this.#lists.get(name);
    if (known !== undefined) return known;
    if (unite(this.index, members(), this.#scope, postings).size === 0) return undefined;
    const statistics = statisticsOfTerm(postings);
    const weigh = this.weighting.weighAll(statistics, postings, this.#text, weights);
    return this.#keep(name, { statistics, postings, weights, weigh });
  }

  bonusList(bonus: Bonus): TermList | undefined {
    const known = this.#lists.get(bonus.name);
    if (known !== undefined) return known;
    const postings = bonus.postings();
    if (postings.size === 0) return undefined;
    return this.#keep(bonus.name, {
      statistics: UNSEEN_TERM,
      postings,
      weights: postings.counts,
      weigh: (part) => part,
    });
  }

  norms(kind: "ignored" | "without stop words" | "with stop words"): Norms {
    if (!this.#norms.has(kind)) {
      const norms = kind === "ignored" ? ignoredNorms(this.index.slots) : this.#measure(kind === "with stop words");
      this.#norms.set(kind, norms);
    }
    return this.#norms.get(kind)!;
  }

  #keep(name: string, weighed: WeighedPostings | undefined): TermList | undefined {
    if (weighed === undefined) return undefined;
    const list = new TermList(weighed, this.#text, this.index.slots, this.#layout);
    return this.#lists.keep(name, list, list.bytes);
  }

  #weigh(term: Term | TermKey): WeighedPostings | undefined {
    const { size } = this.index.postings(term, this.#scope, postings);
    if (size === 0) return undefined;
    const kind = this.#kindOf?.(typeof term === "string" ? term : term.key);
    const statistics = new IndexedTerm(this.index, term, EVERYWHERE, size, kind);
    return { statistics, postings, weights, weigh: this.weighting.weighAll(statistics, postings, this.#text, weights) };
  }

  #measure(withStopWords: boolean): Norms {
    const { slots } = this.index;
    const sums = new ExactSums(slots);
    for (const kind of withStopWords ? [WORD, SUB_WORD, STOP_WORD] : [WORD, SUB_WORD]) {
      for (const term of this.index.terms(keyOf(kind, ""))) {
        if (this.#weigh(term) !== undefined) addSquares(sums, postings, weights);
      }
    }
    return classifyNorms(new Float64Array(slots).map((_, document) => sums.get(document)));
  }
}

function addSquares(sums: ExactSums, { size, documents }: Postings, weights: Float64Array): void {
  for (let i = 0; i < size; i++) sums.add(documents[i], weights[i] * weights[i]);
}
