import { checkOptions, integerIn, OBJECT } from "../core/options.ts";
import type { Hit, SearchOptions } from "../engine/search/search_options.ts";
import { seededRandom } from "../internal/random.ts";
import type { Judgments } from "./judgments.ts";

export { type Judgments, parseJudgments } from "./judgments.ts";

/** A mean over queries, with its 95% bootstrap interval. */
export interface Estimate {
  /** The mean. */
  mean: number;
  /** The interval's lower end. */
  low: number;
  /** Its upper end. */
  high: number;
}

/** How well a pipeline ranks. */
export interface RetrievalScores {
  /** The number of queries that have a relevant document. Only those count. */
  queries: number;
  /** Normalised discounted cumulative gain in the first `cutoff` hits. */
  ndcg: Estimate;
  /** Mean average precision in the first `depth` hits. */
  map: Estimate;
  /** Mean reciprocal rank of the first relevant hit, in the first `cutoff`. */
  mrr: Estimate;
  /** The share of relevant documents in the first `depth` hits. */
  recall: Estimate;
}

/** Options of {@linkcode evaluate}. */
export interface EvaluationOptions {
  /** Default: 10. */
  readonly cutoff?: number;
  /** Default: 100. */
  readonly depth?: number;
  /** Passed to each search. */
  readonly search?: SearchOptions;
}

const RESAMPLES = 1000;

/**
 * Runs the judged queries on a pipeline, or on anything else that searches as one does.
 *
 * ```ts
 * import { createPipeline, evaluate, parseJudgments } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add({ id: "a", text: "green tea" });
 * const judgments = parseJudgments("q1\ta\t1");
 * evaluate(pipeline, [{ id: "q1", text: "tea" }], judgments).ndcg.mean; // 1
 * ```
 */
export function evaluate(
  pipeline: { search(query: string, options: SearchOptions): readonly Hit[] },
  queries: Iterable<{ readonly id: string | number; readonly text: string }>,
  judgments: Judgments,
  options: EvaluationOptions = {},
): RetrievalScores {
  checkOptions("evaluate", options, { cutoff: integerIn(1), depth: integerIn(1), search: OBJECT });
  const { cutoff = 10, depth = 100, search } = options;
  const discounted = (gains: number[]) =>
    gains.slice(0, cutoff).reduce((sum, gain, i) => sum + gain / Math.log2(i + 2), 0);
  const ndcg: number[] = [];
  const map: number[] = [];
  const mrr: number[] = [];
  const recall: number[] = [];
  for (const { id, text } of queries) {
    const grades = judgments.get(String(id));
    const ideal = [...grades?.values() ?? []].filter((g) => g > 0).sort((a, b) => b - a);
    if (ideal.length === 0) continue;
    const hits = pipeline.search(text, { ...search, limit: Math.max(cutoff, depth) });
    const gains = hits.map((hit) => Math.max(0, grades!.get(hit.id) ?? 0));
    const ranks = gains.flatMap((gain, i) => gain > 0 ? [i + 1] : []);
    const found = ranks.filter((rank) => rank <= depth);
    ndcg.push(discounted(gains) / discounted(ideal));
    map.push(found.reduce((sum, rank, i) => sum + (i + 1) / rank, 0) / ideal.length);
    mrr.push(ranks[0] <= cutoff ? 1 / ranks[0] : 0);
    recall.push(found.length / ideal.length);
  }
  if (ndcg.length === 0) {
    throw new RangeError("Cannot evaluate: no query has a relevant document; check that the ids agree");
  }
  return {
    queries: ndcg.length,
    ndcg: estimate(ndcg),
    map: estimate(map),
    mrr: estimate(mrr),
    recall: estimate(recall),
  };
}

function estimate(values: readonly number[]): Estimate {
  const random = seededRandom(1);
  const { length } = values;
  const means = new Float64Array(RESAMPLES).map(() => {
    let sum = 0;
    for (let i = 0; i < length; i++) sum += values[Math.floor(random() * length)];
    return sum / length;
  }).sort();
  return {
    mean: values.reduce((a, b) => a + b) / length,
    low: means[RESAMPLES * 0.025],
    high: means[RESAMPLES * 0.975 - 1],
  };
}
