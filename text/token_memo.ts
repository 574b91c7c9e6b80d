import { withRoom } from "../internal/with_room.ts";
import { type TermSink, unitsToString, WORD } from "./term.ts";
import { TermTable } from "./term_table.ts";
import type { TokenTerm } from "./token_terms.ts";

/** The memo starts again past this many units, so that its size stays bounded. */
const MOST_UNITS = 4_000_000;
/** The numbers that are kept for each term. */
const FIELDS = 5;

/** The terms of the tokens seen lately, so that each is parsed and stemmed once. */
export class TokenMemo {
  readonly #parse: (token: string) => TokenTerm[];
  #tokens = new TermTable();
  /** The terms of token `id` are `#terms[#bounds[id]..#bounds[id + 1])`, five numbers each, as a sink takes them. */
  #bounds = [0];
  #terms: number[] = [];
  #units = new Uint16Array(256);
  #used = 0;
  /** The number of terms before it last started again. */
  #forgotten = 0;

  constructor(parse: (token: string) => TokenTerm[]) {
    this.#parse = parse;
  }

  /** Gives `sink` the terms of the token `units[start..end)`. */
  emit(units: Uint16Array, start: number, end: number, sink: TermSink): void {
    const id = this.#tokens.find(units, start, end, WORD, true);
    if (id + 1 === this.#bounds.length) this.#learn(unitsToString(units, start, end));
    const terms = this.#terms;
    const texts = this.#units;
    const forgotten = this.#forgotten;
    for (let i = this.#bounds[id], stop = this.#bounds[id + 1]; i < stop; i += FIELDS) {
      const serial = forgotten + i / FIELDS;
      sink(texts, terms[i], terms[i + 1], terms[i + 2], start + terms[i + 3], start + terms[i + 4], serial);
    }
    if (this.#used + this.#tokens.units.length > MOST_UNITS) this.#forget();
  }

  #learn(token: string): void {
    for (const { text, role, start, end } of this.#parse(token)) {
      this.#units = withRoom(this.#units, this.#used + text.length);
      this.#terms.push(this.#used, this.#used + text.length, role, start, end);
      for (let i = 0; i < text.length; i++) this.#units[this.#used + i] = text.charCodeAt(i);
      this.#used += text.length;
    }
    this.#bounds.push(this.#terms.length);
  }

  #forget(): void {
    this.#forgotten += this.#terms.length / FIELDS;
    this.#tokens = new TermTable();
    this.#bounds = [0];
    this.#terms = [];
    this.#units = new Uint16Array(256);
    this.#used = 0;
  }
}
