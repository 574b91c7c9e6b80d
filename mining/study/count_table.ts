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

/** Text `row` is from `starts[row]` to before `starts[row + 1]`. `weights` is by field. */
export function countMentions(
  text: RunningText,
  starts: ArrayLike<number>,
  mentions: Mentions,
  weights: readonly number[],
): CountTable {
  const rows = starts.length - 1;
  const offsets = new Int32Array(rows + 1);
  const counter = new Counter(text.size);
  for (let row = 0; row < rows; row++) {
    counter.beginRow();
    for (let from = starts[row]; from < starts[row + 1];) {
      const to = endOfField(text, from, starts[row + 1]);
      counter.weight = text.terms[from] < BREAK ? weights[fieldOfMark(text.terms[from])] : 1;
      mentions.find(text, from, to, counter.add);
      from = to;
    }
    offsets[row + 1] = counter.size;
  }
  const { size, columns, indices, values, weighted } = counter;
  return {
    rows,
    columns,
    offsets,
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
    weighted: weighted.subarray(0, size),
  };
}

function endOfField({ terms }: RunningText, from: number, limit: number): number {
  let to = from + 1;
  while (to < limit && terms[to] >= BREAK) to++;
  return to;
}

/** Where each term's entry was last put, plus 1. Making this anew would cost more than counting a short text. */
let places = new Int32Array(1024);

class Counter {
  size = 0;
  columns = 0;
  weight = 1;
  indices: Int32Array;
  values: Float32Array;
  weighted: Float32Array;
  #rowStart = 0;

  constructor(words: number) {
    const room = 16 + (words >> 2);
    this.indices = new Int32Array(room);
    this.values = new Float32Array(room);
    this.weighted = new Float32Array(room);
  }

  beginRow(): void {
    this.#rowStart = this.size;
  }

  readonly add: MentionSink = (term) => {
    if (term >= places.length) places = withRoom(places, term + 1);
    let at = places[term] - 1;
    if (at < this.#rowStart || at >= this.size || this.indices[at] !== term) at = this.#append(term);
    this.values[at]++;
    this.weighted[at] += this.weight;
  };

  #append(term: number): number {
    const at = this.size++;
    if (at === this.indices.length) {
      this.indices = withRoom(this.indices, at + 1);
      this.values = withRoom(this.values, at + 1);
      this.weighted = withRoom(this.weighted, at + 1);
    }
    this.indices[at] = term;
    this.columns = Math.max(this.columns, term + 1);
    places[term] = at + 1;
    return at;
  }
}
