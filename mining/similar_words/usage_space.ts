// A space in which words lie close if they have the same neighbours.
import { Corpus } from "../../engine/corpus.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { normalize, VectorTable } from "../../internal/kernels/vector_table.ts";
import { firstRows } from "../../internal/sparse.ts";
import { truncatedSvd } from "../../lsa/svd/truncated_svd.ts";
import { type MiningOptions, miningOptionsOf } from "../options.ts";
import { Study } from "../study/study.ts";
import { neighbourMatrix } from "./neighbours.ts";

const RANK = 150;
/** The last dimensions need not be exact. */
const TOLERANCE = 0.05;
/** The commonest words decide the dimensions. The others are placed along those. */
const FITTED_WORDS = 6000;
const MOST_WORDS = 100_000;

export interface UsageSpace {
  readonly study: Study;
  /** For each word of the study, up to a limit, a vector of length 1, or of zeros if nothing is known of it. */
  readonly vectors: VectorTable;
}

/** The space is kept until the next edit. The options must have been checked. `action` completes "Cannot …". */
export function usageSpaceOf(pipeline: Pipeline, options: MiningOptions, action: string): UsageSpace {
  if (!Corpus.of(pipeline).storesText) {
    const advice = "store the text, or ask for related words, which are those of one subject";
    throw new TypeError(`Cannot ${action}: it needs the order of the words, and this index has no text; ${advice}`);
  }
  return Study.of(pipeline, { ...miningOptionsOf(options), phrases: false }).derived(fitSpace);
}

/** How many words, which come commonest first, are in enough documents. */
export function countCommon({ study, vectors }: UsageSpace, minDocuments: number): number {
  const firstRare = study.documentCounts.findIndex((documents) => documents < minDocuments);
  return Math.min(vectors.size, firstRare < 0 ? Infinity : firstRare);
}

/** It rises by 1 for every 200 documents of the corpus. */
export function usualMinDocuments({ study }: UsageSpace, { least, most }: { least: number; most: number }): number {
  return Math.min(most, least + Math.floor(study.documents.length / 200));
}

/** A word's vector is its row of U √Σ, which is its row of the matrix times V / √Σ. */
function fitSpace(study: Study): UsageSpace {
  const matrix = neighbourMatrix(study.sequence, Math.min(study.size, MOST_WORDS));
  if (matrix.values.length === 0) return { study, vectors: new VectorTable(1) };
  const { rank, s, v } = truncatedSvd(firstRows(matrix, FITTED_WORDS), { rank: RANK, tolerance: TOLERANCE });
  const roots = s.map(Math.sqrt);
  const contexts = VectorTable.from(v.map((entry, at) => entry / roots[at % rank]), matrix.columns, rank);
  const vectors = new VectorTable(rank);
  vectors.growTo(matrix.rows);
  const { offsets, indices, values } = matrix;
  for (let word = 0; word < matrix.rows; word++) {
    vectors.at(word).set(normalize(contexts.combine(indices, values, offsets[word], offsets[word + 1])));
  }
  return { study, vectors };
}
