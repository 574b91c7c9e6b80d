import type { CorpusStatistics, Feedback, TermStatistics } from "../core/model.ts";

const NO_FEEDBACK: Feedback = { relevant: 0, containing: 0 };

/** Robertson and Spärck Jones: the odds that a relevant document holds the term, over the odds that another does. */
export function relevanceOdds(
  { documents: N }: CorpusStatistics,
  { documents: n }: TermStatistics,
  { relevant: R, containing: r }: Feedback,
  smoothing = 0.5,
): number {
  return (r + smoothing) * (N - n - R + r + smoothing) / ((R - r + smoothing) * (n - r + smoothing));
}

/**
 * The part of a term's weight that documents carry: the square root of its positive idf. Queries divide by it, so a
 * search scores as the textbook says, while two documents are compared with idf once and not zero times or twice.
 */
export function documentShare(corpus: CorpusStatistics, term: TermStatistics): number {
  return Math.sqrt(Math.log1p(relevanceOdds(corpus, term, NO_FEEDBACK)));
}
