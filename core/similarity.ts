import type { Plugin } from "./plugin.ts";

/**
 * A function of three numbers: the dot product of two vectors, and the dot product of each with itself.
 *
 * Laws: a score is finite, also for a vector of zeros. `bound(maxDot, qq, minDd)` is at least as good as the score of
 * any real pair of vectors with `dot ≤ maxDot` and `dd ≥ minDd`, and never worsens as `maxDot` grows. For a negative
 * `maxDot` it need only cover `dd = minDd`: the engine then asks at both ends of a range of norms.
 */
export interface Similarity extends Plugin {
  /** Scores a query `q` against a document `d`. */
  score(dot: number, qq: number, dd: number): number;
  /** `"ascending"` for a distance. Default: `"descending"`. */
  readonly order?: "descending" | "ascending";
  /** The best score within reach. Without it, search scores every match. */
  bound?(maxDot: number, qq: number, minDd: number): number;
  /** True if `dd` is never read. The engine then skips the pass over the whole index that follows each edit. */
  readonly ignoresNorms?: boolean;
}
