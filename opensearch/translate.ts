// From a query plan to OpenSearch's query objects. No text is ever given to one of its parsers.
import type { Field } from "../engine/document.ts";
import type { PropertyTest } from "../engine/filter.ts";
import type { Interval } from "../engine/intervals.ts";
import { checkPhrase, type Condition, type Pattern, type QueryPlan, type TextCondition } from "../engine/query/plan.ts";
import { keyOf, WORD } from "../text/term.ts";
import { extraField, propertyToken, SCORED, sequenceField, tokenOf, VALUES, valueToken } from "./encoding.ts";
import type { Scoring } from "./scoring.ts";

const any = (should: object[]) =>
  should.length === 0 ? { match_none: {} } : { bool: { should, minimum_should_match: 1 } };
const all = (filter: object[]) => ({ bool: { filter } });
const none = (query: object) => ({ bool: { must_not: query } });

/** Without a plan, it matches every document that passes the tests. */
export function translate(
  plan: QueryPlan | undefined,
  tests: readonly PropertyTest[],
  fields: readonly Field[],
  scoring: Scoring,
): object {
  const filter = tests.map(testQuery);
  if (plan === undefined) return all(filter);
  const should = Array.from(
    plan.counts,
    ([key, count]) => scoring.clause({ term: { [SCORED]: tokenOf(key) } }, count, plan.boosts.get(key)!),
  );
  for (const pattern of plan.patterns) {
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
  return {
    [type]: {
      [field]: type === "prefix" ? { value, rewrite } : { value, rewrite, fuzziness: distance, prefix_length: 1 },
    },
  };
}

function testQuery({ property, values, intervals }: PropertyTest): object {
  const tokens = values.flatMap((value) => value === null ? [] : valueToken(property, value));
  const lacking = values.includes(null) ? [none({ term: { [VALUES]: propertyToken(property) } })] : [];
  const ranges = intervals.map((interval) => intervalQuery(property, interval));
  return any([{ terms: { [VALUES]: tokens } }, ...lacking, ...ranges]);
}

/** An open end stops where the tokens of the interval's type do. */
function intervalQuery(property: string, { type, from, to }: Interval): object {
  const first = propertyToken(property) + type[0];
  const past = propertyToken(property) + String.fromCharCode(type.charCodeAt(0) + 1);
  const range = {
    [from?.isIncluded === false ? "gt" : "gte"]: from ? valueToken(property, from.value) : first,
    [to?.isIncluded ? "lte" : "lt"]: to ? valueToken(property, to.value) : past,
  };
  return { range: { [VALUES]: range } };
}
