// What the functions of this folder share: a pipeline's latent space, seen from its words.
import { spell } from "./spellings.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { normalize, VectorTable } from "../internal/kernels/vector_table.ts";
import { cosine } from "../similarity/cosine.ts";
import { lsa } from "../lsa/lsa.ts";
import { Corpus, type DocumentVectors, type Fit, vectorsOf } from "../engine/corpus.ts";
import { isLabel } from "./labels.ts";

const directions = new WeakMap<Fit, VectorTable>();

/** Holds the default fit that a sparse pipeline gets, until its next edit. */
function companionOf(): { vectors?: DocumentVectors } {
  return {};
}

function ownOrDefaultVectors(pipeline: Pipeline): DocumentVectors {
  const own = vectorsOf(pipeline);
  if (own !== undefined) return own;
  const companion = Corpus.of(pipeline).derived(companionOf);
  companion.vectors ??= vectorsOf(pipeline.using({ model: lsa(), similarity: cosine() }))!;
  return companion.vectors;
}

export class WordSpace {
  readonly vectors: DocumentVectors;
  readonly fit: Fit;
  readonly #corpus: Corpus;

  constructor(pipeline: Pipeline) {
    this.vectors = ownOrDefaultVectors(pipeline);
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
    return spell(this.#corpus, this.fit.words[row]);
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
