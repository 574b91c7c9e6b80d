import type { Feedback, LatentModel, Model, TermStatistics } from "../../core/model.ts";
import { blame } from "../../core/plugin.ts";
import type { Similarity } from "../../core/similarity.ts";
import { dot } from "../../kernels/vector_table.ts";
import { kindOf, type TermKey, WORD } from "../../text/term.ts";
import { ABSENT } from "../../text/term_table.ts";
import { withRoom } from "../../util/with_room.ts";
import type { Bag } from "../bag.ts";
import type { Ranked } from "../best.ts";
import type { Collection } from "../collection.ts";
import { type Probe, rankAll, type Ranker, type Selection } from "../ranker.ts";
import { indexOf } from "../sorted.ts";
import { meritOf } from "../top_k/search.ts";
import { DocumentVectors } from "./document_vectors.ts";
import { type Fit, fitModel, type Folded, OUTSIDE_SHARE, Projection } from "./projection.ts";

/** A cosine below this is rounding error: the two texts have nothing in common. */
const UNRELATED = 1e-5;

/** Ranks in a latent space. It is fitted on first use, and later documents are folded in. */
export class LatentRanker implements Ranker {
  readonly sign: number;
  readonly #collection: Collection;
  readonly #model: LatentModel;
  readonly weighting: Model;
  readonly #similarity: Similarity;
  /** Shared with the rankers that differ from this one only in their similarity. */
  readonly state: { vectors?: DocumentVectors };
  #dots = new Float64Array(0);

  constructor(collection: Collection, model: LatentModel, weighting: Model, similarity: Similarity, state = {}) {
    this.sign = similarity.order === "ascending" ? -1 : 1;
    this.#collection = collection;
    this.#model = model;
    this.weighting = weighting;
    this.#similarity = similarity;
    this.state = state;
  }

  /** The vectors of all documents. A fit on no words at all is not kept. */
  get vectors(): DocumentVectors {
    const { index } = this.#collection;
    let { vectors } = this.state;
    if (vectors === undefined || (vectors.projection.fit.words.length === 0 && vectors.table.size < index.slots)) {
      vectors = this.refit();
    } else if (vectors.index !== index) vectors = this.state.vectors = new DocumentVectors(index, vectors.projection);
    vectors.catchUp();
    return vectors;
  }

  refit(): DocumentVectors {
    return this.adopt(fitModel(this.#collection.index, this.#model, this.weighting));
  }

  /** Takes a fit as its own, with no document folded in yet. */
  adopt(fit: Fit): DocumentVectors {
    return this.state.vectors = new DocumentVectors(
      this.#collection.index,
      new Projection(fit, this.#model, this.weighting),
    );
  }

  fold({ bag, query }: Probe): Folded {
    const { projection } = this.vectors;
    if (query === undefined) return projection.foldText(bag);
    const weights = new Map<TermKey, number>();
    for (const [key, count] of bag.counts) {
      if (kindOf(key) !== WORD) continue;
      const row = projection.rows.get(key);
      if (row === undefined && this.#read(key) === 0) continue;
      const statistics = projection.statistics(row);
      const feedback = this.#feedback(key, statistics, query.relevant);
      const weight = projection.weighting.weigh(statistics, count, bag, feedback);
      weights.set(key, weight * (query.boosts.get(key) ?? 1));
    }
    return projection.fold(weights);
  }

  rank(probe: Probe, selection: Selection): Ranked[] {
    return rankAll(this, probe, selection, this.#collection.idOrder);
  }

  scoreAll(
    probe: Probe,
    within: readonly number[] | undefined,
    visit: (document: number, merit: number) => void,
  ): void {
    if (this.#collection.index.living === 0) return;
    const { vector, weights, squares } = this.fold(probe), { table, sizes, index: { alive, slots } } = this.vectors;
    const dots = this.#dots = withRoom(this.#dots, slots), similarity = this.#similarity;
    dots.set(table.dots(vector));
    for (const [key, weight] of weights) this.#eachOutside(key, (document, own) => dots[document] += weight * own);
    blame("similarity", similarity, () => {
      for (let i = 0; i < (within?.length ?? slots); i++) {
        const document = within === undefined ? i : within[i], product = dots[document], dd = sizes[2 * document];
        const isRelated = product > 0 && product * product > UNRELATED * UNRELATED * squares * dd;
        if (within !== undefined || (isRelated && alive[document] === 1)) {
          visit(document, meritOf(similarity, product, squares, dd));
        }
      }
    });
  }

  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    const parts = documents.map(() => new Map<TermKey, number>()), { projection, table } = this.vectors;
    for (const [key, weight] of this.fold(probe).weights) {
      const row = projection.rows.get(key);
      if (row !== undefined) {
        documents.forEach((d, i) => parts[i].set(key, weight * dot(projection.fit.u.at(row), table.at(d))));
      }
      this.#eachOutside(key, (document, own) => parts[documents.indexOf(document)]?.set(key, weight * own));
    }
    return parts;
  }

  compare(a: Bag, b: Bag): number {
    const [x, y] = [this.fold({ bag: a }), this.fold({ bag: b })], { rows } = this.vectors.projection;
    let product = dot(x.vector, y.vector);
    for (const [key, weight] of x.weights) {
      if (!rows.has(key)) product += OUTSIDE_SHARE * weight * (y.weights.get(key) ?? 0);
    }
    return blame("similarity", this.#similarity, () => meritOf(this.#similarity, product, x.squares, y.squares));
  }

  #feedback(key: TermKey, statistics: TermStatistics, relevant: readonly number[]): Feedback {
    if (relevant.length === 0) return { relevant: 0, containing: 0 };
    const { projection, index } = this.state.vectors!;
    const size = this.#read(key);
    const holding = relevant.filter((document) => indexOf(index.documents, size, document) >= 0).length;
    // The fit's counts may be older than these documents, and the model is promised counts that agree.
    const containing = Math.min(holding, statistics.documents);
    const lacking = projection.fit.corpus.documents - statistics.documents;
    return { containing, relevant: containing + Math.min(relevant.length - holding, lacking) };
  }

  #read(key: TermKey): number {
    const { index } = this.#collection, term = index.terms.findKey(key);
    return term === ABSENT ? 0 : index.read(term);
  }

  /** If a word is outside the basis, visits each document that holds it, with what a unit of it adds there. */
  #eachOutside(key: TermKey, visit: (document: number, weight: number) => void): void {
    const { projection, index, sizes } = this.state.vectors!;
    if (projection.rows.has(key)) return;
    const size = this.#read(key), weights = new Float64Array(size);
    projection.weighting.weighFound(projection.statistics(undefined), index, size, weights);
    weights.forEach((weight, i) =>
      visit(index.documents[i], OUTSIDE_SHARE * weight * sizes[2 * index.documents[i] + 1])
    );
  }
}
