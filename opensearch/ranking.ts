// From a query plan to the query that ranks.
import { rewardedUnits } from "../engine/search/bonuses.ts";
import type { Field } from "../engine/document.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { allWordsBonus, titleBonus, titleQuery } from "./bonuses.ts";
import { all, any } from "./boolean.ts";
import { conditionQuery } from "./conditions.ts";
import { expansionClause, expansionPart, type Part, termParts } from "./parts.ts";
import type { Reader } from "./reader.ts";
import type { Scoring } from "./scoring.ts";

/** Matches the hits of a plan, with their scores. */
export async function rankingQuery(
  plan: QueryPlan,
  reader: Reader,
  fields: readonly Field[],
  scoring: Scoring,
): Promise<object> {
  const should = await scoringClauses(plan, reader, fields, scoring);
  const required = plan.required();
  if (required === undefined) return any(should);
  return { bool: { should, minimum_should_match: 0, filter: conditionQuery(required, fields) } };
}

async function scoringClauses(
  plan: QueryPlan,
  reader: Reader,
  fields: readonly Field[],
  scoring: Scoring,
): Promise<object[]> {
  const terms = termParts(plan, scoring);
  const expansions = plan.expansions.map((expansion) => expansionPart(expansion, fields));
  const rewardsAllWords = scoring.hasBonuses && rewardedUnits(plan).length > 0;
  const titled = scoring.hasBonuses ? await titlesFound(plan, reader) : undefined;
  // The server knows the idf of a term. It must be asked only for what is given a constant score.
  const measured = rewardsAllWords || titled ? [...expansions, ...terms] : expansions;
  const idfs = await idfsOf(measured, reader, scoring);
  const most = scoring.inDocument(Infinity);
  const gains = new Map(measured.map(({ source, weight }, i) => [source, weight * idfs[i] * most]));
  return [
    ...terms.map(({ query, weight }) => scoring.clause(query, weight)),
    ...plan.expansions.map((expansion, i) => expansionClause(expansion, idfs[i], fields, scoring)),
    ...rewardsAllWords ? [allWordsBonus(plan, gains, fields)] : [],
    ...titled ? [titleBonus(titled, gains)] : [],
  ];
}

/** The query for titles, unless it finds none. */
async function titlesFound(plan: QueryPlan, reader: Reader): Promise<object | undefined> {
  const query = titleQuery(plan);
  return query && await reader.count(query) > 0 ? query : undefined;
}

/** It is 0 for a part that no document has. */
async function idfsOf(parts: readonly Part[], reader: Reader, scoring: Scoring): Promise<number[]> {
  if (parts.length === 0) return [];
  const queries = parts.map(({ query }) => query);
  const [documents, holders] = await Promise.all([reader.count(all([])), reader.countEach(queries)]);
  return holders.map((count) => count === 0 ? 0 : scoring.idf(count, documents));
}
