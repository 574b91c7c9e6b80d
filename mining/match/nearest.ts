import { Best, type Ranked } from "../../internal/best.ts";
import { withRoom } from "../../internal/with_room.ts";
import { Pieces } from "./pieces.ts";

/** Lists of numbers, end to end: list `i` is `items[offsets[i]..offsets[i + 1])`. */
interface Lists {
  readonly offsets: Int32Array;
  readonly items: Int32Array;
}

/** How many more texts than are wanted get a full score, when a search was cut short. */
const SPARE_CANDIDATES = 24;

/** Finds the texts nearest to another, by the cosine of their sets of pieces, with rare pieces weighing more. */
export class NearestTexts {
  readonly #pieces = new Pieces();
  readonly #count: number;
  /** The pieces that the texts have are numbered below this. */
  readonly #known: number;
  readonly #piecesOf: Lists;
  /** By piece, its texts, shortest first: those are where it counts most. */
  readonly #holders: Lists;
  /** By piece, the square of its weight. */
  readonly #squares: Float64Array;
  /** By text, 1 over the length of its vector. */
  readonly #scales: Float64Array;
  // During a search: each text's dot product so far, the texts that have one, and the squares of the probe's pieces.
  readonly #dots: Float64Array;
  readonly #met: Int32Array;
  readonly #probe: Float64Array;

  /** The texts are in their plain form. */
  constructor(texts: readonly string[]) {
    this.#count = texts.length;
    this.#piecesOf = listPieces(this.#pieces, texts);
    this.#known = this.#pieces.weights.length;
    const holding = new Int32Array(this.#known);
    for (const piece of this.#piecesOf.items) holding[piece]++;
    this.#squares = Float64Array.from(holding, (count, piece) => this.#squareOf(piece, count));
    this.#scales = Float64Array.from(texts, (_, text) => 1 / Math.sqrt(this.#sumOver(text, this.#squares) || 1));
    const shortestFirst = [...texts.keys()].sort((a, b) => this.#scales[b] - this.#scales[a]);
    this.#holders = listHolders(this.#piecesOf, holding, shortestFirst);
    this.#dots = new Float64Array(texts.length);
    this.#met = new Int32Array(texts.length + 1);
    this.#probe = new Float64Array(this.#known);
  }

  /**
   * The `limit` nearest texts with a cosine of at least `least`, best first. It follows the rarest pieces first, and is
   * exact unless they lead to texts more than `effort` times.
   */
  find(plain: string, limit: number, least: number, effort: number): Ranked[] {
    const all = this.#pieces.of(plain);
    const known = all.filter((piece) => piece < this.#known);
    let square = 0;
    for (const piece of all) square += piece < this.#known ? this.#squares[piece] : this.#squareOf(piece, 1);
    const length = Math.sqrt(square);
    let steps = 0;
    for (const piece of known) steps += this.#holding(piece);
    const best = steps <= effort
      ? this.#follow(known, steps, limit, least * length)
      : this.#estimate(known, effort, limit, least * length);
    return best.sorted().map(({ item, merit }) => ({ item, merit: merit / length }));
  }

  #squareOf(piece: number, holding: number): number {
    return (this.#pieces.weights[piece] * Math.log1p(this.#count / holding)) ** 2;
  }

  #holding(piece: number): number {
    return this.#holders.offsets[piece + 1] - this.#holders.offsets[piece];
  }

  #sumOver(text: number, byPiece: Float64Array): number {
    const { offsets, items } = this.#piecesOf;
    const end = offsets[text + 1];
    let sum = 0;
    for (let at = offsets[text]; at < end; at++) sum += byPiece[items[at]];
    return sum;
  }

  /** Takes candidates from the rarest pieces, and scores those by all. */
  #estimate(pieces: readonly number[], effort: number, limit: number, least: number): Best {
    const candidates = this.#follow(this.#rarestFirst(pieces), effort, limit + SPARE_CANDIDATES, 0);
    for (const piece of pieces) this.#probe[piece] = this.#squares[piece];
    const best = new Best(limit, EARLIER_FIRST);
    for (const { item: text } of candidates.entries) {
      const merit = this.#sumOver(text, this.#probe) * this.#scales[text];
      if (merit >= least && best.admits(text, merit)) best.add(text, merit);
    }
    for (const piece of pieces) this.#probe[piece] = 0;
    return best;
  }

  /** Sorts a count and a piece as one number, which is several times quicker than sorting with a function. */
  #rarestFirst(pieces: readonly number[]): number[] {
    const keys = new Float64Array(pieces.length);
    for (let i = 0; i < pieces.length; i++) keys[i] = this.#holding(pieces[i]) * this.#known + pieces[i];
    keys.sort();
    return pieces.map((_, i) => keys[i] % this.#known);
  }

  /** The best texts by the pieces that `steps` steps reach. */
  #follow(pieces: readonly number[], steps: number, limit: number, least: number): Best {
    const metCount = this.#addDots(pieces, steps);
    const dots = this.#dots;
    const best = new Best(limit, EARLIER_FIRST);
    for (let i = 0; i < metCount; i++) {
      const text = this.#met[i];
      const merit = dots[text] * this.#scales[text];
      dots[text] = 0;
      if (merit >= least && best.admits(text, merit)) best.add(text, merit);
    }
    return best;
  }

  /** Returns the number of texts met. */
  #addDots(pieces: readonly number[], steps: number): number {
    const { offsets, items } = this.#holders;
    const dots = this.#dots;
    const met = this.#met;
    let metCount = 0;
    for (const piece of pieces) {
      const square = this.#squares[piece];
      const end = Math.min(offsets[piece + 1], offsets[piece] + steps);
      for (let at = offsets[piece]; at < end; at++) {
        const text = items[at];
        // Without a branch, since it would be a coin toss.
        met[metCount] = text;
        metCount += Number(dots[text] === 0);
        dots[text] += square;
      }
      steps -= end - offsets[piece];
    }
    return metCount;
  }
}

const EARLIER_FIRST = { isBefore: (a: number, b: number): boolean => a < b };

function listPieces(pieces: Pieces, texts: readonly string[]): Lists {
  const offsets = new Int32Array(texts.length + 1);
  let items = new Int32Array(1024);
  texts.forEach((text, i) => {
    const found = pieces.of(text);
    offsets[i + 1] = offsets[i] + found.length;
    items = withRoom(items, offsets[i + 1]);
    items.set(found, offsets[i]);
  });
  return { offsets, items: items.subarray(0, offsets[texts.length]) };
}

function listHolders(piecesOf: Lists, holding: Int32Array, order: readonly number[]): Lists {
  const offsets = new Int32Array(holding.length + 1);
  holding.forEach((count, piece) => offsets[piece + 1] = offsets[piece] + count);
  const ends = offsets.slice();
  const items = new Int32Array(piecesOf.items.length);
  for (const text of order) {
    for (let at = piecesOf.offsets[text]; at < piecesOf.offsets[text + 1]; at++) {
      items[ends[piecesOf.items[at]]++] = text;
    }
  }
  return { offsets, items };
}
