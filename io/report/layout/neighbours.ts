// Finding the vectors that are most like one.
import { largest } from "../../../internal/best.ts";
import { VectorTable } from "../../../internal/kernels/vector_table.ts";

/** Vectors, and their places on the map as x and y in turn. */
export interface Landmarks {
  readonly table: VectorTable;
  readonly places: Float32Array;
}

/** A copy of some of a table's vectors. */
export function tableOf(source: VectorTable, wanted: readonly number[]): VectorTable {
  const table = new VectorTable(source.dimensions);
  table.growTo(wanted.length);
  wanted.forEach((index, at) => table.at(at).set(source.at(index)));
  return table;
}

/** The indices of the `count` highest scores, highest first. */
export function highest(scores: Float32Array, count: number): number[] {
  return largest(scores, count).map(({ item }) => item);
}

/** For each vector, the `count` others that are nearest, nearest first. */
export function neighboursIn(table: VectorTable, count: number): number[][] {
  return Array.from({ length: table.size }, (_, index) => {
    const scores = table.dots(table.at(index));
    scores[index] = -Infinity;
    return highest(scores, count);
  });
}
