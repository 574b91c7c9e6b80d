import type { Model, TermKind, TermStatistics, Weigh } from "../core/model.ts";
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

/**
 * Each Chinese character is also in a word and in two pairs, which are rarer and so would outweigh it. But it is the
 * characters that two wordings of one thing share. These factors give a word of two characters, with all its terms,
 * about the length of one English word.
 */
const SHARE: Record<TermKind, number> = { "character": 0.6, "word": 0.3, "pair": 0.3, "stop-character": 0.15 };

/**
 * The vector space model: tf × idf. Where two texts are compared, Chinese characters count for more than their words
 * and pairs.
 *
 * ```ts
 * import { createPipeline, vsm } from "@wenmai/wenmai";
 *
 * createPipeline({ model: vsm({ tf: "raw" }) }).compare("小孩在骑马", "孩子在骑马"); // from 0 to 1
 * ```
 */
export function vsm(options: VsmOptions = {}): Model {
  checkOptions('create model "vsm"', options, { tf: oneOf(...Object.keys(TF)), idf: oneOf(...Object.keys(IDF)) });
  const { tf = "log", idf = "smooth" } = options;
  const weighCount = TF[tf];

  function weigher(term: TermStatistics, documents: number, boost: number): Weigh {
    const share = term.kind === undefined ? 1 : SHARE[term.kind];
    const factor = IDF[idf](term, documents) * share * boost;
    return (count, text) => factor * weighCount(count, text);
  }

  return {
    name: "vsm",
    options: { tf, idf },
    similarity: "cosine",
    fit: ({ documents }) => ({
      document: (term) => weigher(term, documents, 1),
      // After Rocchio: a term gains as much as the relevant documents share it.
      query: (term, { relevant, containing }) => weigher(term, documents, 1 + containing / (relevant || 1)),
    }),
  };
}
