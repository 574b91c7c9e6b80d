import type { DocumentStatistics } from "../core/model.ts";
import { checkOptions, checkValue, isRecord, LIMIT, rule } from "../core/options.ts";
import { Corpus, type Weigher, wordModelOf } from "../engine/corpus.ts";
import { checkId } from "../engine/document.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { isReadable } from "./labels.ts";
import { isNarrowed, MINING_RULES, type MiningOptions } from "./options.ts";
import { withoutFirstCapital } from "./spellings.ts";
import type { TermCounts } from "./study/count_table.ts";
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

type KeywordSource = Parameters<typeof keywords>[1];

/** A text or a document, as far as its keywords need it. */
interface Source {
  readonly counts: TermCounts;
  readonly size: DocumentStatistics;
  spell(term: number): string;
}

/** In terms, as the index counts them: about 15 MB of Chinese, and a quarter of that. */
const LARGE_CORPUS = 12_000_000;
const SAMPLE = 3_000_000;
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
  return keywordFinder(pipeline, options)(source);
}

/** The same for many sources: the options, which may hold long lists, are read once. It is good until the next edit. */
export function keywordFinder(pipeline: Pipeline, options: KeywordOptions): (source: KeywordSource) => Keyword[] {
  checkOptions(ACTION, options, KEYWORD_RULES);
  const study = studyFor(pipeline, options);
  const model = wordModelOf(pipeline);
  const documents = options.filter === undefined ? pipeline.size : study.documents.length;
  return (source) => {
    const read = typeof source === "string" ? readText(study, source) : readDocument(study, source.id);
    const weigher = study.corpus.weigher(model, documents, read.size.length);
    return heaviest(study, read, weigher, options.limit ?? 10);
  };
}

/** The keywords of one text should not wait until all of a large corpus is read. There a sample shows its phrases. */
function studyFor(pipeline: Pipeline, options: KeywordOptions): Study {
  const corpus = Corpus.of(pipeline);
  const maySample = corpus.storesText && options.phrases === undefined && !isNarrowed(options);
  return maySample && termsIn(corpus) > LARGE_CORPUS ? corpus.derived(sampleOf) : Study.of(pipeline, options);
}

function sampleOf(corpus: Corpus): Study {
  return Study.ofSample(corpus, Math.ceil(termsIn(corpus) / SAMPLE));
}

function termsIn({ statistics }: Corpus): number {
  return statistics.documents * statistics.averageLength;
}

function heaviest(study: Study, { counts, size, spell }: Source, weigher: Weigher, limit: number): Keyword[] {
  const { vocabulary } = study.reading;
  const weighed = Array.from(counts.indices).map((term, p) => {
    const weight = weigher.weigh(statisticsOf(study, term), counts.weighted[p], size);
    // One Chinese character seldom names a subject.
    return { term, count: counts.values[p], weight: vocabulary.has(term, ONE_CHARACTER) ? weight / 2 : weight };
  });
  const found: Keyword[] = [];
  for (const { term, weight, count } of weighed.sort((a, b) => b.weight - a.weight)) {
    if (found.length === limit) break;
    if (isReadable(vocabulary.textOf(term))) found.push({ word: spell(term), weight, count });
  }
  return found;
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
    counts: study.countDocument(document),
    size: study.corpus.sizeOf(document),
    spell: (term) => study.spellTerm(term),
  };
}
