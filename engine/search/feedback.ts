import { checkOptions, integerIn, numberIn } from "../../core/options.ts";
import { Best, type Ranked } from "../../internal/best.ts";
import type { TermKey } from "../../text/term.ts";
import { DocumentWords, type FeedbackSource } from "./document_words.ts";
import type { Documents } from "./documents.ts";
import type { QueryPlan } from "./query/plan.ts";

/** For each word that is wanted, this many frequent ones have their rarity looked up. */
const CANDIDATES = 5;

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

/** Adds to `plan` the words that are frequent in `sources` and rare elsewhere. */
export function expandFrom(
  plan: QueryPlan,
  documents: Documents,
  sources: readonly FeedbackSource[],
  { words, weight }: Required<FeedbackOptions>,
): void {
  const chosen = tellingWords(documents, sources, words);
  let own = 0;
  let added = 0;
  for (const [key, count] of plan.counts) own += count * plan.boosts.get(key)!;
  for (const { merit } of chosen) added += merit;
  for (const { item: key, merit } of chosen) {
    const boost = weight * (own || 1) * merit / added;
    plan.suggest(key, (plan.boosts.get(key) ?? 0) + boost / (plan.counts.get(key) ?? 1));
  }
}

function tellingWords(documents: Documents, sources: readonly FeedbackSource[], limit: number): Ranked<TermKey>[] {
  if (limit === 0) return [];
  const known = DocumentWords.of(documents);
  const byKey = { isBefore: (a: number, b: number) => known.key(a) < known.key(b) };
  const { words, amounts } = known.frequenciesIn(sources);
  const frequent = new Best(CANDIDATES * limit, byKey);
  for (let i = 0; i < words.length; i++) {
    if (frequent.admits(words[i], amounts[i])) frequent.add(words[i], amounts[i]);
  }
  const { living } = documents.index;
  const telling = new Best(limit, byKey);
  for (const { item: word, merit: frequency } of frequent.entries) {
    const holders = known.holdersOf(word);
    // A term that is only ever a variant is no word.
    if (holders === 0) continue;
    const worth = frequency * Math.log((living + 1) / holders);
    if (telling.admits(word, worth)) telling.add(word, worth);
  }
  return telling.sorted().map(({ item, merit }) => ({ item: known.key(item), merit }));
}
