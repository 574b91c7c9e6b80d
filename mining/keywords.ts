import { spell, withoutFirstCapital } from "./spellings.ts";
import type { DocumentStatistics } from "../core/model.ts";
import { checkOptions, checkValue, isRecord, LIMIT, rule } from "../core/options.ts";
import { checkId } from "../engine/document.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import type { TermKey } from "../text/term.ts";
import { Corpus, wordModelOf } from "../engine/corpus.ts";
import { addWords, withoutAddresses, type WordCounts, wordsOfDocument } from "./document_words.ts";
import { isOneCharacter, isReadable } from "./labels.ts";

/** A word and how strongly it marks a text. */
export interface Keyword {
  /** The word, as the documents write it. */
  word: string;
  /** Higher is stronger. */
  weight: number;
  /** How often it occurs in the text. */
  count: number;
}

/** Options of {@linkcode keywords} and {@linkcode groupKeywords}. */
export interface KeywordOptions {
  /** The most words to give, or `Infinity`. Default: 10. */
  readonly limit?: number;
}

/** A text or a document, as far as its keywords need it. */
interface Source {
  readonly words: WordCounts;
  readonly size: DocumentStatistics;
  written(key: TermKey): string;
}

const ACTION = "find keywords";
const SOURCE = rule("a text or { id }", (x) => typeof x === "string" || isRecord(x));

/**
 * The heaviest words of a text, or of the document `{ id }`, under the pipeline's model and corpus. URLs and e-mail
 * addresses give none.
 */
export function keywords(
  pipeline: Pipeline,
  source: string | { readonly id: string | number },
  options: KeywordOptions = {},
): Keyword[] {
  checkValue(ACTION, "the source", source, SOURCE);
  checkOptions(ACTION, options, { limit: LIMIT });
  const corpus = Corpus.of(pipeline);
  const { words, size, written } = typeof source === "string"
    ? readText(corpus, source)
    : readDocument(corpus, source.id);
  const weigh = corpus.weigher(wordModelOf(pipeline), size.length);
  const found = [];
  for (const [key, { count, weighted }] of words) {
    if (!isReadable(key)) continue;
    const weight = weigh(key, weighted, size);
    // One Chinese character seldom names a subject.
    found.push({ key, count, weight: isOneCharacter(key) ? weight / 2 : weight });
  }
  found.sort((a, b) => b.weight - a.weight);
  return found.slice(0, options.limit ?? 10).map(({ key, weight, count }) => ({ word: written(key), weight, count }));
}

function readText(corpus: Corpus, text: string): Source {
  const bag = corpus.wordsOf(text);
  const words: WordCounts = new Map();
  addWords(words, withoutAddresses(corpus, text, bag.counts), 1);
  const written = corpus.spellingsIn(text);
  return { words, size: bag, written: (key) => withoutFirstCapital(written.get(key)!) };
}

function readDocument(corpus: Corpus, id: string | number): Source {
  const document = corpus.numberOf(checkId(ACTION, id), ACTION);
  return {
    words: wordsOfDocument(corpus, document),
    size: corpus.sizeOf(document),
    written: (key) => spell(corpus, key),
  };
}
