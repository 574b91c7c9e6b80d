import { checkOptions, numberIn } from "../core/options.ts";
import type { InvertedIndex } from "../engine/inverted_index.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { termMatrix } from "../engine/term_matrix.ts";
import { corpusOf, Weighting } from "../engine/weighting.ts";
import { boolean } from "../models/boolean.ts";
import { jaccard } from "../similarity/jaccard.ts";
import { SPELLING } from "../text/term.ts";
import { type PackedMatrix, transpose } from "../util/sparse.ts";

/** Documents that are linked by being near-duplicates. */
export interface DuplicateGroup {
  /** Its members, in the order in which they were added. */
  ids: string[];
  /** The weakest of the links that joined it. It is 1 if all members have the same terms. */
  similarity: number;
}

/** Options of {@linkcode duplicates}. */
export interface DuplicateOptions {
  /** The least Jaccard similarity of two documents' sets of terms, from 0.3 to 1. Default: 0.8. */
  readonly threshold?: number;
}

const ROUNDING = 1e-9;

/**
 * Groups of near-duplicates, largest first. It finds every pair that comparing all pairs would. All terms count, stop
 * words and Chinese characters too, so "good" and "not good" differ.
 */
export function duplicates(pipeline: Pipeline, options: DuplicateOptions = {}): DuplicateGroup[] {
  checkOptions("find duplicates", options, { threshold: numberIn(0.3, 1) });
  const { index, ids } = pipeline.collection, groups = new Groups(index.slots);
  linkSimilar(termSets(index), options.threshold ?? 0.8, groups);
  const found = new Map<number, DuplicateGroup>();
  ids.forEach((id, document) => {
    const root = groups.root(document);
    if (!found.has(root)) found.set(root, { ids: [], similarity: groups.weakest[root] });
    found.get(root)!.ids.push(id);
  });
  return [...found.values()].filter(({ ids }) => ids.length > 1).sort((a, b) => b.ids.length - a.ids.length);
}

/** Each document's terms as numbers, rarest first. */
function termSets(index: InvertedIndex): PackedMatrix {
  const counts = new Int32Array(index.terms.size).map((_, term) =>
    index.terms.kinds[term] === SPELLING ? 0 : index.read(term)
  );
  const terms = [...counts.keys()].filter((term) => counts[term] > 0).sort((a, b) => counts[a] - counts[b]);
  return transpose(termMatrix(index, terms, new Weighting(boolean(), corpusOf(index))));
}

/**
 * Prefix filtering: two sets can only be similar enough if they share one of their few rarest terms, so only those are
 * indexed and looked up. Documents go in from the shortest up.
 */
function linkSimilar({ rows, columns, offsets, indices }: PackedMatrix, threshold: number, groups: Groups): void {
  const sizeOf = (document: number) => offsets[document + 1] - offsets[document], { score } = jaccard();
  const order = Array.from({ length: rows }, (_, d) => d).filter(sizeOf).sort((a, b) => sizeOf(a) - sizeOf(b));
  // A linked list for each term, newest and so longest first. An entry is a place in `indices`.
  const heads = new Int32Array(columns).fill(-1),
    earlier = new Int32Array(indices.length),
    owners = new Int32Array(indices.length);
  const lastMet = new Int32Array(rows).fill(-1);
  for (const document of order) {
    const start = offsets[document], end = offsets[document + 1], size = end - start;
    const leastSize = Math.ceil(threshold * size - ROUNDING);
    let isCopy = false;
    for (let p = start; p <= end - leastSize && !isCopy; p++) {
      for (let q = heads[indices[p]]; q >= 0 && sizeOf(owners[q]) >= leastSize && !isCopy; q = earlier[q]) {
        const other = owners[q];
        if (lastMet[other] === document) continue;
        lastMet[other] = document;
        if (groups.root(other) === groups.root(document)) continue;
        const needed = Math.ceil(threshold / (1 + threshold) * (size + sizeOf(other)) - ROUNDING);
        const shared = countShared(indices, p, end, q, offsets[other + 1], needed);
        if (shared >= needed) groups.link(document, other, score(shared, size, sizeOf(other)));
        isCopy = shared === size;
      }
    }
    // A copy finds nothing that its original does not, and thousands of copies would make every search long.
    const indexed = isCopy ? 0 : size - Math.ceil(2 * threshold / (1 + threshold) * size - ROUNDING) + 1;
    for (let p = start; p < start + indexed; p++) {
      earlier[p] = heads[indices[p]], heads[indices[p]] = p, owners[p] = document;
    }
  }
}

/** The number of items that two sorted stretches share. It gives up once that must fall short of `needed`. */
function countShared(items: Int32Array, p: number, pEnd: number, q: number, qEnd: number, needed: number): number {
  let shared = 0;
  while (p < pEnd && q < qEnd && shared + Math.min(pEnd - p, qEnd - q) >= needed) {
    const a = items[p], b = items[q];
    shared += +(a === b), p += +(a <= b), q += +(b <= a);
  }
  return shared;
}

/** Union–find. */
class Groups {
  readonly weakest: Float64Array;
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.weakest = new Float64Array(size).fill(1);
    this.#parents = new Int32Array(size).map((_, i) => i);
  }

  root(item: number): number {
    const parents = this.#parents;
    while (parents[item] !== item) item = parents[item] = parents[parents[item]];
    return item;
  }

  link(a: number, b: number, similarity: number): void {
    const [from, to] = [this.root(a), this.root(b)];
    this.weakest[to] = Math.min(similarity, this.weakest[from], this.weakest[to]);
    this.#parents[from] = to;
  }
}
