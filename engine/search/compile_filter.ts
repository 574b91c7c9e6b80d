// A filter as a test of the local index's documents.
import type { IndexReader } from "../index/reader.ts";
import { checkFilter, type Clause, compileTest, type Filter } from "./filter.ts";

type Filtered = Pick<IndexReader, "fields" | "passing">;
type Passes = (document: number) => boolean;

/** Checks the filter. It gives nothing if there is nothing to test. */
export function compileFilter(filter: Filter | undefined, index: Filtered): Passes | undefined {
  if (filter === undefined) return undefined;
  const children = checkFilter(filter, index.fields.map(({ name }) => name));
  return children.length === 0 ? undefined : compile({ type: "and", children }, index);
}

function compile(clause: Clause, index: Filtered): Passes {
  if (clause.type === "test") return index.passing(clause.property, compileTest(clause));
  if (clause.type === "not") {
    const passes = compile(clause.child, index);
    return (document) => !passes(document);
  }
  const children = clause.children.map((child) => compile(child, index));
  if (children.length === 1) return children[0];
  return clause.type === "and" ? allOf(children) : anyOf(children);
}

function allOf(tests: readonly Passes[]): Passes {
  return (document) => {
    for (const passes of tests) {
      if (!passes(document)) return false;
    }
    return true;
  };
}

function anyOf(tests: readonly Passes[]): Passes {
  return (document) => {
    for (const passes of tests) {
      if (passes(document)) return true;
    }
    return false;
  };
}
