// The support vector machine: its memory, and its passes over the examples. The inner loops are kernels.
import { overLimit } from "../../core/limits.ts";
import { createKernels, type Kernels } from "../../internal/kernels/instance.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import type { Examples } from "./examples.ts";
import { factorOf } from "./linear_model.ts";
import { countsToScales } from "./scales.ts";
import type { TermColumns } from "./term_columns.ts";

/** The square of the constant term that gives each label its bias. A small one keeps the last steps from swaying it. */
const BIAS_SQUARE = 0.05;
/** Learning ends when a pass moves the solution by this share of what the first did. */
const TOLERANCE = 0.1;
const MOST_PASSES = 30;
const MOST_BYTES = 2_000_000_000;

/** 1 / 2C, for the usual cost C. The rarer the labels are, the more a mistake must cost for them to be learnt. */
function ridgeFor(answers: Int32Array, labels: number): number {
  const others = answers.reduce((count, answer) => count + Math.sign(answer), 0);
  const usualShare = others / answers.length / (labels - 1);
  return Math.max(0.5, Math.min(2, 12 * usualShare));
}

/** Learns from any of the rows of one matrix, and scores the others. */
export class Machine {
  /** As in a `LinearModel`. Both change with the next `start`. */
  readonly table: Float32Array;
  readonly biases: Float32Array;
  readonly #kernels: Kernels;
  readonly #answers: Int32Array;
  readonly #offsets: Int32Array;
  /** The address of the rows' entries. */
  readonly #entries: number;
  readonly #duals: Float32Array;
  readonly #dots: Float32Array;
  /** What scales each row to length 1. */
  readonly #factors: Float32Array;
  readonly #ridge: number;
  readonly #random = seededRandom(1);

  constructor(columns: TermColumns, { labels, answers }: Examples) {
    const rows = answers.length;
    const terms = columns.keys.length;
    const lanes = 4 * Math.ceil(labels.length / 4);
    let bytes = 0;
    function reserve(numbers: number): number {
      const address = bytes;
      // The kernels may run a few numbers past an array's end.
      bytes += 16 * Math.ceil(numbers / 4 + 1);
      return address;
    }
    const offsets = reserve(rows + 1);
    const table = reserve(terms * (labels.length + 1));
    const biases = reserve(lanes);
    const dots = reserve(lanes);
    const duals = reserve(rows * lanes);
    const columnOffsets = reserve(terms + 1);
    const columnEntries = reserve(columns.entries.length);
    this.#entries = reserve(columns.entries.length);
    if (bytes > MOST_BYTES) {
      throw overLimit("train a classifier", "the memory that it needs, in bytes,", bytes, MOST_BYTES);
    }
    this.#kernels = createKernels(bytes);
    const { buffer } = this.#kernels.memory;
    this.table = new Float32Array(buffer, table, terms * (labels.length + 1));
    this.biases = new Float32Array(buffer, biases, labels.length);
    this.#dots = new Float32Array(buffer, dots, labels.length);
    this.#duals = new Float32Array(buffer, duals, rows * lanes);
    this.#offsets = new Int32Array(buffer, offsets, rows + 1);
    this.#factors = new Float32Array(rows);
    this.#answers = answers;
    this.#ridge = ridgeFor(answers, labels.length);

    new Int32Array(buffer, columnOffsets).set(columns.offsets);
    new Int32Array(buffer, columnEntries).set(columns.entries);
    this.#kernels.entriesToRows(columnOffsets, columnEntries, terms, rows, offsets + 4, this.#entries);
  }

  /** The same for rows that have the same terms. */
  fingerprintOf(row: number): number {
    return this.#kernels.hashEntries(this.#offsets.byteOffset, this.#entries, row);
  }

  /** Forgets all, and scales the terms by what these rows show of them. */
  start(rows: readonly number[]): void {
    const labels = this.biases.length;
    const offsets = this.#offsets.byteOffset;
    const table = this.table.byteOffset;
    const totals = new Float64Array(labels);
    for (const learnt of [this.table, this.biases, this.#duals]) learnt.fill(0);
    for (const row of rows) {
      const answer = this.#answers[row];
      this.#kernels.tallyEntries(offsets, this.#entries, row, table + 4 * answer, 4 * (labels + 1));
      totals[answer] += this.#offsets[row + 1] - this.#offsets[row];
    }
    countsToScales(this.table, totals, rows.length);
    for (let row = 0; row < this.#factors.length; row++) {
      this.#factors[row] = factorOf(this.#kernels.scaledSquares(offsets, this.#entries, row, table, labels));
    }
  }

  /** Passes over the rows until little changes. */
  learn(rows: readonly number[], tolerance: number = TOLERANCE): void {
    const order = [...rows];
    const first = this.pass(order);
    for (let pass = 1; pass < MOST_PASSES; pass++) {
      if (this.pass(order) <= tolerance * first) return;
    }
  }

  /** Shuffles the rows, and takes a step for each. Returns how far the solution moved. */
  pass(rows: number[]): number {
    const kernels = this.#kernels;
    const labels = this.biases.length;
    const offsets = this.#offsets.byteOffset;
    const table = this.table.byteOffset;
    const biases = this.biases.byteOffset;
    const duals = this.#duals.byteOffset;
    const dualBytes = this.#duals.byteLength / this.#answers.length;
    let moved = 0;
    for (const row of shuffle(rows, this.#random)) {
      moved += kernels.descendRow(
        offsets,
        this.#entries,
        row,
        table,
        labels,
        this.#answers[row],
        this.#factors[row],
        duals + dualBytes * row,
        biases,
        BIAS_SQUARE,
        this.#ridge,
      );
    }
    return moved;
  }

  /** A row's score for each label; nothing if none of its terms is known. */
  scoresOf(row: number): Float32Array | undefined {
    const factor = this.#factors[row];
    if (factor === 0) return undefined;
    const { table, biases } = this;
    const dots = this.#dots;
    const offsets = this.#offsets.byteOffset;
    this.#kernels.dotLabels(offsets, this.#entries, row, table.byteOffset, biases.length, dots.byteOffset);
    return biases.map((bias, label) => bias + factor * dots[label]);
  }
}
