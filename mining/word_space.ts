// What the functions of this folder share: a pipeline's latent space, seen from its words.
import type { DocumentVectors } from "../engine/latent/document_vectors.ts";
import type { LatentRanker } from "../engine/latent/latent_ranker.ts";
import type { Fit } from "../engine/latent/projection.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { normalize, VectorTable } from "../kernels/vector_table.ts";
import { cosine } from "../similarity/cosine.ts";
import { lsa } from "../lsa/lsa.ts";
import { Corpus } from "./corpus.ts";
import { isLabel } from "./labels.ts";

const companions = new WeakMap<Pipeline, { version: number; ranker: LatentRanker }>();
const directions = new WeakMap<Fit, VectorTable>();

/** The pipeline's own latent ranker. A sparse pipeline gets a default one, fitted again after any edit. */
function latentOf(pipeline: Pipeline): LatentRanker {
  const { version } = pipeline.collection;
  if (pipeline.latent) return pipeline.latent;
  if (companions.get(pipeline)?.version !== version) {
    companions.set(pipeline, { version, ranker: pipeline.using({ model: lsa(), similarity: cosine() }).latent! });
  }
  return companions.get(pipeline)!.ranker;
}

export class WordSpace {
  readonly vectors: DocumentVectors;
  readonly fit: Fit;
  readonly #corpus: Corpus;

  constructor(pipeline: Pipeline) {
    this.vectors = latentOf(pipeline).vectors;
    this.fit = this.vectors.projection.fit;
    this.#corpus = Corpus.of(pipeline);
  }

  /** Each word's row of U Σ, scaled to length 1, so that a dot product is a cosine. */
  get directions(): VectorTable {
    const { u, s } = this.fit;
    let table = directions.get(this.fit);
    if (table) return table;
    directions.set(this.fit, table = new VectorTable(s.length));
    table.growTo(u.size);
    for (let row = 0; row < u.size; row++) {
      const vector = table.at(row), source = u.at(row);
      for (let k = 0; k < s.length; k++) vector[k] = source[k] * s[k];
      normalize(vector);
    }
    return table;
  }

  word(row: number): string {
    return this.#corpus.spell(this.fit.words[row]);
  }

  isLabel(row: number): boolean {
    return isLabel(this.#corpus, this.fit.words[row]);
  }

  /** The number of documents that held a word at the fit. */
  documents(row: number): number {
    return this.fit.statistics[3 * row];
  }

  /** How many of the words are in at least `minDocuments` documents. They are the first ones. */
  countCommon(minDocuments: number = this.usualMinimum): number {
    const { length } = this.fit.words;
    let count = 0;
    while (count < length && this.documents(count) >= minDocuments) count++;
    return count;
  }

  /** Below this many documents a word's vector is mostly an accident of those few. A small corpus has no better. */
  get usualMinimum(): number {
    return Math.max(1, Math.min(5, Math.floor(Math.log2(this.fit.corpus.documents / 25))));
  }
}
