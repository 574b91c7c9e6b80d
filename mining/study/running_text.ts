import { withRoom } from "../../internal/with_room.ts";

/** Stands where punctuation parts two words. No phrase crosses it. */
export const BREAK = -1;

/** The number that begins a field. Like `BREAK` it is negative, and no term is. */
export function markOfField(field: number): number {
  return -2 - field;
}

/** The field that a number below `BREAK` begins. */
export function fieldOfMark(mark: number): number {
  return -2 - mark;
}

/** What is kept of each word beside its term. */
export interface Extras {
  readonly spans: boolean;
  readonly tags: boolean;
}

/** Texts as the numbers of their words, in order, stop words included. */
export class RunningText {
  size = 0;
  terms: Int32Array = new Int32Array(256);
  /** Where each word begins and ends in its text. */
  starts?: Int32Array;
  ends?: Int32Array;
  /** 1 for each word that is not of the wanted parts of speech. */
  mismatches?: Uint8Array;
  /** The places of the words that only share a stem with a filler. */
  readonly lookalikes = new Set<number>();

  constructor({ spans, tags }: Extras) {
    if (tags) this.mismatches = new Uint8Array(this.terms.length);
    if (!spans) return;
    this.starts = new Int32Array(this.terms.length);
    this.ends = new Int32Array(this.terms.length);
  }

  push(term: number, start = 0, end = 0, mismatch = 0): void {
    const at = this.size++;
    if (at === this.terms.length) this.#grow();
    this.terms[at] = term;
    if (this.mismatches !== undefined) this.mismatches[at] = mismatch;
    if (this.starts === undefined) return;
    this.starts[at] = start;
    this.ends![at] = end;
  }

  /** Puts one term in place of the last `count`. */
  mergeLast(count: number, term: number): void {
    const first = this.size - count;
    const last = this.size - 1;
    this.terms[first] = term;
    if (this.ends !== undefined) this.ends[first] = this.ends[last];
    if (this.mismatches !== undefined) this.mismatches[first] = this.mismatches[last];
    this.size = first + 1;
  }

  #grow(): void {
    const length = 2 * this.terms.length;
    this.terms = withRoom(this.terms, length);
    this.starts &&= withRoom(this.starts, length);
    this.ends &&= withRoom(this.ends, length);
    this.mismatches &&= withRoom(this.mismatches, length);
  }
}
