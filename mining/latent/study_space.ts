import type { LatentModel, Model } from "../../core/model.ts";
import { blame } from "../../core/plugin.ts";
import { dot, VectorTable } from "../../internal/kernels/vector_table.ts";
import { columnSquares, firstRows, type PackedMatrix, transpose } from "../../internal/sparse.ts";
import type { Study } from "../study/study.ts";
import { statisticsOf, weightsOf } from "../study/weights.ts";
import type { WordSpace } from "./word_space.ts";

/** Fits a latent model to the words of a study. */
export function studySpace(study: Study, model: LatentModel, weighting: Model): WordSpace {
  const { corpus, documents, documentCounts } = study;
  const { minDocuments, maxWords } = blame("model", model, () => model.vocabulary(documents.length));
  const size = Math.min(maxWords, documentCounts.filter((count) => count >= minDocuments).length);
  const weights = weightsOf(study, weighting);
  if (model.normalize) normalizeColumns(weights);
  const basis = firstRows(weights, size);
  const fit = blame("model", model, () => model.project(basis));
  const u = VectorTable.from(fit.u, size, fit.s.length);
  const inBasis = (word: number | undefined) => word !== undefined && word < size ? word : undefined;
  const weigher = corpus.weigher(weighting, documents.length);

  function fold(text: string): Float32Array {
    const length = corpus.wordsOf(text);
    const { indices: terms, weighted } = study.reading.countText(text);
    const values = weighted.map((count, p) => weigher.weigh(statisticsOf(study, terms[p]), count, length));
    const scale = model.normalize ? 1 / Math.sqrt(dot(values, values) || 1) : 1;
    const known = [...terms.keys()].filter((p) => inBasis(study.wordOf(terms[p])) !== undefined);
    return u.combine(known.map((p) => study.wordOf(terms[p])!), known.map((p) => scale * values[p])).slice();
  }

  return {
    u,
    s: Float64Array.from(fit.s),
    documentCounts,
    documents,
    vectors: foldDocuments(basis, u, documents),
    spell: (word) => study.spell(word),
    spellInLowerCase: (word) => study.spellInLowerCase(word),
    isLabel: (word) => study.isLabel(word),
    overlaps: (word, other) => study.overlaps(word, other),
    find: (typed) => inBasis(study.find(typed)),
    wordsIn: (text) => [...study.reading.countText(text).indices].flatMap((term) => inBasis(study.wordOf(term)) ?? []),
    holders: (word) => study.rowsWith(word).map((row) => documents[row]),
    fold,
  };
}

function normalizeColumns(matrix: PackedMatrix): void {
  const { indices, values } = matrix;
  const scales = columnSquares(matrix).map((sum) => 1 / Math.sqrt(sum || 1));
  for (let p = 0; p < values.length; p++) values[p] *= scales[indices[p]];
}

/** Uᵀ times each column, under the number of its document. */
function foldDocuments(weights: PackedMatrix, u: VectorTable, documents: readonly number[]): VectorTable {
  const { offsets, indices, values } = transpose(weights);
  const vectors = new VectorTable(u.dimensions);
  vectors.growTo(1 + (documents.at(-1) ?? -1));
  documents.forEach((document, row) =>
    vectors.at(document).set(u.combine(indices, values, offsets[row], offsets[row + 1]))
  );
  return vectors;
}
