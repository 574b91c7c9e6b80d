// The rows that a selection holds, and what is counted from them. Each figure is worked out when it is first asked for.
import { NONE, type Report } from "./data.ts";
import type { Finder, Found } from "./finder.ts";
import { ALL_DUPLICATES, EVERYTHING, type Facet, FACETS, keyOfRows, type Selection } from "./selection.ts";

/** For each word: the rows that hold it, and how often they do. */
export interface WordTally {
  readonly documents: Int32Array;
  readonly counts: Int32Array;
}

const MOST_KEPT = 16;

/** The views that were used lately, so that going back, or a figure that a change leaves as it was, costs nothing. */
export class Views {
  readonly report: Report;
  readonly finder: Finder;
  readonly #recent = new Map<string, View>();

  constructor(report: Report, finder: Finder) {
    this.report = report;
    this.finder = finder;
  }

  of(selection: Selection): View {
    const key = keyOfRows(selection);
    const view = this.#recent.get(key) ?? new View(this, selection);
    this.#recent.delete(key);
    this.#recent.set(key, view);
    if (this.#recent.size > MOST_KEPT) this.#recent.delete(this.#recent.keys().next().value!);
    return view;
  }
}

export class View {
  readonly report: Report;
  readonly selection: Selection;
  /** Absent without a query. */
  readonly found?: Found;
  /** In order. */
  readonly rows: Int32Array;
  /** 1 for each of those rows. */
  readonly has: Uint8Array;
  readonly #views: Views;
  readonly #derived = new Map<unknown, unknown>();

  constructor(views: Views, selection: Selection) {
    const { report, finder } = views;
    this.report = report;
    this.selection = selection;
    this.#views = views;
    this.found = selection.query.trim() === "" ? undefined : finder.find(selection.query);
    let rows = this.found?.rows ?? Int32Array.from(report.ids.keys());
    for (const facet of FACETS) rows = withValue(rows, report.columns[facet], selection[facet]);
    for (const word of selection.words) rows = rows.filter((row) => holds(report, row, word));
    this.rows = rows;
    this.has = new Uint8Array(report.ids.length);
    for (const row of rows) this.has[row] = 1;
  }

  /** Whether nothing is chosen. */
  get isEverything(): boolean {
    const { selection } = this;
    return this.found === undefined && selection.words.length === 0 &&
      FACETS.every((facet) => selection[facet] === undefined);
  }

  get words(): WordTally {
    return this.derived(tallyOfView);
  }

  /** What `derive` makes of this view. It is called once. */
  derived<T>(derive: (view: View) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  /** The same but for some parts. A chart of a facet shows this, so that the reader can still choose another value. */
  without(...parts: (Facet | "words")[]): View {
    return this.with(Object.fromEntries(parts.map((part) => [part, EVERYTHING[part]])));
  }

  with(change: Partial<Selection>): View {
    return this.#views.of({ ...this.selection, ...change });
  }

  /** How many of the rows have each of a facet's `size` values. */
  countBy(facet: Facet, size: number): Int32Array {
    return countValues(this.rows, this.report.columns[facet], size);
  }
}

export function countValues(rows: Iterable<number>, column: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (const row of rows) {
    if (column[row] !== NONE) counts[column[row]]++;
  }
  return counts;
}

export function tallyWords({ words, columns }: Report, rows: Iterable<number>): WordTally {
  const { wordOffsets, wordIndices, wordCounts } = columns;
  const documents = new Int32Array(words.length);
  const counts = new Int32Array(words.length);
  for (const row of rows) {
    for (let p = wordOffsets[row]; p < wordOffsets[row + 1]; p++) {
      documents[wordIndices[p]]++;
      counts[wordIndices[p]] += wordCounts[p];
    }
  }
  return { documents, counts };
}

/** Whether two words or phrases have a word in common. */
export function overlaps({ parts }: Report, word: number, other: number): boolean {
  const own = [word, ...parts[word] ?? []];
  return [other, ...parts[other] ?? []].some((part) => own.includes(part));
}

function tallyOfView({ report, rows }: View): WordTally {
  return tallyWords(report, rows);
}

function withValue(rows: Int32Array, column: Int32Array, value: number | undefined): Int32Array {
  if (value === undefined) return rows;
  return rows.filter((row) => value === ALL_DUPLICATES ? column[row] !== NONE : column[row] === value);
}

function holds({ columns: { wordOffsets, wordIndices } }: Report, row: number, word: number): boolean {
  for (let p = wordOffsets[row]; p < wordOffsets[row + 1]; p++) {
    if (wordIndices[p] === word) return true;
  }
  return false;
}
