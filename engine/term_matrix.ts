import type { TermStatistics } from "../core/model.ts";
import type { PackedMatrix } from "../util/sparse.ts";
import { withRoom } from "../util/with_room.ts";
import type { InvertedIndex } from "./inverted_index.ts";
import { IndexedTerm, type Weighting } from "./weighting.ts";

/** The ids of all terms of one kind. */
export function termsOfKind({ terms }: InvertedIndex, kind: number): number[] {
  const found = [];
  for (let term = 0; term < terms.size; term++) if (terms.kinds[term] === kind) found.push(term);
  return found;
}

/**
 * The weights of some terms: a row for each, and a column for each document number from `first` on. A dead document's
 * column is empty. `statistics` can stand in for those of the index.
 */
export function termMatrix(
  index: InvertedIndex,
  terms: readonly number[],
  weighting: Weighting,
  first = 0,
  statistics?: (row: number) => TermStatistics,
): PackedMatrix {
  const offsets = new Int32Array(terms.length + 1), weights = new Float64Array(index.slots);
  let indices = new Int32Array(1024), values = new Float32Array(1024), size = 0;
  terms.forEach((term, row) => {
    const found = index.read(term), { documents } = index;
    if (found > 0) {
      weighting.weighFound(statistics?.(row) ?? new IndexedTerm(index, term, found), index, found, weights);
    }
    indices = withRoom(indices, size + found), values = withRoom(values, size + found);
    for (let i = 0; i < found; i++) {
      if (documents[i] >= first) indices[size] = documents[i] - first, values[size++] = weights[i];
    }
    offsets[row + 1] = size;
  });
  return {
    rows: terms.length,
    columns: index.slots - first,
    offsets,
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
  };
}

/** The sum of squares in each column. */
export function columnSquares({ columns, indices, values }: PackedMatrix): Float64Array {
  const squares = new Float64Array(columns);
  for (let p = 0; p < values.length; p++) squares[indices[p]] += values[p] * values[p];
  return squares;
}
