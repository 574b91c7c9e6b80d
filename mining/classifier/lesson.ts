// What training and cross-validation both begin with.
import { checkValue, STRING } from "../../core/options.ts";
import { Corpus } from "../../engine/corpus.ts";
import { checkProperty } from "../../engine/metadata.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { type Examples, readExamples } from "./examples.ts";
import { readColumns, type TermColumns } from "./term_columns.ts";

/** The labelled documents, and their terms. */
export interface Lesson {
  readonly corpus: Corpus;
  readonly examples: Examples;
  readonly columns: TermColumns;
}

/** `action` completes "Cannot …". */
export function readLesson(pipeline: Pipeline, property: string, action: string): Lesson {
  checkValue(action, "the property", property, STRING);
  const corpus = Corpus.of(pipeline);
  checkProperty(`${action} on`, property, pipeline.configuration.fields.map(({ name }) => name));
  const examples = readExamples(corpus, property, action);
  const columns = readColumns(corpus, examples);
  if (columns.keys.length === 0) throw new RangeError(`Cannot ${action}: the labelled documents have no words`);
  return { corpus, examples, columns };
}
