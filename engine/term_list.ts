import type { TermStatistics } from "../core/model.ts";
import { indexOf } from "./sorted.ts";

/** A list with this share of all documents is also kept as a byte for every document. */
const DENSE_SHARE = 1 / 24;
export const LEVELS = 255;

/** One term's documents and its weight in each, ready to search. */
export class TermList {
  readonly statistics: TermStatistics;
  readonly documents: Int32Array;
  readonly weights: Float64Array;
  readonly max: number;
  readonly min: number;
  /** For a long list: by document, its weight in steps of `max / LEVELS`, rounded up; 0 where it is not listed. */
  readonly levels: Uint8Array | undefined;
  /** For a long list: for each 32 documents, a bit for each that is listed, and then the number listed before them. */
  readonly #bitmap: Int32Array | undefined;

  constructor(statistics: TermStatistics, documents: Int32Array, weights: Float64Array, slots: number) {
    this.statistics = statistics;
    this.documents = documents;
    this.weights = weights;
    let max = -Infinity, min = Infinity;
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] > max) max = weights[i];
      if (weights[i] < min) min = weights[i];
    }
    this.max = max, this.min = min;
    if (documents.length < DENSE_SHARE * slots || min < 0) return;
    const levels = this.levels = new Uint8Array(64 * Math.ceil(slots / 64));
    const bitmap = this.#bitmap = new Int32Array(2 * ((slots >> 5) + 1));
    const perWeight = max > 0 ? LEVELS / max : 0;
    for (let i = documents.length - 1; i >= 0; i--) {
      const document = documents[i];
      levels[document] = Math.min(LEVELS, (weights[i] * perWeight | 0) + 1);
      bitmap[2 * (document >> 5)] |= 1 << document;
      bitmap[2 * (document >> 5) + 1] = i;
    }
  }

  get bytes(): number {
    return 400 + 12 * this.documents.length + 1.25 * (this.levels?.length ?? 0);
  }

  has(document: number): boolean {
    return indexOf(this.documents, this.documents.length, document) >= 0;
  }

  /** Adds `factor` times the weight in `wanted[i]` to `sums[i]`, for each `i` below `count`. */
  addTo(sums: Float64Array, factor: number, wanted: Int32Array, count: number): void {
    const { documents, weights } = this, bitmap = this.#bitmap;
    if (wanted === documents) { for (let i = 0; i < count; i++) sums[i] += factor * weights[i]; }
    else if (bitmap === undefined) {
      for (let i = 0; i < count; i++) {
        const at = indexOf(documents, documents.length, wanted[i]);
        if (at >= 0) sums[i] += factor * weights[at];
      }
    } else {
      // Without a branch, so that the reads of many documents are under way at once.
      for (let i = 0; i < count; i++) {
        const word = 2 * (wanted[i] >> 5), bits = bitmap[word], isListed = bits >> wanted[i] & 1;
        const at = bitmap[word + 1] + countBits(bits & ~(-1 << wanted[i]));
        sums[i] += isListed * factor * weights[at & 0 - isListed];
      }
    }
  }
}

function countBits(bits: number): number {
  bits = bits - (bits >>> 1 & 0x55555555) | 0;
  bits = (bits & 0x33333333) + (bits >>> 2 & 0x33333333) | 0;
  return Math.imul(bits + (bits >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
