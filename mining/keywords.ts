import type { DocumentStatistics } from "../core/model.ts";
import { checkOptions, checkValue, isRecord, LIMIT, rule } from "../core/options.ts";
import { wordModelOf } from "../engine/corpus.ts";
import { checkId } from "../engine/document.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { isReadable } from "./labels.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { withoutFirstCapital } from "./spellings.ts";
import type { CountTable } from "./study/count_table.ts";
import { Study } from "./study/study.ts";
import { ONE_CHARACTER } from "./study/vocabulary.ts";
import { statisticsOf } from "./study/weights.ts";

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
export interface KeywordOptions extends MiningOptions {
  /** The most words to give, or `Infinity`. Default: 10. */
  readonly limit?: number;
}

/** A text or a document, as far as its keywords need it. */
interface Source {
  readonly counts: CountTable;
  readonly size: DocumentStatistics;
  spell(term: number): string;
}

const ACTION = "find keywords";
const SOURCE = rule("a text or { id }", (x) => typeof x === "string" || isRecord(x));
export const KEYWORD_RULES = { ...MINING_RULES, limit: LIMIT };

/**
 * The heaviest words and phrases of a text, or of the document `{ id }`, under the pipeline's model and corpus.
 *
 * ```ts
 * import { createPipeline, keywords } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([{ id: 1, text: "房间不干净" }, { id: 2, text: "房间很大" }]);
 * keywords(pipeline, { id: 1 }).map(({ word }) => word); // 不干净, 房间
 * ```
 */
export function keywords(
  pipeline: Pipeline,
  source: string | { readonly id: string | number },
  options: KeywordOptions = {},
): Keyword[] {
  checkValue(ACTION, "the source", source, SOURCE);
  checkOptions(ACTION, options, KEYWORD_RULES);
  const study = Study.of(pipeline, options);
  const { corpus, reading: { vocabulary } } = study;
  const { counts, size, spell } = typeof source === "string" ? readText(study, source) : readDocument(study, source.id);
  const documents = options.filter === undefined ? pipeline.size : study.documents.length;
  const weigher = corpus.weigher(wordModelOf(pipeline), documents, size.length);
  const found = Array.from(counts.indices, (term, p) => {
    const weight = weigher.weigh(statisticsOf(study, term), counts.weighted[p], size);
    // One Chinese character seldom names a subject.
    return { term, count: counts.values[p], weight: vocabulary.has(term, ONE_CHARACTER) ? weight / 2 : weight };
  });
  return found
    .filter(({ term }) => isReadable(vocabulary.textOf(term)))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, options.limit ?? 10)
    .map(({ term, weight, count }) => ({ word: spell(term), weight, count }));
}

function readText({ corpus, reading }: Study, text: string): Source {
  const { vocabulary } = reading;
  const size = corpus.wordsOf(text);
  const written = corpus.spellingsIn(text);
  function spell(term: number): string {
    const phrase = vocabulary.phrases.get(term);
    const own = written.get(vocabulary.keyOf(term));
    if (own === undefined && phrase !== undefined) return vocabulary.join(phrase, spell);
    return reading.spellingOfHead(term) ?? withoutFirstCapital(own ?? vocabulary.textOf(term));
  }
  return { counts: reading.countText(text), size, spell };
}

function readDocument(study: Study, id: string | number): Source {
  const document = study.corpus.numberOf(checkId(ACTION, id), ACTION);
  return {
    counts: study.reading.countDocument(document),
    size: study.corpus.sizeOf(document),
    spell: (term) => study.spellTerm(term),
  };
}
