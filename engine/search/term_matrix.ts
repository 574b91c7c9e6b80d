import type { TermStatistics } from "../../core/model.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import { withRoom } from "../../internal/with_room.ts";
import { type IndexReader, OWN_WORDS, Postings, type Term } from "../index/reader.ts";
import { IndexedTerm, TextInIndex, type Weighting } from "./weighting.ts";

/**
 * The weights of some terms: a row for each, and a column for each document number from `first` on. A dead document's
 * column is empty. `statistics` can stand in for those of the index.
 */
export function termMatrix(
  index: IndexReader,
  terms: readonly Term[],
  weighting: Weighting,
  first = 0,
  statistics?: (row: number) => TermStatistics,
): PackedMatrix {
  const postings = new Postings();
  const text = new TextInIndex(index);
  const offsets = new Int32Array(terms.length + 1);
  let weights = new Float64Array(1024);
  let indices = new Int32Array(1024);
  let values = new Float32Array(1024);
  let size = 0;
  terms.forEach((term, row) => {
    const { size: found, documents } = index.postings(term, OWN_WORDS, postings);
    weights = withRoom(weights, found);
    indices = withRoom(indices, size + found);
    values = withRoom(values, size + found);
    if (found > 0) {
      weighting.weighAll(statistics?.(row) ?? new IndexedTerm(index, term, OWN_WORDS, found), postings, text, weights);
    }
    for (let i = 0; i < found; i++) {
      if (documents[i] < first) continue;
      indices[size] = documents[i] - first;
      values[size] = weights[i];
      size++;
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
