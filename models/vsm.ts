import type { Model, TermStatistics, Weigh } from "../core/model.ts";
import { checkOptions, oneOf } from "../core/options.ts";

/** Options of {@linkcode vsm}. */
export interface VsmOptions {
  /** The weight of a count. Default: `"log"`. */
  readonly tf?: "raw" | "log" | "relative" | "augmented";
  /** The weight of a term. Default: `"smooth"`. */
  readonly idf?: "none" | "plain" | "unit" | "smooth" | "entropy";
}

const TF: Record<Required<VsmOptions>["tf"], Weigh> = {
  raw: (count) => count,
  // A light field can make a count less than 1, where the logarithm would turn negative.
  log: (count) => count <= 1 ? count : 1 + Math.log(count),
  relative: (count, { length }) => count / length,
  augmented: (count, { maxCount }) => 0.5 + 0.5 * count / maxCount,
};

const IDF: Record<Required<VsmOptions>["idf"], (term: TermStatistics, documents: number) => number> = {
  none: () => 1,
  plain: (term, N) => Math.log(N / term.documents),
  unit: (term, N) => N === 1 ? 1 : Math.log(N / term.documents) / Math.log(N),
  smooth: (term, N) => Math.log1p(N / term.documents),
  entropy(term, N) {
    const weight = N === 1 ? 1 : 1 - term.entropy / Math.log(N);
    // An evenly spread term weighs exactly nothing; a cosine would blow rounding error up to 1.
    return weight < 1e-12 ? 0 : weight;
  },
};

/** The vector space model: tf × idf. */
export function vsm(options: VsmOptions = {}): Model {
  checkOptions('create model "vsm"', options, { tf: oneOf(...Object.keys(TF)), idf: oneOf(...Object.keys(IDF)) });
  const { tf = "log", idf = "smooth" } = options;
  const local = TF[tf], global = IDF[idf];
  const scaled = (factor: number): Weigh => (count, text) => factor * local(count, text);
  return {
    name: "vsm",
    options: { tf, idf },
    similarity: "cosine",
    fit: ({ documents }) => ({
      document: (term) => scaled(global(term, documents)),
      // After Rocchio: a term gains as much as the relevant documents share it.
      query: (term, { relevant, containing }) => scaled(global(term, documents) * (1 + containing / (relevant || 1))),
    }),
  };
}
