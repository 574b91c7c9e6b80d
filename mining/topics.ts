import { Corpus } from "../engine/corpus.ts";
import { checkOptions, LIMIT } from "../core/options.ts";
import { Best } from "../internal/best.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { WordSpace } from "./word_space.ts";

/** One end of a concept. Weights are negative at the opposite end. */
export interface Pole {
  /** The strongest words, with their entries in U. */
  words: { word: string; weight: number }[];
  /** The strongest documents, with their entries in V. */
  documents: { id: string; weight: number }[];
}

/** A dimension of the latent space. It sets the words of one end against those of the other. */
export interface Topic extends Pole {
  /** Its number, from 1. The first mostly reflects how common words are. */
  dimension: number;
  /** Its singular value. */
  strength: number;
  /** Its negative end. */
  opposite: Pole;
}

/** Options of {@linkcode topics}. */
export interface TopicOptions {
  /** How many concepts. Default: 10. */
  readonly limit?: number;
  /** How many words at each end. Default: 8. */
  readonly words?: number;
  /** How many documents at each end. Default: 3. */
  readonly documents?: number;
}

/** An entry smaller than this is rounding error. */
const NEGLIGIBLE = 1e-4;

/** The leading concepts, each with its strongest words and documents. */
export function topics(pipeline: Pipeline, options: TopicOptions = {}): Topic[] {
  checkOptions("list topics", options, { limit: LIMIT, words: LIMIT, documents: LIMIT });
  const { limit = 10, words = 8, documents = 3 } = options;
  const space = new WordSpace(pipeline);
  const { u, s } = space.fit;
  const { table } = space.vectors;
  const corpus = Corpus.of(pipeline);
  return Array.from(s.subarray(0, limit), (strength, k) => {
    const axis = new Float32Array(s.length);
    const pole = (sign: number): Pole => {
      axis[k] = sign;
      const bestWords = strongest(u.dots(axis), words, (row) => space.isLabel(row));
      axis[k] = sign / strength;
      const bestDocuments = strongest(table.dots(axis), documents, (document) => corpus.isLiving(document));
      return {
        words: bestWords.map(({ document: row, merit }) => ({ word: space.word(row), weight: sign * merit })),
        documents: bestDocuments.map(({ document, merit }) => ({ id: corpus.idOf(document), weight: sign * merit })),
      };
    };
    return { dimension: k + 1, strength, ...pole(1), opposite: pole(-1) };
  });
}

function strongest(weights: Float32Array, limit: number, accepts: (index: number) => boolean) {
  const best = new Best(limit);
  weights.forEach((weight, i) => weight > NEGLIGIBLE && best.admits(i, weight) && accepts(i) && best.add(i, weight));
  return best.sorted();
}
