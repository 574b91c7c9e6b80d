import type { Feedback, LatentModel, Model, TermStatistics } from "../../../core/model.ts";
import { blame } from "../../../core/plugin.ts";
import type { Similarity } from "../../../core/similarity.ts";
import type { Ranked } from "../../../internal/best.ts";
import { dot } from "../../../internal/kernels/vector_table.ts";
import { withRoom } from "../../../internal/with_room.ts";
import type { TermKey } from "../../../text/term.ts";
import { livingDocuments, OWN_WORDS } from "../../index/reader.ts";
import type { Bag } from "../bag.ts";
import type { Documents } from "../documents.ts";
import { type Probe, rankAll, type Ranker, type Selection, type Visit } from "../ranker.ts";
import { indexOf } from "../sorted.ts";
import { meritOf } from "../top_k/search.ts";
import { TextInIndex, UNSEEN_TERM } from "../weighting.ts";
import { DocumentVectors } from "./document_vectors.ts";
import { type Fit, fitModel, type Folded, OUTSIDE_SHARE, Projection } from "./projection.ts";
import { wordsOfQuery } from "./query_words.ts";
import { restoreFit, restoreVectors, type SavedSpace, saveSpace } from "./saved_space.ts";

/** A cosine below this is rounding error: the two texts have nothing in common. */
const UNRELATED = 1e-5;

/** Shared by the rankers that differ only in their similarity. */
interface State {
  vectors?: DocumentVectors;
  /** A saved fit that has not been needed yet. */
  load?: () => DocumentVectors;
}

/** Ranks in a latent space. It is fitted on first use, and later documents are folded in. */
export class LatentRanker implements Ranker {
  readonly sign: number;
  readonly isLatent = true;
  readonly weighting: Model;
  readonly state: State;
  readonly #documents: Documents;
  readonly #model: LatentModel;
  readonly #similarity: Similarity;
  #dots = new Float64Array(0);

  constructor(documents: Documents, model: LatentModel, weighting: Model, similarity: Similarity, state: State = {}) {
    this.sign = similarity.order === "ascending" ? -1 : 1;
    this.weighting = weighting;
    this.state = state;
    this.#documents = documents;
    this.#model = model;
    this.#similarity = similarity;
  }

  /** The vectors of all documents. A fit on no words at all is not kept. */
  get vectors(): DocumentVectors {
    const { index } = this.#documents;
    let vectors = this.state.vectors ?? this.state.load?.();
    if (vectors === undefined || (vectors.projection.fit.words.length === 0 && vectors.table.size < index.slots)) {
      return this.refit();
    }
    if (vectors.numbering !== index.numbering) vectors = new DocumentVectors(index.numbering, vectors.projection);
    return this.#adopt(vectors);
  }

  refit(): DocumentVectors {
    const { index } = this.#documents;
    return this.#adopt(this.#vectorsUnder(fitModel(index, this.#model, this.weighting), index.numbering));
  }

