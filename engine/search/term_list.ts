import type { TermStatistics, Weigh } from "../../core/model.ts";
import { Postings } from "../index/reader.ts";
import { noDocuments, setBit } from "./query/bits.ts";
import { indexOf } from "./sorted.ts";
import type { TextInIndex } from "./weighting.ts";

/** A list with this share of all documents is kept as bytes for every document, which the kernels add fastest. */
const DENSE_SHARE = 1 / 5;
/** What the objects of a list take, beside its postings. */
const OVERHEAD = 550;

/** A term's postings and its weight in each, as they are when it is first read. */
export interface WeighedPostings {
  readonly statistics: TermStatistics;
  readonly postings: Postings;
  readonly weights: Float64Array;
  readonly weigh: Weigh;
}

/** How the 32 bits of an entry are shared: the document, then the level, then the count. */
export interface Layout {
  readonly levelBits: number;
  readonly countBits: number;
}

const BYTES: Layout = { levelBits: 8, countBits: 8 };

export function layoutFor(slots: number): Layout {
  const spare = Math.min(16, Math.clz32(slots - 1));
  const levelBits = Math.min(8, (spare >> 1) + 1);
  return { levelBits, countBits: spare - levelBits };
}

/**
 * One term's documents and weights, in a form small enough to keep many. Each weight is kept only as a level, which is
 * enough to estimate with. The few exact weights that a search needs are worked out again from the counts.
 */
export class TermList {
  readonly statistics: TermStatistics;
  readonly size: number;
  readonly max: number;
  readonly min: number;
  /** A weight is at most `base + level × step`, and at most one step less. */
  readonly base: number;
  readonly step: number;
  readonly layout: Layout;
  /** For a sparse list, ascending. */
  readonly entries: Int32Array | undefined;
  /** For a dense list, by document. They are 0 where it is not listed. */
  readonly levels: Uint8Array | undefined;
  readonly #counts: Uint8Array | undefined;
  /** The count of all ones, which stands for any that does not fit. The weight is then kept aside. */
  readonly #misfit: number;
  readonly #aside: { documents: Int32Array; weights: Float64Array } | undefined;
  readonly #weigh: Weigh;
  readonly #text: TextInIndex;
  readonly #slots: number;

  constructor(
    { statistics, postings, weights, weigh }: WeighedPostings,
    text: TextInIndex,
    slots: number,
    layout: Layout,
  ) {
    const { size } = postings;
    const [min, max] = rangeOf(weights, size);
    const isDense = size >= DENSE_SHARE * slots && min >= 0;
    this.statistics = statistics;
    this.size = size;
    this.max = max;
    this.min = min;
    this.layout = isDense ? BYTES : layout;
    this.base = isDense ? 0 : min;
    this.step = (max - this.base) / ((1 << this.layout.levelBits) - 1);
    this.entries = isDense ? undefined : new Int32Array(size);
    this.levels = isDense ? new Uint8Array(64 * Math.ceil(slots / 64)) : undefined;
    this.#counts = isDense ? new Uint8Array(slots) : undefined;
    this.#misfit = (1 << this.layout.countBits) - 1;
    this.#weigh = weigh;
    this.#text = text;
    this.#slots = slots;
    const misfits = this.#fill(postings, weights);
    this.#aside = misfits.length === 0 ? undefined : {
      documents: new Int32Array(misfits.map((i) => postings.documents[i])),
      weights: new Float64Array(misfits.map((i) => weights[i])),
    };
  }

  get bytes(): number {
    const aside = this.#aside === undefined ? 0 : OVERHEAD + 12 * this.#aside.documents.length;
    return OVERHEAD + (this.entries?.byteLength ?? 2 * this.levels!.length) + aside;
  }

  has(document: number): boolean {
    return this.#countIn(document) > 0;
  }

  /** The weight in a document that is listed. */
  weightIn(document: number): number {
    return this.#weightOf(this.#countIn(document), document);
  }

  /** Adds `factor` times the weight in `wanted[i]` to `sums[i]`, for each `i` below `size`. */
  addTo(sums: Float64Array, factor: number, wanted: Int32Array, size: number): void {
    for (let i = 0; i < size; i++) {
      const count = this.#countIn(wanted[i]);
      if (count > 0) sums[i] += factor * this.#weightOf(count, wanted[i]);
    }
  }

  /** A bit for each of its documents. */
  bits(): Int32Array {
    const { entries, levels, layout } = this;
    const bits = noDocuments(this.#slots);
    if (entries === undefined) {
      for (let first = 0; first < this.#slots; first += 32) bits[first >> 5] = listedAmong32(levels!, first);
    } else {
      const shift = layout.levelBits + layout.countBits;
      for (let i = 0; i < entries.length; i++) setBit(bits, entries[i] >>> shift);
    }
    return bits;
  }

  /** All its documents, with their weights in place of counts. */
  unpack(into: Postings = new Postings()): Postings {
    const { entries, size, layout } = this;
    into.reserve(size);
    into.size = size;
    const { documents, counts: weights } = into;
    if (entries === undefined) {
      const counts = this.#counts!;
      for (let document = 0, i = 0; i < size; document++) {
        documents[i] = document;
        i += isPositive(counts[document]);
      }
      for (let i = 0; i < size; i++) weights[i] = this.#weightOf(counts[documents[i]], documents[i]);
      return into;
    }
    for (let i = 0; i < size; i++) {
      documents[i] = entries[i] >>> (layout.levelBits + layout.countBits);
      weights[i] = this.#weightOf(entries[i] & this.#misfit, documents[i]);
    }
    return into;
  }

  /** 0 if the document is not listed. */
  #countIn(document: number): number {
    const { entries, layout } = this;
    if (entries === undefined) return this.#counts![document];
    const at = indexOf(entries, this.size, document, layout.levelBits + layout.countBits);
    return at < 0 ? 0 : entries[at] & this.#misfit;
  }

  #weightOf(count: number, document: number): number {
    if (count !== this.#misfit) return this.#weigh(count, this.#text.of(document));
    const { documents, weights } = this.#aside!;
    return weights[indexOf(documents, documents.length, document)];
  }

  /** Fills the levels and the counts, and returns the places of the counts that do not fit. */
  #fill({ size, documents, counts }: Postings, weights: Float64Array): number[] {
    const { base, entries, levels, layout: { levelBits, countBits } } = this;
    const misfit = this.#misfit;
    const perWeight = this.step > 0 ? 1 / this.step : 0;
    const misfits: number[] = [];
    for (let i = 0; i < size; i++) {
      const level = Math.min((1 << levelBits) - 1, (((weights[i] - base) * perWeight) | 0) + 1);
      let count = counts[i] | 0;
      if (count !== counts[i] || count >= misfit) {
        count = misfit;
        misfits.push(i);
      }
      if (entries !== undefined) {
        entries[i] = (((documents[i] << levelBits) | level) << countBits) | count;
        continue;
      }
      levels![documents[i]] = level;
      this.#counts![documents[i]] = count;
    }
    return misfits;
  }
}

/** A bit for each of the 32 documents from `first` on. */
function listedAmong32(levels: Uint8Array, first: number): number {
  let word = 0;
  for (let i = 0; i < 32; i++) word |= isPositive(levels[first + i]) << i;
  return word;
}

function rangeOf(values: Float64Array, size: number): [min: number, max: number] {
  let min = values[0];
  let max = values[0];
  for (let i = 1; i < size; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return [min, max];
}

/** 1 or 0, by arithmetic: in its hot loop a branch would be mispredicted half of the time. */
function isPositive(count: number): number {
  return (0 - count) >>> 31;
}
