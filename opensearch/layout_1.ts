// An index of layout 1 has no tokens for nested metadata or for the numbers in text. This makes up for that, or refuses.
import { show } from "../core/options.ts";
import { type Clause, compileTest, type PropertyTest } from "../engine/search/filter.ts";
import { hasProperty } from "./filters.ts";
import { VALUES } from "./layout.ts";
import { type Reader, WINDOW } from "./reader.ts";
import { LETTERS, propertyToken, valueOfToken } from "./tokens.ts";

const ADVICE = "this index has layout 1; add the documents to a new index";

/** Refuses a name with a dot, unless documents have that very name. */
export async function checkNotNested(reader: Reader, action: string, property: string): Promise<void> {
  if (!property.includes(".")) return;
  if (await reader.count(hasProperty(property)) > 0) return;
  throw new TypeError(`Cannot ${action} ${show(property)}: nested metadata is not indexed, since ${ADVICE}`);
}

/** Clauses that pass the documents which these would pass in a newer layout. */
export async function fitToLayout1(reader: Reader, clauses: readonly Clause[]): Promise<Clause[]> {
  const fitted: Clause[] = [];
  // One at a time, since a long `$or` would flood the server.
  for (const clause of clauses) fitted.push(await fitClause(reader, clause));
  return fitted;
}

async function fitClause(reader: Reader, clause: Clause): Promise<Clause> {
  if (clause.type === "not") return { ...clause, child: await fitClause(reader, clause.child) };
  if (clause.type !== "test") return { ...clause, children: await fitToLayout1(reader, clause.children) };
  await checkNotNested(reader, "filter on", clause.property);
  return await withDecimalText(reader, clause);
}

/** The test with all decimal text that passes its ranges listed among its values. */
async function withDecimalText(reader: Reader, test: PropertyTest): Promise<PropertyTest> {
  const { property, values, intervals } = test;
  if (!intervals.some(({ type }) => type === "number")) return test;
  const pattern = `${propertyToken(property)}${LETTERS.string}-?[0-9]+[.eE][-+0-9eE]+`;
  // Few documents match as a rule, and "map" spares the server from numbering all tokens of the index.
  const aggregation = { field: VALUES, include: pattern, execution_hint: "map" };
  const [tally] = await reader.tally({ regexp: { [VALUES]: pattern } }, [aggregation]);
  if (tally.sum_other_doc_count > 0) {
    throw new RangeError(`Cannot filter on ${show(property)}: over ${WINDOW} of its numbers are text, and ${ADVICE}`);
  }
  const passes = compileTest({ ...test, values: [], prefixes: [] });
  const texts = tally.buckets.flatMap(({ key }) => valueOfToken(property, key) ?? []);
  return { ...test, values: [...values, ...texts.filter((text) => passes([text]))] };
}
