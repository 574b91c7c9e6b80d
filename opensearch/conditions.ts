// From a condition to OpenSearch's query objects. No text is ever given to one of its parsers.
import type { Field } from "../engine/document.ts";
import { checkPhrase, type Condition, type Pattern, type TextCondition } from "../engine/search/query/conditions.ts";
import { keyOf, SPELLING, type TermKey } from "../text/term.ts";
import { all, any, none } from "./boolean.ts";
import { extraField, SCORED, sequenceField } from "./layout.ts";
import { tokenOf } from "./tokens.ts";

export function conditionQuery(condition: Condition, fields: readonly Field[]): object {
  if (condition.type === "not") return none(conditionQuery(condition.child, fields));
  if ("children" in condition) {
    const children = condition.children.map((child) => conditionQuery(child, fields));
    return condition.type === "and" ? all(children) : any(children);
  }
  if (condition.type === "text") return textQuery(condition, fields);
  return any(condition.kinds.flatMap((kind) => {
    const names = kind === SPELLING ? numbersOf(condition, fields).map(extraField) : namesOf(condition);
    return names.map((name) => patternQuery(condition, name, kind, "constant_score"));
  }));
}

export function termQuery(key: TermKey, name: string = SCORED): object {
  return { term: { [name]: tokenOf(key) } };
}

/** `rewrite` tells the server how to score the terms that it finds. */
export function patternQuery({ type, text, distance }: Pattern, name: string, kind: number, rewrite: string): object {
  const value = tokenOf(keyOf(kind, text));
  // The first character of a token is its kind, which must not be edited.
  const edits = type === "fuzzy" ? { fuzziness: distance, prefix_length: 1 } : {};
  return { [type]: { [name]: { value, rewrite, ...edits } } };
}

function textQuery(condition: TextCondition, fields: readonly Field[]): object {
  const terms = condition.keys.map((key) => any(namesOf(condition).map((name) => termQuery(key, name))));
  if (!checkPhrase(condition, fields)) return all(terms);
  const phrase = condition.sequence.map(tokenOf).join(" ");
  const phrases = numbersOf(condition, fields).map((field) => ({ match_phrase: { [sequenceField(field)]: phrase } }));
  return all([...terms, any(phrases)]);
}

/** The searched fields that a condition is about. */
function numbersOf({ field }: TextCondition | Pattern, fields: readonly Field[]): number[] {
  return field === undefined ? [...fields.keys()] : [field];
}

/** The server's fields that hold their terms, apart from spellings. */
function namesOf({ field }: TextCondition | Pattern): string[] {
  return field === undefined ? [SCORED] : [sequenceField(field), extraField(field)];
}
