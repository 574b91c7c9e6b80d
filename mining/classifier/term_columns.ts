// The terms of the labelled documents, read from the index.
import type { Corpus, Holders } from "../../engine/corpus.ts";
import { withRoom } from "../../internal/with_room.ts";
import { STOP_WORD, SUB_WORD, type TermKey, WORD } from "../../text/term.ts";
import type { Examples } from "./examples.ts";
import { levelOf } from "./linear_model.ts";

/** Long texts gain little from characters and pairs, which are most of their terms. So many of them go without. */
const LONG_TEXT = 200;
const MANY_TERMS = 2_000_000;
/** From so many examples on, a character or a pair counts only if a few hold it. Most pairs are rarer than that. */
const MANY_EXAMPLES = 2000;
const LEAST_HOLDERS = 4;
/** With so many examples, single characters add nothing to words and pairs, and are a third of the work. */
const AMPLE_EXAMPLES = 20_000;
/** Words with fewer holders than this on average are whole clauses: the text was cut without a dictionary. */
const USUAL_HOLDERS = 3;
/** The most weights in a model. With hundreds of labels, the rarest terms give way. */
const MOST_WEIGHTS = 32_000_000;

/** A column for each term. An entry is a row's number above 8 bits of level. */
export class TermColumns {
  /** The words come first. */
  readonly keys: TermKey[] = [];
  /** Column `c` is the entries from `offsets[c]` to before `offsets[c + 1]`. */
  readonly offsets: number[] = [0];
  #entries: Int32Array;
  /** Each document's row, or -1. */
  readonly #rowOf: Int32Array;

  constructor(corpus: Corpus, documents: readonly number[], room: number) {
    this.#entries = new Int32Array(room);
    this.#rowOf = new Int32Array(corpus.slots).fill(-1);
    for (let row = 0; row < documents.length; row++) this.#rowOf[documents[row]] = row;
  }

  get entries(): Int32Array {
    return this.#entries.subarray(0, this.offsets[this.keys.length]);
  }

  sizeOf(column: number): number {
    return this.offsets[column + 1] - this.offsets[column];
  }

  /** Adds a term if at least `least` rows hold it. */
  add(key: TermKey, { size, documents, counts }: Holders, least: number): void {
    if (size < least) return;
    const start = this.offsets[this.keys.length];
    this.#entries = withRoom(this.#entries, start + size);
    const entries = this.#entries;
    const rowOf = this.#rowOf;
    let end = start;
    for (let i = 0; i < size; i++) {
      const row = rowOf[documents[i]];
      if (row < 0) continue;
      entries[end] = (row << 8) | levelOf(counts[i]);
      end++;
    }
    if (end - start < least) return;
    this.keys.push(key);
    this.offsets.push(end);
  }
}

export function readColumns(corpus: Corpus, { documents, labels }: Examples): TermColumns {
  const columns = readTerms(corpus, documents, 1);
  const most = Math.floor(MOST_WEIGHTS / (labels.length + 1));
  if (columns.keys.length <= most) return columns;
  const sizes = Int32Array.from(columns.keys, (_, column) => columns.sizeOf(column)).sort().reverse();
  return readTerms(corpus, documents, sizes[most] + 1);
}

function readTerms(corpus: Corpus, documents: readonly number[], least: number): TermColumns {
  const { averageLength } = corpus.statistics;
  const terms = Math.ceil(averageLength * documents.length);
  const columns = new TermColumns(corpus, documents, Math.min(terms, 4 * MANY_TERMS));
  for (const kind of [WORD, STOP_WORD]) {
    for (const term of corpus.terms(kind)) columns.add(term.key, corpus.holders(term), least);
  }
  const hasRealWords = columns.entries.length >= USUAL_HOLDERS * columns.keys.length;
  if (hasRealWords && averageLength > LONG_TEXT && terms > MANY_TERMS) return columns;
  const shortest = hasRealWords && documents.length >= AMPLE_EXAMPLES ? 2 : 1;
  const leastForPairs = documents.length < MANY_EXAMPLES ? least : Math.max(least, LEAST_HOLDERS);
  for (const term of corpus.terms(SUB_WORD)) {
    // A key is a letter for its kind, and then its text.
    if (term.key.length > shortest) columns.add(term.key, corpus.holders(term), leastForPairs);
  }
  return columns;
}
