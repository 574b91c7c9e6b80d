import type { Feedback } from "../../core/model.ts";
import { kindOf, STOP_WORD, type TermKey } from "../../text/term.ts";
import type { Bonus, Probe } from "./ranker.ts";
import type { TermList } from "./term_list.ts";
import type { TermSpace } from "./term_space.ts";
import { mostGain, type QueryTerm } from "./top_k/search.ts";

export interface NamedTerm extends QueryTerm {
  readonly key: TermKey;
}

const NO_FEEDBACK: Feedback = { relevant: 0, containing: 0 };
/** Stands for a query that has patterns only. */
const ONE_WORD = { length: 1, maxCount: 1 };

/** The probe's terms that the corpus has, with their weights, shortest list first. */
export function vectorOf(space: TermSpace, { bag, query }: Probe, withStopWords: boolean): NamedTerm[] {
  const terms: NamedTerm[] = [];
  function add(key: TermKey, list: TermList | undefined, count: number, boost: number): void {
    if (list === undefined) return;
    const text = bag.length > 0 ? bag : ONE_WORD;
    const weight = space.weighting.weigh(list.statistics, count, text, query && feedbackOf(list, query.relevant));
    terms.push({ key, list, weight: weight * boost });
  }
  for (const [key, count] of bag.counts) {
    if (withStopWords || query || kindOf(key) !== STOP_WORD) {
      add(key, space.list(key), count, query?.boosts.get(key) ?? 1);
    }
  }
  for (const union of query?.unions ?? []) add(union.label, space.unionList(union), 1, union.boost);
  for (const bonus of query && space.isByField ? query.bonuses() : []) {
    const list = space.bonusList(bonus);
    if (list !== undefined) terms.push({ key: bonus.label, list, weight: sizeOf(bonus, terms) });
  }
  return terms.sort((a, b) => a.list.size - b.list.size || (a.key < b.key ? -1 : 1));
}

function feedbackOf(list: TermList, relevant: readonly number[]): Feedback {
  if (relevant.length === 0) return NO_FEEDBACK;
  return { relevant: relevant.length, containing: relevant.filter((document) => list.has(document)).length };
}

function sizeOf({ groups, share }: Bonus, terms: readonly NamedTerm[]): number {
  if (groups === undefined) return share * (mostGain(terms) || 1);
  const gains = groups.map((keys) => mostGain(terms.filter(({ key }) => keys.includes(key))));
  return share * Math.max(...gains);
}
