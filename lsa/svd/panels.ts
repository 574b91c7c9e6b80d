import { createKernels, growTo, type Kernels } from "../../internal/kernels/instance.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import { inStrips } from "./strips.ts";

/** Columns in a panel. */
export const WIDTH = 16;
export const BLOCK = WIDTH * WIDTH;
/** The panels for work in progress. Those from 0 up hold the basis. */
export const WORK = -2;
export const SPARE = -1;

/**
 * A sparse matrix, seen as A with its longer side as rows, and numbered panels of vectors as long as A's rows, all in
 * the kernels' memory.
 */
export class Panels {
  /** A's shape. */
  readonly long: number;
  readonly short: number;
  /** Rows in a panel: the short side, padded so that whole panels can span it. */
  readonly height: number;
  readonly #strips: number;
  readonly #kernels: Kernels;
  readonly #at: { indices: number; values: number; product: number; blocks: number; panels: number };

  /** There is room for the blocks of `most` panels. */
  constructor(matrix: PackedMatrix, most: number) {
    const { strips, offsets, indices, values } = inStrips(matrix);
    this.long = Math.max(matrix.rows, matrix.columns);
    this.short = Math.min(matrix.rows, matrix.columns);
    this.height = WIDTH * Math.ceil(this.short / WIDTH);
    this.#strips = strips;
    let end = 0;
    const take = (floats: number) => (end += 64 * Math.ceil(floats / WIDTH)) - 64 * Math.ceil(floats / WIDTH);
    take(offsets.length);
    const at = {
      indices: take(indices.length),
      values: take(values.length),
      product: take(WIDTH * this.long),
      blocks: take(BLOCK * most),
    };
    take(-WORK * WIDTH * this.height);
    this.#at = { ...at, panels: end };
    this.#kernels = createKernels(end);
    const { buffer } = this.#kernels.memory;
    new Int32Array(buffer).set(offsets);
    new Int32Array(buffer, at.indices).set(indices);
    new Float32Array(buffer, at.values).set(values);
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
    this.#multiply(this.#kernels.transposeTimesPanel, this.#at.product, this.#address(target));
  }

  /** A × source, as a view that is valid until the next call. */
  apply(source: number): Float32Array {
    const product = new Float32Array(this.#kernels.memory.buffer, this.#at.product, WIDTH * this.long).fill(0);
    this.#multiply(this.#kernels.sparseTimesPanel, this.#address(source), this.#at.product);
    return product;
  }

  #multiply(kernel: Kernels["sparseTimesPanel"], from: number, to: number): void {
    const { indices, values } = this.#at;
    for (let strip = 0; strip < this.#strips; strip++) {
      kernel(4 * strip * this.long, indices, values, this.long, from, to);
    }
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
