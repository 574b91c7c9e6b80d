import { fromBase64 } from "../base64.ts";
import { KERNELS } from "./kernels.data.ts";

const PAGE = 0x10000;

/** The functions of `assembly/`, where each is described. Arrays are passed as addresses in `memory`. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;

  // estimates.ts
  addLevels(estimates: number, levels: number, size: number, factor: number, shift: number): void;
  subtractLevels(estimates: number, levels: number, size: number, factor: number, shift: number): void;
  addEntries(
    estimates: number,
    entries: number,
    size: number,
    levelBits: number,
    countBits: number,
    start: number,
    perLevel: number,
  ): void;
  findReaching(
    estimates: number,
    classes: number,
    bars: number,
    leastBar: number,
    from: number,
    size: number,
    found: number,
    most: number,
  ): number;

  // sparse_panels.ts
  sparseTimesPanel(offsets: number, rows: number, x: number, out: number): void;
  transposeTimesPanel(offsets: number, rows: number, y: number, out: number): void;

  // panels.ts
  panelsInner(panels: number, count: number, w: number, rows: number, blocks: number): void;
  panelsCombine(panels: number, count: number, blocks: number, rows: number, w: number): void;

  // eigenvalues.ts
  reduceRow(matrix: number, stride: number, row: number, v: number, w: number): number;
  countAbove(matrix: number, stride: number, size: number, reach: number, shift: number): number;

  // eigenvectors.ts
  reflectRows(panel: number, count: number, v: number): void;

  // margins.ts
  entriesToRows(offsets: number, entries: number, columns: number, rows: number, ends: number, out: number): void;
  hashEntries(offsets: number, entries: number, row: number): number;
  tallyEntries(offsets: number, entries: number, row: number, cells: number, stride: number): void;
  scaledSquares(offsets: number, entries: number, row: number, table: number, labels: number): number;
  dotLabels(offsets: number, entries: number, row: number, table: number, labels: number, out: number): void;
  descendRow(
    offsets: number,
    entries: number,
    row: number,
    table: number,
    labels: number,
    answer: number,
    factor: number,
    duals: number,
    biases: number,
    biasSquare: number,
    ridge: number,
  ): number;

  // vectors.ts
  dotEach(table: number, count: number, width: number, x: number, out: number): void;
  addVectors(table: number, width: number, indices: number, values: number, count: number, out: number): void;

  // factors.ts
  sparseTimesFactor(...args: [...SparseAt, width: number, h: number, out: number]): void;
  transposeTimesFactor(...args: [...SparseAt, width: number, w: number, out: number]): void;
  ratiosTimesFactors(...args: [...SparseAt, width: number, w: number, h: number, wOut: number, hOut: number]): void;
  factorGram(factor: number, rows: number, width: number, gram: number): void;
  descendRows(
    factor: number,
    rows: number,
    width: number,
    gram: number,
    targets: number,
    sweeps: number,
    work: number,
  ): void;
  multiplyFactor(factor: number, rows: number, width: number, gains: number, floor: number, sums: number): void;
  scaleColumns(factor: number, rows: number, width: number, scales: number): void;
}

/** Where a sparse matrix lies in the kernels' memory. */
export type SparseAt = [offsets: number, indices: number, values: number, rows: number];

let compiled: WebAssembly.Module | Error | undefined;

function compile(): WebAssembly.Module | Error {
  try {
    return new WebAssembly.Module(fromBase64(KERNELS));
  } catch (cause) {
    const advice = "in a page, add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy";
    return new Error(`Cannot run WebAssembly with SIMD, which LSA and the SVD need; ${advice}`, { cause });
  }
}

/** Whether the kernels can run here. A page's security policy may forbid them. */
export function hasKernels(): boolean {
  compiled ??= compile();
  return !(compiled instanceof Error);
}

/** The kernels, with `bytes` of zeroed memory of their own. It is freed when they are dropped. */
export function createKernels(bytes: number): Kernels {
  if (!hasKernels()) throw compiled;
  const kernels = new WebAssembly.Instance(compiled!).exports as unknown as Kernels;
  growTo(kernels, bytes);
  return kernels;
}

/** Makes the memory at least `bytes` long. If it grows, every view of it must be made again. */
export function growTo({ memory }: Kernels, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
}
