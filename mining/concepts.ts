import { Corpus } from "../engine/corpus.ts";
import { checkOptions, LIMIT } from "../core/options.ts";
import { largest, type Ranked } from "../internal/best.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { spaceOf } from "./latent/space_of.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";

/** One end of a concept. Weights are negative at the opposite end. */
export interface Pole {
  /** The strongest words, with their entries in U. */
  words: { word: string; weight: number }[];
  /** The strongest documents, with their entries in V. */
  documents: { id: string; weight: number }[];
}

/** A dimension of the latent space. It sets the words of one end against those of the other. */
export interface Concept extends Pole {
  /** Its number, from 1. The first mostly reflects how common words are. */
  dimension: number;
  /** Its singular value. */
  strength: number;
  /** Its negative end. */
  opposite: Pole;
}

/** Options of {@linkcode concepts}. */
export interface ConceptOptions extends MiningOptions {
  /** How many concepts. Default: 10. */
  readonly limit?: number;
  /** How many words at each end. Default: 8. */
  readonly words?: number;
  /** How many documents at each end. Default: 3. */
  readonly documents?: number;
}

/** An entry smaller than this is rounding error. */
const NEGLIGIBLE = 1e-4;

/**
 * The leading dimensions of LSA, each with the strongest words and documents at both of its ends.
 *
 * ```ts
 * import { concepts, createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add(["绿茶，清香", "绿茶", "地铁"].map((text, id) => ({ id, text })));
 * concepts(pipeline)[0].words[0].word; // 绿茶
 * ```
 */
export function concepts(pipeline: Pipeline, options: ConceptOptions = {}): Concept[] {
  checkOptions("list concepts", options, { ...MINING_RULES, limit: LIMIT, words: LIMIT, documents: LIMIT });
  const { limit = 10, words = 8, documents = 3 } = options;
  const space = spaceOf(pipeline, options);
  const { u, s, vectors } = space;
  const corpus = Corpus.of(pipeline);

  function poleOf(k: number, sign: number): Pole {
    const axis = new Float32Array(s.length);
    axis[k] = sign;
    const bestWords = strongest(u.dots(axis), words, space.isLabel);
    axis[k] = sign / s[k];
    const bestDocuments = strongest(vectors.dots(axis), documents, (document) => corpus.isLiving(document));
    return {
      words: bestWords.map(({ item: word, merit }) => ({ word: space.spell(word), weight: sign * merit })),
      documents: bestDocuments.map(({ item, merit }) => ({ id: corpus.idOf(item), weight: sign * merit })),
    };
  }

  return Array.from(s.subarray(0, limit), (strength, k) => {
    return { dimension: k + 1, strength, ...poleOf(k, 1), opposite: poleOf(k, -1) };
  });
}

function strongest(weights: Float32Array, limit: number, accepts: (index: number) => boolean): Ranked[] {
  return largest(weights, limit, (weight, index) => weight > NEGLIGIBLE && accepts(index));
}
