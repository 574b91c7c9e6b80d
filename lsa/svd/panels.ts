import type { SparseMatrix } from "../../core/model.ts";
import { createKernels, growTo, type Kernels } from "../../internal/kernels/instance.ts";
import { BLOCK, Layout, WIDTH } from "./layout.ts";
import { ENTRY_BYTES, Strips } from "./strips.ts";

/** The panels for work in progress. Those from 0 up hold the basis. */
export const SKETCH = -3;
export const WORK = -2;
export const SPARE = -1;
const WORKING_PANELS = 3;

function inWholeBlocks(rows: number): number {
  return WIDTH * Math.ceil(rows / WIDTH);
}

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
  readonly #at: Record<"offsets" | "entries" | "product" | "blocks" | "panels", number>;

  /** A is the matrix divided by `divisor`. There is room for the blocks of `most` panels. */
  constructor(matrix: SparseMatrix, divisor: number, most: number) {
    const strips = new Strips(matrix);
    this.long = strips.long;
    this.short = strips.short;
    this.height = inWholeBlocks(strips.short);
    this.#strips = strips.count;
    const layout = new Layout();
    this.#at = {
      offsets: layout.take(4 * (strips.count * this.long + 1)),
      entries: layout.take(ENTRY_BYTES * matrix.values.length),
      product: layout.take(4 * WIDTH * inWholeBlocks(this.long)),
      blocks: layout.take(4 * BLOCK * (most + 1)),
      panels: layout.take(4 * WIDTH * this.height * WORKING_PANELS),
    };
    this.#kernels = createKernels(layout.end);
    strips.write(this.#kernels.memory.buffer, this.#at.offsets, this.#at.entries, divisor);
  }

  /** A view of a panel, valid until a new panel is made. */
  view(panel: number): Float32Array {
    growTo(this.#kernels, this.#address(panel + 1));
    return this.#floats(this.#address(panel), WIDTH * this.height);
  }

  /** target = AᵀA source. */
  applyGram(source: number, target: number): void {
    this.view(target).fill(0);
    this.apply(source);
    this.#multiply(this.#kernels.transposeTimesPanel, this.#at.product, this.#address(target));
  }

  /** A × source, as a view that is valid until the next call. */
  apply(source: number): Float32Array {
    const product = this.#floats(this.#at.product, WIDTH * this.long).fill(0);
    this.#multiply(this.#kernels.sparseTimesPanel, this.#address(source), this.#at.product);
    return product;
  }

  /** The length of each column of what `apply` last gave. */
  productLengths(): Float64Array {
    const { product, blocks } = this.#at;
    const gram = this.#floats(blocks, BLOCK).fill(0);
    this.#kernels.panelsInner(product, 1, product, inWholeBlocks(this.long), blocks);
    return new Float64Array(WIDTH).map((_, column) => Math.sqrt(gram[WIDTH * column + column]));
  }

  /** Pᵀ × target for the panels P from `first` to before `end`, block after block. */
  inner(first: number, end: number, target: number): Float32Array {
    const blocks = this.#floats(this.#at.blocks, BLOCK * (end - first)).fill(0);
    this.#kernels.panelsInner(this.#address(first), end - first, this.#address(target), this.height, this.#at.blocks);
    return blocks.slice();
  }

  /** target += the panels from `first` on, each times its block. */
  combine(first: number, blocks: Float32Array, target: number): void {
    const count = blocks.length / BLOCK;
    this.#floats(this.#at.blocks, blocks.length).set(blocks);
    this.#kernels.panelsCombine(this.#address(first), count, this.#at.blocks, this.height, this.#address(target));
  }

  #multiply(kernel: Kernels["sparseTimesPanel"], from: number, to: number): void {
    for (let strip = 0; strip < this.#strips; strip++) {
      kernel(this.#at.offsets + 4 * strip * this.long, this.long, from, to);
    }
  }

  #floats(address: number, length: number): Float32Array {
    return new Float32Array(this.#kernels.memory.buffer, address, length);
  }

  #address(panel: number): number {
    return this.#at.panels + 4 * WIDTH * this.height * (WORKING_PANELS + panel);
  }
}
