import { createKernels, growTo, type Kernels } from "../../kernels/instance.ts";
import type { PackedMatrix } from "../../util/sparse.ts";

/** Columns in a panel. */
export const WIDTH = 16;
export const BLOCK = WIDTH * WIDTH;

/**
 * A tall sparse matrix A, and panels of vectors as long as its rows, in the kernels' memory. Panels are known by
 * number. Two of them, `WORK` and `SPARE`, are for work in progress; those from 0 up hold the basis.
 */
export class Panels {
  /** Rows in a panel: A's columns, padded so that whole panels can span them. */
  readonly height: number;
  readonly #matrix: PackedMatrix;
  readonly #kernels: Kernels;
  readonly #at: { indices: number; values: number; product: number; blocks: number; panels: number };

  /** There is room for the blocks of `most` panels. */
  constructor(matrix: PackedMatrix, most: number) {
    const { rows, offsets, indices, values } = matrix;
    let end = 0;
    const take = (floats: number) => (end += 64 * Math.ceil(floats / WIDTH)) - 64 * Math.ceil(floats / WIDTH);
    this.#matrix = matrix;
    this.height = WIDTH * Math.ceil(matrix.columns / WIDTH);
    take(rows + 1);
    this.#at = {
      indices: take(indices.length),
      values: take(values.length),
      product: take(WIDTH * rows),
      blocks: take(BLOCK * most),
      panels: take(-WORK * WIDTH * this.height) + -WORK * 4 * WIDTH * this.height,
    };
    this.#kernels = createKernels(end);
    const { buffer } = this.#kernels.memory;
    new Int32Array(buffer).set(offsets);
    new Int32Array(buffer, this.#at.indices).set(indices);
    new Float32Array(buffer, this.#at.values).set(values);
  }

  /** A view of a panel, valid until a new panel is made. */
  view(panel: number): Float32Array {
    growTo(this.#kernels, this.#address(panel + 1));
    return new Float32Array(this.#kernels.memory.buffer, this.#address(panel), WIDTH * this.height);
  }

  /** target = AᵀA source. */
  applyGram(source: number, target: number): void {
    this.view(target).fill(0);
    this.apply(source);
    const { indices, values, product } = this.#at;
    this.#kernels.transposeTimesPanel(0, indices, values, this.#matrix.rows, product, this.#address(target));
  }

  /** A × source, as a view that is valid until the next call. */
  apply(source: number): Float32Array {
    const { indices, values, product } = this.#at, { rows } = this.#matrix;
    this.#kernels.sparseTimesPanel(0, indices, values, rows, this.#address(source), product);
    return new Float32Array(this.#kernels.memory.buffer, product, WIDTH * rows);
  }

  /** Pᵀ × target for the panels P from `first` to before `end`, block after block. */
  inner(first: number, end: number, target: number): Float32Array {
    const blocks = new Float32Array(this.#kernels.memory.buffer, this.#at.blocks, BLOCK * (end - first)).fill(0);
    this.#kernels.panelsInner(this.#address(first), end - first, this.#address(target), this.height, this.#at.blocks);
    return blocks.slice();
  }

  /** target += the panels from `first` on, each times its block. */
  combine(first: number, blocks: Float32Array, target: number): void {
    new Float32Array(this.#kernels.memory.buffer, this.#at.blocks).set(blocks);
    this.#kernels.panelsCombine(
      this.#address(first),
      blocks.length / BLOCK,
      this.#at.blocks,
      this.height,
      this.#address(target),
    );
  }

  #address(panel: number): number {
    return this.#at.panels + 4 * WIDTH * this.height * panel;
  }
}

export const WORK = -2, SPARE = -1;
