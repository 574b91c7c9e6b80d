// From running text to a table of counts.
import type { PackedMatrix } from "../../internal/sparse.ts";
import { withRoom } from "../../internal/with_room.ts";
import type { Mentions, MentionSink } from "./mentions.ts";
import { BREAK, fieldOfMark, type RunningText } from "./running_text.ts";

/** How often some texts mention each term: a row for each text. */
export interface CountTable extends PackedMatrix {
  /** `values` with each field's weight. */
  readonly weighted: Float32Array;
}

/** The counts of one text. */
export type TermCounts = Pick<CountTable, "indices" | "values" | "weighted">;

/** Text `row` is from `starts[row]` to before `starts[row + 1]`. `weights` is by field. */
export function countMentions(
  text: RunningText,
  starts: ArrayLike<number>,
  mentions: Mentions,
  weights: readonly number[],
): CountTable {
  const counter = new Counter(starts.length - 1);
  const addOne: MentionSink = (term) => counter.add(term, 1);
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let from = starts[row]; from < starts[row + 1];) {
      const to = endOfField(text, from, starts[row + 1]);
      counter.weight = text.terms[from] < BREAK ? weights[fieldOfMark(text.terms[from])] : 1;
      mentions.find(text, from, to, addOne);
      from = to;
    }
    counter.endRow();
  }
  return counter.finish();
}

function endOfField({ terms }: RunningText, from: number, limit: number): number {
  let to = from + 1;
  while (to < limit && terms[to] >= BREAK) to++;
  return to;
}

/** Where each term's entry was last put, plus 1. Making this anew would cost more than counting a short text. */
let places = new Int32Array(1024);

/** Fills a table, row after row. */
export class Counter {
  /** That of the field that is being counted. */
  weight = 1;
  readonly #offsets: Int32Array;
  #rows = 0;
  #columns = 0;
  #size = 0;
  #indices: Int32Array;
  #values: Float32Array;
  #weighted: Float32Array;

  constructor(rows: number) {
    this.#offsets = new Int32Array(rows + 1);
    this.#indices = new Int32Array(16 * (rows + 1));
    this.#values = new Float32Array(this.#indices.length);
    this.#weighted = new Float32Array(this.#indices.length);
  }

  add(term: number, count: number): void {
    if (term >= places.length) places = withRoom(places, term + 1);
    let at = places[term] - 1;
    const isInRow = at >= this.#offsets[this.#rows] && at < this.#size && this.#indices[at] === term;
    if (!isInRow) at = this.#append(term);
    this.#values[at] += count;
    this.#weighted[at] += this.weight * count;
  }

  endRow(): void {
    this.#rows++;
    this.#offsets[this.#rows] = this.#size;
  }

  finish(): CountTable {
    return {
      rows: this.#rows,
      columns: this.#columns,
      offsets: this.#offsets,
      indices: this.#indices.subarray(0, this.#size),
      values: this.#values.subarray(0, this.#size),
      weighted: this.#weighted.subarray(0, this.#size),
    };
  }

  #append(term: number): number {
    const at = this.#size++;
    if (at === this.#indices.length) {
      this.#indices = withRoom(this.#indices, 2 * at);
      this.#values = withRoom(this.#values, 2 * at);
      this.#weighted = withRoom(this.#weighted, 2 * at);
    }
    this.#indices[at] = term;
    this.#columns = Math.max(this.#columns, term + 1);
    places[term] = at + 1;
    return at;
  }
}
