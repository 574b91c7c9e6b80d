import { checkOptions } from "../core/options.ts";
import { Corpus } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { spaceOf } from "./latent/space_of.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";

/**
 * A copy of a pipeline's latent space, which later edits and fits leave as it is. Its matrices are in rows: entry
 * (i, k) is at `i * rank + k`.
 */
export interface LatentSpace {
  /** The number of dimensions, which is lower than was asked for if the corpus has no more. */
  readonly rank: number;
  /** The words of the rows of `u`, commonest first. Past the first thousand they are in lower case. */
  readonly words: string[];
  /** The ids of the documents of the rows of `v`. */
  readonly ids: string[];
  /** U: a row for each word. */
  readonly u: Float32Array;
  /** Σ: the singular values, descending. */
  readonly s: Float64Array;
  /** V: a row for each document. One that was added after the fit is folded in. */
  readonly v: Float32Array;
  /** A document's vector, which is its row of V Σ. */
  documentVector(id: string | number): Float32Array | undefined;
  /** A word's vector, which is its row of U Σ. */
  wordVector(word: string): Float32Array | undefined;
  /** Folds a text in, by Uᵀ. */
  foldIn(text: string): Float32Array;
}

/** Finding a word's capitals takes a look at its documents, so only the commonest words get theirs. */
const WITH_CAPITALS = 1000;

/**
 * U, Σ and V, with their words and documents. This and the other LSA functions fit a default `lsa` if need be. It has
 * phrases only with `phrases: true`.
 *
 * ```ts
 * import { createPipeline, latentSpace } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([{ id: 1, text: "绿茶，清香" }, { id: 2, text: "地铁，车站" }]);
 * latentSpace(pipeline).rank; // 2
 * ```
 */
export function latentSpace(pipeline: Pipeline, options: MiningOptions = {}): LatentSpace {
  checkOptions("take the latent space", options, MINING_RULES);
  const space = spaceOf(pipeline, { ...options, phrases: options.phrases ?? false });
  const { u, s, documents, vectors } = space;
  const corpus = Corpus.of(pipeline);
  const ids = documents.map((document) => corpus.idOf(document));
  const rank = s.length;
  const v = new Float32Array(documents.length * rank);
  documents.forEach((document, i) => v.set(vectors.at(document).map((value, k) => value / s[k]), i * rank));
  const numbers = new Map(ids.map((id, i) => [id, documents[i]]));
  return {
    rank,
    words: Array.from(
      { length: u.size },
      (_, word) => word < WITH_CAPITALS ? space.spell(word) : space.spellInLowerCase(word),
    ),
    ids,
    u: u.toArray(),
    s: s.slice(),
    v,
    documentVector: (id) => numbers.has(String(id)) ? vectors.at(numbers.get(String(id))!).slice() : undefined,
    wordVector(typed) {
      const word = space.find(typed);
      return word === undefined ? undefined : u.at(word).map((value, k) => value * s[k]);
    },
    foldIn: space.fold,
  };
}
