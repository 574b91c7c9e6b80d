// A latent space, seen from its words. It is the pipeline's own, or one fitted to a study.
import { normalize, VectorTable } from "../../internal/kernels/vector_table.ts";

export interface WordSpace {
  /** A row for each word, commonest first. */
  readonly u: VectorTable;
  readonly s: Float64Array;
  /** For each word, the number of documents that held it at the fit. */
  readonly documentCounts: ArrayLike<number>;
  /** The numbers of the documents. */
  readonly documents: readonly number[];
  /** Their rows of V Σ, by number. */
  readonly vectors: VectorTable;
  spell(word: number): string;
  /** It reads no text to find capitals, so it suits a whole vocabulary. */
  spellInLowerCase(word: number): string;
  /** Whether a word is fit to show. */
  isLabel(word: number): boolean;
  /** Whether two words or phrases have a word in common. */
  overlaps(word: number, other: number): boolean;
  /** The word that a user typed. */
  find(typed: string): number | undefined;
  /** The words of a text. */
  wordsIn(text: string): number[];
  /** The numbers of the documents that hold a word. */
  holders(word: number): ArrayLike<number>;
  /** A text's vector, by Uᵀ. */
  fold(text: string): Float32Array;
}

const directions = new WeakMap<VectorTable, VectorTable>();

/** Each word's row of U Σ, scaled to length 1, so that a dot product is a cosine. */
export function directionsOf({ u, s }: WordSpace): VectorTable {
  const known = directions.get(u);
  if (known !== undefined) return known;
  const table = new VectorTable(s.length);
  table.growTo(u.size);
  for (let word = 0; word < u.size; word++) {
    const vector = table.at(word);
    const source = u.at(word);
    for (let k = 0; k < s.length; k++) vector[k] = source[k] * s[k];
    normalize(vector);
  }
  directions.set(u, table);
  return table;
}

/** How many of the words are in at least `minDocuments` documents. They are the first ones. */
export function countCommon(space: WordSpace, minDocuments: number = usualMinimum(space)): number {
  let count = 0;
  while (count < space.u.size && space.documentCounts[count] >= minDocuments) count++;
  return count;
}

/** Below this many documents a word's vector is mostly an accident of those few. A small corpus has no better. */
export function usualMinimum({ documents }: WordSpace): number {
  return Math.max(1, Math.min(5, Math.floor(Math.log2(documents.length / 25))));
}
