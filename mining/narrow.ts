// The shared options for methods that read characters and pairs as well as words. Their texts are rewritten.
import { Corpus } from "../engine/corpus.ts";
import type { Document } from "../engine/document.ts";
import { Pipeline } from "../engine/pipeline.ts";
import { choosesWords, isNarrowed, keyOfOptions, type MiningOptions } from "./options.ts";
import { blank, maskOf } from "./study/masks.ts";
import { TextReader } from "./study/text_reader.ts";
import { DENIAL, UNWANTED } from "./study/vocabulary.ts";

function lastNarrowed(): { key?: string; pipeline?: Pipeline } {
  return {};
}

/** A pipeline of the documents that pass the filter, with their texts cleaned. Without options it is the same one. */
export function narrow(pipeline: Pipeline, options: MiningOptions): Pipeline {
  if (!isNarrowed(options)) return pipeline;
  const corpus = Corpus.of(pipeline);
  if (!corpus.storesText) {
    throw new TypeError(
      "Cannot narrow the documents or their words: that needs the text, which this index does not store",
    );
  }
  const last = corpus.derived(lastNarrowed);
  const key = keyOfOptions(options);
  if (last.key !== key) {
    last.pipeline = new Pipeline(pipeline.configuration).add(cleanedDocuments(pipeline, options));
    last.key = key;
  }
  return last.pipeline!;
}

function* cleanedDocuments(pipeline: Pipeline, options: MiningOptions): Generator<Document> {
  const corpus = Corpus.of(pipeline);
  const clean = textCleaner(pipeline, options);
  const names = pipeline.fields;
  for (const document of corpus.documents(options.filter)) {
    const texts = corpus.textsOf(document).map((text, field) => [names[field], clean(text)]);
    yield { ...pipeline.get(corpus.idOf(document)), ...Object.fromEntries(texts) };
  }
}

/** Blanks boilerplate and unwanted words, and writes each synonym as its group's first word. A denial always stays. */
export function textCleaner(pipeline: Pipeline, options: MiningOptions): (text: string) => string {
  const mask = maskOf(options.ignore);
  if (!choosesWords(options)) return mask;
  const reader = new TextReader(Corpus.of(pipeline), options);
  return (text) => rewriteWords(mask(text), reader);
}

function rewriteWords(text: string, reader: TextReader): string {
  const { vocabulary, synonyms } = reader;
  const running = reader.create(true);
  reader.readUnmasked(text, running);
  let rewritten = "";
  let done = 0;
  for (let at = 0; at < running.size; at++) {
    const term = running.terms[at];
    if (term < 0 || vocabulary.has(term, DENIAL) || running.starts![at] < done) continue;
    const start = running.starts![at];
    const end = running.ends![at];
    const isDropped = vocabulary.has(term, UNWANTED) || running.mismatches?.[at] === 1;
    const written = isDropped ? blank(text.slice(start, end)) : synonyms.spellings.get(term);
    if (written === undefined) continue;
    rewritten += text.slice(done, start) + written;
    done = end;
  }
  return rewritten + text.slice(done);
}
