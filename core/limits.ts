/**
 * The largest inputs that are accepted. Past one of these, a call is refused at once and changes nothing.
 *
 * ```ts
 * import { LIMITS } from "@wenmai/wenmai";
 *
 * LIMITS.fields; // 64
 * ```
 */
export const LIMITS: {
  /** UTF-16 units in one word or other token of a document. */
  readonly termLength: number;
  /** UTF-16 units in a query. */
  readonly queryLength: number;
  /** Levels of parentheses and NOT in a query. */
  readonly queryDepth: number;
  /** Prefixes and misspelt words in a query, each of which reads the whole vocabulary. */
  readonly queryPatterns: number;
  /** UTF-16 units in all the searched fields of a document. */
  readonly documentLength: number;
  /** Documents in a pipeline. */
  readonly documents: number;
  /** Searched fields in a pipeline. */
  readonly fields: number;
  /** Bytes of working memory for one SVD. */
  readonly svdMemory: number;
  /** Numbers in one vector. */
  readonly dimensions: number;
  /** The size of one of those numbers. */
  readonly vectorValue: number;
  /** Bytes of all the documents' vectors. */
  readonly vectorMemory: number;
  /** Bytes that the caches of one index may take. Past this, they forget, and nothing is refused. */
  readonly cacheMemory: number;
} = Object.freeze({
  termLength: 100_000,
  queryLength: 100_000,
  queryDepth: 100,
  queryPatterns: 64,
  documentLength: 50_000_000,
  documents: 16_000_000,
  fields: 64,
  svdMemory: 2_000_000_000,
  dimensions: 65_536,
  vectorValue: 1e15,
  vectorMemory: 3_500_000_000,
  cacheMemory: 50_000_000,
});

/** The error for an input past a limit. `action` completes "Cannot …". */
export function overLimit(action: string, what: string, size: number, limit: number): RangeError {
  return new RangeError(`Cannot ${action}: ${what} is ${withCommas(size)}, over the limit of ${withCommas(limit)}`);
}

function withCommas(number: number): string {
  return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
}
