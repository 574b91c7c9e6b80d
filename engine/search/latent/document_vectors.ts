import { dot, VectorTable } from "../../../internal/kernels/vector_table.ts";
import { columnSquares, transpose } from "../../../internal/sparse.ts";
import { withRoom } from "../../../internal/with_room.ts";
import { keyOf, WORD } from "../../../text/term.ts";
import type { IndexReader } from "../../index/reader.ts";
import { termMatrix } from "../term_matrix.ts";
import { UNSEEN_TERM } from "../weighting.ts";
import { OUTSIDE_SHARE, type Projection } from "./projection.ts";

/** The vectors of an index's documents under one projection, by document number. */
export class DocumentVectors {
  /** That of the index whose numbers these are. */
  readonly numbering: object;
  readonly projection: Projection;
  table: VectorTable;
  /** Two numbers for each: its dot product with itself, words outside the basis included, and its weights' scale. */
  sizes: Float64Array = new Float64Array(0);

  constructor(numbering: object, projection: Projection) {
    this.numbering = numbering;
    this.projection = projection;
    this.table = new VectorTable(projection.fit.s.length);
  }

  /** Folds in the documents that have no vector yet. Those of the fit come in the same way. */
  catchUp(index: IndexReader): void {
    const { projection, table } = this;
    const first = table.size;
    // Documents past the last living one may be part of a batch that is still going in.
    const count = index.alive.subarray(first, index.slots).lastIndexOf(1) + 1;
    if (count === 0) return;
    const words = [...index.terms(keyOf(WORD, ""), first)];
    const rowOf = ({ key }: { key: string }) => projection.rows.get(key);
    const inside = words.filter((word) => rowOf(word) !== undefined).sort((a, b) => rowOf(a)! - rowOf(b)!);
    const outside = words.filter((word) => rowOf(word) === undefined);
    const rows = Int32Array.from(inside, (word) => rowOf(word)!);

    const matrix = termMatrix(index, inside, projection.weighting, first, (i) => projection.statistics(rows[i]));
    const insideSquares = columnSquares(matrix);
    const outsideSquares = columnSquares(termMatrix(index, outside, projection.weighting, first, () => UNSEEN_TERM));
    const { offsets, indices, values } = transpose(matrix);
    for (let p = 0; p < indices.length; p++) indices[p] = rows[indices[p]];
    table.growTo(first + count);
    this.sizes = withRoom(this.sizes, 2 * (first + count));
    for (let i = 0; i < count; i++) {
      const scale = projection.scale(insideSquares[i] + outsideSquares[i]);
      const vector = table.at(first + i);
      const sum = projection.fit.u.combine(indices, values, offsets[i], offsets[i + 1]);
      for (let k = 0; k < vector.length; k++) vector[k] = scale * sum[k];
      this.sizes[2 * (first + i)] = dot(vector, vector) + OUTSIDE_SHARE * scale * scale * outsideSquares[i];
      this.sizes[2 * (first + i) + 1] = scale;
    }
  }
}
