import { dot, VectorTable } from "../../kernels/vector_table.ts";
import { WORD } from "../../text/term.ts";
import { ABSENT } from "../../text/term_table.ts";
import { transpose } from "../../util/sparse.ts";
import { withRoom } from "../../util/with_room.ts";
import type { InvertedIndex } from "../inverted_index.ts";
import { columnSquares, termMatrix, termsOfKind } from "../term_matrix.ts";
import { OUTSIDE_SHARE, type Projection } from "./projection.ts";

/** The vectors of one index's documents under one projection, by document number. */
export class DocumentVectors {
  readonly index: InvertedIndex;
  readonly projection: Projection;
  table: VectorTable;
  /** Two numbers for each: its dot product with itself, words outside the basis included, and its weights' scale. */
  sizes: Float64Array = new Float64Array(0);

  constructor(index: InvertedIndex, projection: Projection) {
    this.index = index;
    this.projection = projection;
    this.table = new VectorTable(projection.fit.s.length);
  }

  /** Folds in the documents that have no vector yet. Those of the fit come in the same way. */
  catchUp(): void {
    const { index, projection, table } = this, first = table.size;
    if (first === index.slots) return;
    const rowOf = new Map<number, number>();
    projection.fit.words.forEach((key, row) => rowOf.set(index.terms.findKey(key), row));
    rowOf.delete(ABSENT);
    const isWanted = (term: number) => index.reaches(term, first);
    const inside = [...rowOf.keys()].filter(isWanted), rows = Int32Array.from(inside, (term) => rowOf.get(term)!);
    const outside = termsOfKind(index, WORD).filter((term) => isWanted(term) && !rowOf.has(term));

    const matrix = termMatrix(index, inside, projection.weighting, first, (i) => projection.statistics(rows[i]));
    const insideSquares = columnSquares(matrix);
    const outsideSquares = columnSquares(
      termMatrix(index, outside, projection.weighting, first, () => projection.statistics(undefined)),
    );
    const { offsets, indices, values } = transpose(matrix);
    for (let p = 0; p < indices.length; p++) indices[p] = rows[indices[p]];
    table.growTo(index.slots);
    this.sizes = withRoom(this.sizes, 2 * index.slots);
    for (let i = 0; i < index.slots - first; i++) {
      const scale = projection.scale(insideSquares[i] + outsideSquares[i]);
      const vector = table.at(first + i), sum = projection.fit.u.combine(indices, values, offsets[i], offsets[i + 1]);
      for (let k = 0; k < vector.length; k++) vector[k] = scale * sum[k];
      this.sizes[2 * (first + i)] = dot(vector, vector) + OUTSIDE_SHARE * scale * scale * outsideSquares[i];
      this.sizes[2 * (first + i) + 1] = scale;
    }
  }
}
