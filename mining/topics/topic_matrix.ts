// The weights that topics are fitted to.
import type { PackedMatrix } from "../../internal/sparse.ts";

/** Rarer words than these say too little about a topic to pay for their time. */
const MOST_WORDS = 15_000;
/** A word in a larger share of the documents marks no topic. */
const COMMON = 0.6;
/** A corpus with fewer words than this that are neither so common nor in one document only needs all that it has. */
const FEW_WORDS = 100;
const IDF_OFFSET = 0.5;
/** Keeps a document that is like no other from outweighing the rest. */
const LIKENESS_OFFSET = 0.5;

export interface TopicMatrix {
  /** Documents by the words that are kept. */
  readonly matrix: PackedMatrix;
  /** For each of its columns, that of the counts. */
  readonly kept: Int32Array;
}

/** log tf × idf, in rows of length 1 that are then weighed as in a normalised cut. */
export function topicMatrix(counts: PackedMatrix): TopicMatrix {
  const holding = new Int32Array(counts.columns);
  for (let p = 0; p < counts.indices.length; p++) holding[counts.indices[p]]++;
  const kept = chooseWords(holding, counts.rows);
  const idf = Float64Array.from(kept, (word) => IDF_OFFSET + Math.log((counts.rows + 1) / (holding[word] + 1)));
  const matrix = weigh(counts, kept, idf);
  evenOut(matrix);
  return { matrix, kept };
}

/** Commonest first. */
function chooseWords(holding: Int32Array, documents: number): Int32Array {
  const all = Int32Array.from(holding.keys());
  const telling = all.filter((word) => holding[word] > 1 && holding[word] <= COMMON * documents);
  const chosen = telling.length < FEW_WORDS ? all.filter((word) => holding[word] > 0) : telling;
  return chosen.sort((a, b) => holding[b] - holding[a] || a - b).subarray(0, MOST_WORDS);
}

function weigh(counts: PackedMatrix, kept: Int32Array, idf: Float64Array): PackedMatrix {
  const columnOf = new Int32Array(counts.columns).fill(-1);
  kept.forEach((word, column) => {
    columnOf[word] = column;
  });
  const offsets = new Int32Array(counts.rows + 1);
  const indices = new Int32Array(counts.indices.length);
  const values = new Float32Array(counts.indices.length);
  let size = 0;
  for (let row = 0; row < counts.rows; row++) {
    let squares = 0;
    for (let p = counts.offsets[row]; p < counts.offsets[row + 1]; p++) {
      const column = columnOf[counts.indices[p]];
      if (column < 0) continue;
      const count = counts.values[p];
      const weight = idf[column] * (count > 1 ? 1 + Math.log(count) : 1);
      indices[size] = column;
      values[size] = weight;
      squares += weight * weight;
      size++;
    }
    offsets[row + 1] = size;
    scale(values, offsets[row], size, 1 / Math.sqrt(squares));
  }
  const entries = { indices: indices.subarray(0, size), values: values.subarray(0, size) };
  return { rows: counts.rows, columns: kept.length, offsets, ...entries };
}

/** Divides each row by the root of its likeness to all rows, so that the largest subject does not take every topic. */
function evenOut({ rows, columns, offsets, indices, values }: PackedMatrix): void {
  const totals = new Float64Array(columns);
  for (let p = 0; p < values.length; p++) totals[indices[p]] += values[p];
  const meanLikeness = totals.reduce((sum, total) => sum + total * total, 0) / rows;
  for (let row = 0; row < rows; row++) {
    let likeness = 0;
    for (let p = offsets[row]; p < offsets[row + 1]; p++) likeness += values[p] * totals[indices[p]];
    scale(values, offsets[row], offsets[row + 1], 1 / Math.sqrt(LIKENESS_OFFSET + likeness / meanLikeness));
  }
}

function scale(values: Float32Array, from: number, to: number, factor: number): void {
  for (let p = from; p < to; p++) values[p] *= factor;
}
