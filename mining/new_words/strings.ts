import { withRoom } from "../../internal/with_room.ts";
import { classOf, DIGIT, HAN, LETTER } from "../../text/characters.ts";
import { foldTable } from "../../text/fold.ts";
import { WORD } from "../../text/term.ts";
import { ABSENT, TermTable } from "../../text/term_table.ts";

/** Stands for whatever lies between Chinese characters. */
export const BREAK = 0;
/** Stands for a break that ends in a digit, or in a letter, as the T of T恤 is. */
export const NUMBER = 1;

/** The Chinese characters of some texts, end to end, with one unit for each break. */
export interface ChineseText {
  readonly written: Uint16Array;
  /** The same, folded. */
  readonly units: Uint16Array;
}

/** The strings of one length, with their counts and a place where each occurs. */
export interface Level {
  readonly table: TermTable;
  readonly counts: Int32Array;
  readonly places: Int32Array;
}

export function chineseOf(texts: Iterable<string>): ChineseText {
  let written = new Uint16Array(2);
  let size = 1;
  for (const text of texts) {
    written = withRoom(written, size + text.length + 1);
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      const kind = classOf(unit);
      const gap = kind === DIGIT || kind === LETTER ? NUMBER : BREAK;
      if (kind === HAN) written[size++] = unit;
      else if (written[size - 1] > NUMBER) written[size++] = gap;
      else written[size - 1] = gap;
    }
    if (written[size - 1] > NUMBER) size++;
    written[size - 1] = BREAK;
  }
  const fold = foldTable();
  const units = new Uint16Array(size);
  for (let i = 0; i < size; i++) units[i] = fold[written[i]];
  return { written, units };
}

/** Counts the strings of a text, one length after another. A frequent one is only where two shorter ones overlap. */
export class FrequentStrings {
  /** The number of characters. */
  readonly total: number;
  readonly #units: Uint16Array;
  readonly #minCount: number;
  /** By place, the number of the string of the current length that begins there, if it is frequent. */
  readonly #ids: Int32Array;
  readonly #levels: Level[] = [];

  constructor(units: Uint16Array, minCount: number) {
    this.#units = units;
    this.#minCount = minCount;
    this.#ids = new Int32Array(units.length);
    this.total = 0;
    for (let i = 0; i < units.length; i++) {
      if (units[i] > NUMBER) this.total++;
      else this.#ids[i] = ABSENT;
    }
  }

  /** Counts the strings that are one character longer than those of the last call. */
  countLonger(): Level {
    const length = this.#levels.length + 1;
    const ids = this.#ids;
    const table = new TermTable();
    let counts = new Int32Array(64);
    let places = new Int32Array(64);
    for (let i = 0; i < ids.length; i++) {
      if (length > 1 && ids[i] !== ABSENT && ids[i + 1] === ABSENT) ids[i] = ABSENT;
      if (ids[i] === ABSENT) continue;
      const id = table.find(this.#units, i, i + length, WORD, true);
      if (id === counts.length) {
        counts = withRoom(counts, id + 1);
        places = withRoom(places, id + 1);
      }
      if (counts[id] === 0) places[id] = i;
      counts[id]++;
      ids[i] = id;
    }
    for (let i = 0; i < ids.length; i++) {
      if (ids[i] !== ABSENT && counts[ids[i]] < this.#minCount) ids[i] = ABSENT;
    }
    this.#levels.push({ table, counts, places });
    return { table, counts, places };
  }

  /** Where each of some frequent strings of the current length occurs. */
  placesOf(wanted: readonly number[]): Int32Array[] {
    const { table, counts } = this.#levels.at(-1)!;
    const ids = this.#ids;
    const starts = new Int32Array(table.size).fill(ABSENT);
    let size = 0;
    for (const id of wanted) {
      starts[id] = size;
      size += counts[id];
    }
    const ends = starts.slice();
    const places = new Int32Array(size);
    for (let i = 0; i < ids.length; i++) {
      if (ids[i] !== ABSENT && ends[ids[i]] !== ABSENT) places[ends[ids[i]]++] = i;
    }
    return wanted.map((id) => places.subarray(starts[id], ends[id]));
  }

  /** The normalised pointwise mutual information of a frequent string, at its weakest joint. */
  cohesion(start: number, end: number, count: number): number {
    let chance = 0;
    for (let joint = start + 1; joint < end; joint++) {
      chance = Math.max(chance, this.#countOf(start, joint) * this.#countOf(joint, end) / this.total);
    }
    return Math.log(count / chance) / Math.log(this.total / count);
  }

  #countOf(start: number, end: number): number {
    const { table, counts } = this.#levels[end - start - 1];
    return counts[table.find(this.#units, start, end, WORD, false)];
  }
}
