// From a query plan to OpenSearch's query objects. No text is ever given to one of its parsers.
import type { Field } from "../engine/document.ts";
import type { Clause } from "../engine/search/filter.ts";
import { checkPhrase, type Condition, type Pattern, type TextCondition } from "../engine/search/query/conditions.ts";
import type { QueryPlan } from "../engine/search/query/plan.ts";
import { keyOf, WORD } from "../text/term.ts";
import { all, any, none } from "./boolean.ts";
import { clauseQuery } from "./filters.ts";
import { extraField, SCORED, sequenceField } from "./layout.ts";
import type { Scoring } from "./scoring.ts";
import { tokenOf } from "./tokens.ts";

/** Without a plan, it matches every document that passes the tests. */
export function translate(
  plan: QueryPlan | undefined,
  tests: readonly Clause[],
  fields: readonly Field[],
  scoring: Scoring,
): object {
  const filter = tests.map(clauseQuery);
  if (plan === undefined) return all(filter);
  const should = Array.from(
    plan.counts,
    ([key, count]) => scoring.clause({ term: { [SCORED]: tokenOf(key) } }, count, plan.boosts.get(key)!),
  );
  for (const pattern of plan.expansions.flatMap(({ patterns }) => patterns)) {
    should.push(scoring.clause(patternQuery(pattern, SCORED, WORD, "top_terms_64"), 1, 1));
  }
  if (plan.condition === undefined) return { bool: { must: any(should), filter } };
  return { bool: { should, minimum_should_match: 0, filter: [...filter, conditionQuery(plan.condition, fields)] } };
}

function conditionQuery(condition: Condition, fields: readonly Field[]): object {
  if (condition.type === "not") return none(conditionQuery(condition.child, fields));
  if ("children" in condition) {
    return (condition.type === "and" ? all : any)(condition.children.map((child) => conditionQuery(child, fields)));
  }
  const numbers = condition.field === undefined ? fields.map((_, f) => f) : [condition.field];
  const names = numbers.flatMap((f) => [sequenceField(f), extraField(f)]);
  if (condition.type === "text") {
    return textQuery(condition, numbers, condition.field === undefined ? [SCORED] : names, fields);
  }
  return any(
    names.flatMap((name) => condition.kinds.map((kind) => patternQuery(condition, name, kind, "constant_score"))),
  );
}

function textQuery(condition: TextCondition, numbers: number[], names: string[], fields: readonly Field[]): object {
  const terms = condition.keys.map((key) => any(names.map((name) => ({ term: { [name]: tokenOf(key) } }))));
  if (!checkPhrase(condition, fields)) return all(terms);
  const phrase = condition.sequence.map(tokenOf).join(" ");
  return all([...terms, any(numbers.map((f) => ({ match_phrase: { [sequenceField(f)]: phrase } })))]);
}

function patternQuery({ type, text, distance }: Pattern, field: string, kind: number, rewrite: string): object {
  const value = tokenOf(keyOf(kind, text));
  // The first character of a token is its kind, which must not be edited.
  const edits = type === "fuzzy" ? { fuzziness: distance, prefix_length: 1 } : {};
  return { [type]: { [field]: { value, rewrite, ...edits } } };
}
