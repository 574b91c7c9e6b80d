// The index that a page searches. It is made anew, so that it holds no other document, column or vector than is shown.
import {
  createPipeline,
  Dictionary,
  type Document,
  loadPipeline,
  type Pipeline,
  type PipelineOptions,
  type Segmenter,
} from "../../mod.ts";
import type { Study } from "../../mining/study/study.ts";
import bundledWords from "../../segmenters/dictionary/bundled_words.ts";
import type { Columns, Facts } from "../../web/report/data.ts";

const CHINESE = /\p{Ideographic}/u;

export function pageIndex(
  pipeline: Pipeline,
  study: Study,
  { ids, words }: Pick<Facts, "ids" | "words">,
): Pick<Facts, "searchCaveat"> & Pick<Columns, "index" | "dictionary"> {
  const { segmenter, terms, fields, synonyms, tokenFilters } = pipeline.configuration;
  const { storesText } = study.corpus;
  const documents = study.documents.map((_, row): Document & Record<string, unknown> => {
    const texts = storesText ? textOf(pipeline, study.idOf(row)) : wordsOf(pipeline, study, words, row);
    return { ...texts, id: ids[row] };
  });
  const isBuiltIn = canBeLoaded({ segmenter });
  const own = isBuiltIn ? segmenter : createPipeline().segmenter;
  const hasChinese = documents.some((document) => pipeline.fields.some((name) => CHINESE.test(String(document[name]))));
  const reduced = hasChinese ? undefined : withoutChinese(own);
  const page = createPipeline({
    segmenter: reduced ?? own,
    terms,
    fields: Object.fromEntries(fields.map(({ name, weight }) => [name, weight])),
    searchOnly: fields.filter(({ searchOnly }) => searchOnly).map(({ name }) => name),
    synonyms,
  });
  const pluginCaveat = isBuiltIn && tokenFilters.length === 0 ? undefined : "plugin";
  const needsDictionary = reduced === undefined && own.name !== "whitespace";
  return {
    index: page.add(documents).save(),
    dictionary: new TextEncoder().encode(needsDictionary ? JSON.stringify(bundledWords) : ""),
    searchCaveat: storesText ? pluginCaveat : "no text",
  };
}

/** A document's searched fields alone. */
function textOf(pipeline: Pipeline, id: string): Record<string, unknown> {
  const stored = pipeline.get(id)!;
  return Object.fromEntries(pipeline.fields.map((name) => [name, stored[name] ?? ""]));
}

/** Where the text is not stored, a document's words stand in for it. */
function wordsOf(
  { fields }: Pipeline,
  study: Study,
  words: readonly string[],
  row: number,
): Record<string, unknown> {
  const { offsets, indices } = study.counts;
  const own = Array.from(indices.subarray(offsets[row], offsets[row + 1]), (word) => words[word]);
  return { [fields.includes("text") ? "text" : fields[0]]: own.join(" · ") };
}

/** Whether the built-in registry, which is all that a page has, can make these plugins again. */
function canBeLoaded(options: PipelineOptions): boolean {
  try {
    loadPipeline(createPipeline(options).save());
    return true;
  } catch {
    return false;
  }
}

/** The same segmenter with only those of its words that text without Chinese can have. The others take megabytes. */
function withoutChinese(segmenter: Segmenter): PipelineOptions["segmenter"] {
  if (!("dictionary" in segmenter) || segmenter.name === "perceptron") return undefined;
  const entries = [...segmenter.dictionary as Dictionary].filter((entry) => !CHINESE.test([entry].flat()[0] as string));
  return { name: segmenter.name, options: { ...segmenter.options, dictionary: Dictionary.from(entries) } };
}
