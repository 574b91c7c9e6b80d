// A filter that can also be applied to all documents at once, for when it refuses most of those that rank well.
import type { IndexReader, PropertyColumn } from "../index/reader.ts";
import { compileClause } from "./compile_filter.ts";
import { checkFilter, type Clause, compileTest, type Filter, type PropertyTest } from "./filter.ts";

// Rough costs, with ranking one document and refusing it as 1: sifting one document, and testing one value.
const DOCUMENT_COST = 1 / 256;
const VALUE_COST = 1 / 4;

/** Checks the filter. It gives nothing if there is nothing to test. */
export function sieveOf(filter: Filter | undefined, index: IndexReader): Sieve | undefined {
  if (filter === undefined) return undefined;
  const children = checkFilter(filter, index.fields.map(({ name }) => name));
  return children.length === 0 ? undefined : new Sieve({ type: "and", children }, index);
}

export class Sieve {
  /** Tests one document. */
  readonly passes: (document: number) => boolean;
  readonly #clause: Clause;
  readonly #index: IndexReader;
  #passing?: Uint8Array;

  constructor(clause: Clause, index: IndexReader) {
    this.passes = compileClause(clause, index);
    this.#clause = clause;
    this.#index = index;
  }

  /** How many refusals take as long as `passing` would. */
  get cost(): number {
    return this.#passing === undefined ? this.#costOf(this.#clause) : 0;
  }

  /** 1 for each document that passes. */
  passing(): Uint8Array {
    this.#passing ??= this.#sift(this.#clause);
    return this.#passing;
  }

  #costOf(clause: Clause): number {
    if (clause.type === "not") return this.#costOf(clause.child);
    if (clause.type !== "test") return clause.children.reduce((sum, child) => sum + this.#costOf(child), 0);
    return this.#index.columns(clause.property).reduce((sum, column) => sum + costOfColumn(column), 0);
  }

  #sift(clause: Clause): Uint8Array {
    if (clause.type === "test") return this.#siftProperty(clause);
    if (clause.type === "not") return invert(this.#sift(clause.child));
    // A choice among no filters passes nothing.
    if (clause.children.length === 0) return new Uint8Array(this.#index.slots);
    const join = clause.type === "and" ? intersect : unite;
    const [first, ...others] = clause.children;
    return others.reduce((passing, child) => join(passing, this.#sift(child)), this.#sift(first));
  }

  /** Each distinct value is tested once. */
  #siftProperty(test: PropertyTest): Uint8Array {
    const passes = compileTest(test);
    const passing = new Uint8Array(this.#index.slots);
    let first = 0;
    for (const { codes, distinct } of this.#index.columns(test.property)) {
      const answers = new Uint8Array(distinct.map((values) => Number(passes(values))));
      spread(answers, codes, passing.subarray(first));
      first += codes.length;
    }
    return passing;
  }
}

function costOfColumn({ codes, distinct }: PropertyColumn): number {
  return DOCUMENT_COST * codes.length + VALUE_COST * distinct.length;
}

function spread(answers: Uint8Array, codes: Int32Array, passing: Uint8Array): void {
  for (let i = 0; i < codes.length; i++) passing[i] = answers[codes[i]];
}

function invert(passing: Uint8Array): Uint8Array {
  for (let i = 0; i < passing.length; i++) passing[i] = 1 - passing[i];
  return passing;
}

function intersect(passing: Uint8Array, other: Uint8Array): Uint8Array {
  for (let i = 0; i < passing.length; i++) passing[i] &= other[i];
  return passing;
}

function unite(passing: Uint8Array, other: Uint8Array): Uint8Array {
  for (let i = 0; i < passing.length; i++) passing[i] |= other[i];
  return passing;
}
