import { OWN_WORDS, Postings } from "../index/reader.ts";
import { bagOfDocument } from "./bag.ts";
import type { Documents } from "./documents.ts";
import { checkOptions, integerIn, numberIn } from "../../core/options.ts";
import { kindOf, type TermKey, textOf, WORD } from "../../text/term.ts";
import type { QueryPlan } from "./query/plan.ts";

/** How a query is expanded from documents. */
export interface FeedbackOptions {
  /** How many first hits to take as relevant, when none are known. Default: 10. */
  readonly documents?: number;
  /** How many words to add. Default: 30. */
  readonly words?: number;
  /** What the added words weigh together, beside 1 for the query's own. Default: 0.6. */
  readonly weight?: number;
}

export function resolveFeedback(options: true | FeedbackOptions): Required<FeedbackOptions> {
  if (options === true) options = {};
  checkOptions("use feedback", options, {
    documents: integerIn(1, 1000),
    words: integerIn(0, 1000),
    weight: numberIn(0),
  });
  return { documents: options.documents ?? 10, words: options.words ?? 30, weight: options.weight ?? 0.6 };
}

/** Adds to `plan` the words that are frequent in `sources` and rare elsewhere. `trust` is each source's say. */
export function expandFrom(
  plan: QueryPlan,
  documents: Documents,
  sources: readonly { document: number; trust: number }[],
  { words, weight }: Required<FeedbackOptions>,
): void {
  const { index } = documents;
  const postings = new Postings();
  const frequencies = new Map<TermKey, number>();
  for (const { document, trust } of sources) {
    const { counts, length } = bagOfDocument(documents, document);
    for (const [key, count] of counts) {
      if (kindOf(key) !== WORD || !/\p{L}/u.test(textOf(key))) continue;
      frequencies.set(key, (frequencies.get(key) ?? 0) + trust * count / length);
    }
  }
  const largestFirst = (a: [TermKey, number], b: [TermKey, number]) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1);
  const rarity = (key: TermKey) => Math.log((index.living + 1) / index.postings(key, OWN_WORDS, postings).size);
  const chosen = [...frequencies].sort(largestFirst).slice(0, 5 * words)
    .map(([key, frequency]): [TermKey, number] => [key, frequency * rarity(key)])
    // A term that is only ever a variant is no word.
    .filter(([, worth]) => Number.isFinite(worth))
    .sort(largestFirst)
    .slice(0, words);

  let own = 0;
  let added = 0;
  for (const [key, count] of plan.counts) own += count * plan.boosts.get(key)!;
  for (const [, worth] of chosen) added += worth;
  for (const [key, worth] of chosen) {
    const boost = weight * (own || 1) * worth / added;
    plan.suggest(key, (plan.boosts.get(key) ?? 0) + boost / (plan.counts.get(key) ?? 1));
  }
}
