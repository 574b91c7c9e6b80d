// The parts of a query that score: its terms, and its expansions, each of which scores as one word.
import type { Field } from "../engine/document.ts";
import { TITLE_WORTH } from "../engine/search/field_norms.ts";
import { joined, type Pattern } from "../engine/search/query/conditions.ts";
import type { Expansion, QueryPlan } from "../engine/search/query/plan.ts";
import { isTitle } from "../text/analyzer.ts";
import { SPELLING, type TermKey, WORD } from "../text/term.ts";
import { best, constant } from "./boolean.ts";
import { conditionQuery, patternQuery, termQuery } from "./conditions.ts";
import { SCORED, SPELLINGS } from "./layout.ts";
import type { Scoring } from "./scoring.ts";

export interface Part {
  /** The term, or the patterns of the expansion. */
  readonly source: TermKey | readonly Pattern[];
  /** Matches the documents that have it. */
  readonly query: object;
  readonly weight: number;
}

/** The words that a typo finds share one idf, and each is a clause of the query. */
const ADDED_UP = "top_terms_blended_freqs_16";

export function termParts({ counts, boosts }: QueryPlan, scoring: Scoring): Part[] {
  return Array.from(counts, ([key, count]) => {
    return { source: key, query: termQuery(key), weight: boosts.get(key)! * scoring.inQuery(count) };
  });
}

export function expansionPart({ patterns, weight }: Expansion, fields: readonly Field[]): Part {
  return { source: patterns, query: anyPattern(patterns, undefined, fields), weight };
}

/**
 * The server cannot count several terms as one. So a document gains as for one occurrence, in a title if it is there,
 * or else what the words that a typo finds add up to. Those that a prefix finds are too many to add up.
 */
export function expansionClause(
  { patterns, weight }: Expansion,
  idf: number,
  fields: readonly Field[],
  scoring: Scoring,
): object {
  const once = (field: number | undefined, count: number): object =>
    constant(anyPattern(patterns, field, fields), weight * idf * scoring.inDocument(count));
  const titles = [...fields.keys()].filter((field) => scoring.hasBonuses && isTitle(fields[field]));
  const addedUp = patterns
    .filter(({ type }) => type === "fuzzy")
    .flatMap((pattern) => [
      patternQuery(pattern, SCORED, WORD, ADDED_UP),
      patternQuery(pattern, SPELLINGS, SPELLING, ADDED_UP),
    ]);
  return best([
    once(undefined, 1),
    ...titles.map((field) => once(field, TITLE_WORTH * fields[field].weight)),
    ...addedUp.map((query) => scoring.clause(query, weight)),
  ]);
}

/** A pattern scores in any field, even where an operator asks for it in one. */
function anyPattern(patterns: readonly Pattern[], field: number | undefined, fields: readonly Field[]): object {
  return conditionQuery(joined("or", patterns.map((pattern) => ({ ...pattern, field }))), fields);
}
