import type { Analyzer } from "../text/analyzer.ts";
import { KIND_MASK, SPELLING, type TermSink } from "../text/term.ts";
import { TermTable } from "../text/term_table.ts";
import { withRoom } from "../util/with_room.ts";
import type { Field } from "./document.ts";
import { Postings } from "./postings.ts";

/** In place of a field's number: all fields, or all but those that only search reads. */
export const EVERY_FIELD = -1;
export const CONTENT = -2;

/**
 * Raw counts: which terms are in which documents. It knows documents only by number.
 *
 * A document is appended dead and revived when its whole batch has gone in. Removing one only marks it dead, and
 * `read` passes over it, so every statistic is that of the living documents.
 */
export class InvertedIndex {
  readonly fields: readonly Field[];
  terms: TermTable = new TermTable();
  postings: Postings = new Postings();
  /** Document numbers given out, to the living and the dead. */
  slots = 0;
  living = 0;
  alive: Uint8Array = new Uint8Array(16);
  /** The length of each row, which is field `f` of document `d` at `d * fields.length + f`. */
  rowLengths: Int32Array = new Int32Array(16);
  /** Each document's length and largest count, in turn, with its fields weighted. */
  sizes: Float64Array = new Float64Array(32);
  /** What `read` found. */
  documents: Int32Array = new Int32Array(16);
  counts: Float64Array = new Float64Array(16);
  /** Whole numbers, so that no history of edits leaves a rounding error behind. */
  readonly #fieldTotals: number[];

  // The row being read: its terms, their counts, and their ids in `terms`.
  readonly #row = TermTable.scratch();
  #tally = new Int32Array(64);
  #rowIds = new Int32Array(64);
  readonly #count: TermSink = (units, from, to, role) => {
    const term = this.#row.find(units, from, to, role & KIND_MASK, true);
    if (term >= this.#tally.length) this.#tally = withRoom(this.#tally, term + 1);
    this.#tally[term]++;
  };

  constructor(fields: readonly Field[]) {
    this.fields = fields;
    this.#fieldTotals = fields.map(() => 0);
  }

  get averageLength(): number {
    return this.fields.reduce((sum, { weight }, f) => sum + weight * this.#fieldTotals[f], 0) / this.living;
  }

  /** Gives the next document number to a document that is not yet alive. */
  open(): number {
    const document = this.slots++;
    this.alive = withRoom(this.alive, this.slots);
    this.sizes = withRoom(this.sizes, 2 * this.slots);
    this.rowLengths = withRoom(this.rowLengths, this.slots * this.fields.length);
    return document;
  }

  /** Indexes the fields of the document last opened. */
  write(texts: readonly string[], analyzer: Analyzer): void {
    const document = this.slots - 1;
    const last = texts.findLastIndex((text) => text !== "");
    let earlier: Map<number, number> | undefined;
    let length = 0, maxCount = 0;
    for (let f = 0; f <= last; f++) {
      if (texts[f] === "") continue;
      const size = this.#readRow(texts[f], analyzer);
      if (f < last) earlier ??= new Map();
      const row = document * texts.length + f, { weight } = this.fields[f];
      const tally = this.#tally, ids = this.#rowIds, { kinds } = this.#row;
      let rowLength = 0;
      for (let i = 0; i < size; i++) {
        const term = ids[i], count = tally[i];
        this.postings.append(term, row, count);
        if (kinds[i] === SPELLING) continue;
        rowLength += count;
        const total = (earlier?.get(term) ?? 0) + weight * count;
        if (f < last) earlier!.set(term, total);
        if (total > maxCount) maxCount = total;
      }
      this.rowLengths[row] = rowLength;
      length += weight * rowLength;
    }
    this.sizes[2 * document] = length, this.sizes[2 * document + 1] = maxCount;
  }

  /** Counts the terms of a text, and returns how many different ones it has. */
  #readRow(text: string, analyzer: Analyzer): number {
    this.#tally.fill(0, 0, this.#row.size);
    this.#row.clear();
    analyzer.analyze(text, this.#count);
    const { size } = this.#row;
    this.#rowIds = withRoom(this.#rowIds, size);
    this.terms.addAll(this.#row, this.#rowIds);
    this.postings.reserve(this.terms.size);
    this.postings.warm(this.#rowIds, size);
    return size;
  }

  setAlive(document: number, alive: boolean): void {
    const sign = alive ? 1 : -1, fields = this.fields.length;
    this.alive[document] = Number(alive);
    this.living += sign;
    for (let f = 0; f < fields; f++) this.#fieldTotals[f] += sign * this.rowLengths[document * fields + f];
  }

  /** Whether any document from number `document` on may hold `term`. */
  reaches(term: number, document: number): boolean {
    return this.postings.lastRow(term) >= document * this.fields.length;
  }

  /**
   * Fills `documents` and `counts` with the living documents that hold `term`, in order, and returns how many. `field`
   * says where to look.
   */
  read(term: number, field: number = CONTENT): number {
    const rows = this.postings.read(term);
    const documents = this.documents = withRoom(this.documents, rows);
    const counts = this.counts = withRoom(this.counts, rows);
    const { alive, fields, postings: { found } } = this;
    let size = 0;
    for (let i = 0, previous = -1; i < rows; i++) {
      const row = found[2 * i];
      const document = fields.length === 2 ? row >> 1 : row / fields.length | 0, f = row - document * fields.length;
      const isWanted = field === CONTENT ? !fields[f].searchOnly : field === EVERY_FIELD || f === field;
      if (alive[document] === 0 || !isWanted) continue;
      const count = fields[f].weight * found[2 * i + 1];
      if (document === previous) counts[size - 1] += count;
      else documents[size] = previous = document, counts[size++] = count;
    }
    return size;
  }

  /** An index of the living documents alone, renumbered in order. */
  compacted(): InvertedIndex {
    const next = new InvertedIndex(this.fields), fields = this.fields.length;
    const newRows = new Int32Array(this.slots * fields).fill(-1);
    for (let old = 0; old < this.slots; old++) {
      if (!this.alive[old]) continue;
      const document = next.open();
      for (let f = 0; f < fields; f++) newRows[old * fields + f] = document * fields + f;
      next.rowLengths.set(this.rowLengths.subarray(old * fields, (old + 1) * fields), document * fields);
      next.sizes.set(this.sizes.subarray(2 * old, 2 * old + 2), 2 * document);
      next.setAlive(document, true);
    }
    const { units, offsets, kinds, size } = this.terms;
    next.postings.reserve(size);
    for (let old = 0; old < size; old++) {
      const rows = this.postings.read(old), { found } = this.postings;
      for (let i = 0, term = -1; i < rows; i++) {
        const row = newRows[found[2 * i]];
        if (row < 0) continue;
        if (term < 0) term = next.terms.find(units, offsets[old], offsets[old + 1], kinds[old], true);
        next.postings.append(term, row, found[2 * i + 1]);
      }
    }
    return next;
  }
}