  /** Nothing if it was never fitted. */
  save(): SavedSpace | undefined {
    if (this.state.vectors === undefined && this.state.load === undefined) return undefined;
    return saveSpace(this.vectors, livingDocuments(this.#documents.index));
  }

  /** Takes a saved fit for the documents as they are numbered now. It is read when it is first needed. */
  restore(read: () => SavedSpace): void {
    const { numbering } = this.#documents.index;
    this.state.load = () => {
      const saved = read();
      const vectors = this.#vectorsUnder(restoreFit(saved), numbering);
      restoreVectors(saved, vectors);
      return vectors;
    };
  }

  rank(probe: Probe, selection: Selection): Ranked[] {
    return rankAll(this, probe, selection, this.#documents.idOrder);
  }

  scoreAll(probe: Probe, within: readonly number[] | undefined, visit: Visit): void {
    const { living, alive } = this.#documents.index;
    if (living === 0) return;
    const { vector, weights, squares } = this.#fold(probe);
    const { table, sizes } = this.vectors;
    this.#dots = withRoom(this.#dots, table.size);
    const dots = this.#dots;
    dots.set(table.dots(vector));
    for (const [key, weight] of weights) {
      this.#eachOutside(key, (document, own) => {
        dots[document] += weight * own;
      });
    }
    const similarity = this.#similarity;
    blame("similarity", similarity, () => {
      for (let i = 0; i < (within?.length ?? table.size); i++) {
        const document = within === undefined ? i : within[i];
        const product = dots[document];
        const dd = sizes[2 * document];
        const isRelated = product > 0 && product * product > UNRELATED * UNRELATED * squares * dd;
        if (within !== undefined || (isRelated && alive[document] === 1)) {
          visit(document, meritOf(similarity, product, squares, dd));
        }
      }
    });
  }

  explain(probe: Probe, documents: readonly number[]): Map<TermKey, number>[] {
    const parts = documents.map(() => new Map<TermKey, number>());
    const { projection, table } = this.vectors;
    for (const [key, weight] of this.#fold(probe).weights) {
      const row = projection.rows.get(key);
      if (row !== undefined) {
        documents.forEach((d, i) => parts[i].set(key, weight * dot(projection.fit.u.at(row), table.at(d))));
      }
      this.#eachOutside(key, (document, own) => parts[documents.indexOf(document)]?.set(key, weight * own));
    }
    return parts;
  }

  compare(a: Bag, b: Bag): number {
    const { projection } = this.vectors;
    const x = projection.foldText(a);
    const y = projection.foldText(b);
    let product = dot(x.vector, y.vector);
    for (const [key, weight] of x.weights) {
      if (!projection.rows.has(key)) product += OUTSIDE_SHARE * weight * (y.weights.get(key) ?? 0);
    }
    return blame("similarity", this.#similarity, () => meritOf(this.#similarity, product, x.squares, y.squares));
  }

  #vectorsUnder(fit: Fit, numbering: object): DocumentVectors {
    return new DocumentVectors(numbering, new Projection(fit, this.#model, this.weighting));
  }

  #adopt(vectors: DocumentVectors): DocumentVectors {
    this.state.vectors = vectors;
    this.state.load = undefined;
    vectors.catchUp(this.#documents.index);
    return vectors;
  }

  #fold({ bag, query }: Probe): Folded {
    const { projection } = this.vectors;
    if (query === undefined) return projection.foldText(bag);
    const weights = new Map<TermKey, number>();
    for (const [key, { count, boost }] of wordsOfQuery(bag, query, this.#documents.analyzer)) {
      const row = projection.rows.get(key);
      if (row === undefined && this.#documents.index.postings(key, OWN_WORDS).size === 0) continue;
      const statistics = projection.statistics(row);
      const feedback = this.#feedback(key, statistics, query.relevant);
      const weight = projection.weighting.weigh(statistics, count, bag, feedback);
      weights.set(key, weight * boost);
    }
    return projection.fold(weights);
  }

  #feedback(key: TermKey, statistics: TermStatistics, relevant: readonly number[]): Feedback {
    if (relevant.length === 0) return { relevant: 0, containing: 0 };
    const { size, documents } = this.#documents.index.postings(key, OWN_WORDS);
    const holding = relevant.filter((document) => indexOf(documents, size, document) >= 0).length;
    // The fit's counts may be older than these documents, and the model is promised counts that agree.
    const containing = Math.min(holding, statistics.documents);
    const lacking = this.vectors.projection.fit.corpus.documents - statistics.documents;
    return { containing, relevant: containing + Math.min(relevant.length - holding, lacking) };
  }

  /** If a word is outside the basis, visits each document that holds it, with what a unit of it adds there. */
  #eachOutside(key: TermKey, visit: (document: number, weight: number) => void): void {
    const { projection, sizes } = this.state.vectors!;
    if (projection.rows.has(key)) return;
    const { index } = this.#documents;
    const postings = index.postings(key, OWN_WORDS);
    const weights = new Float64Array(postings.size);
    projection.weighting.weighAll(UNSEEN_TERM, postings, new TextInIndex(index), weights);
    weights.forEach((weight, i) => {
      const document = postings.documents[i];
      visit(document, OUTSIDE_SHARE * weight * sizes[2 * document + 1]);
    });
  }
}
