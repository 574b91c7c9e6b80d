// What training and cross-validation both begin with.
import { checkValue, STRING } from "../../core/options.ts";
import { Corpus } from "../../engine/corpus.ts";
import { checkProperty } from "../../engine/metadata.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { narrow } from "../narrow.ts";
import type { MiningOptions } from "../options.ts";
import { cleaningOf } from "./cleaning.ts";
import { type Examples, readExamples } from "./examples.ts";
import { readColumns, type TermColumns } from "./term_columns.ts";

/** The labelled documents, and their terms. */
export interface Lesson {
  readonly corpus: Corpus;
  readonly examples: Examples;
  readonly columns: TermColumns;
}

/** `action` completes "Cannot …". */
export function readLesson(pipeline: Pipeline, property: string, options: MiningOptions, action: string): Lesson {
  checkValue(action, "the property", property, STRING);
  // A filter alone needs no rewritten texts, and so no stored ones.
  const isRewritten = cleaningOf(options) !== undefined;
  const corpus = Corpus.of(isRewritten ? narrow(pipeline, options) : pipeline);
  checkProperty(`${action} on`, property, pipeline.configuration.fields.map(({ name }) => name));
  const examples = readExamples(corpus, corpus.documents(isRewritten ? undefined : options.filter), property, action);
  const columns = readColumns(corpus, examples);
  if (columns.keys.length === 0) throw new RangeError(`Cannot ${action}: the labelled documents have no words`);
  return { corpus, examples, columns };
}
