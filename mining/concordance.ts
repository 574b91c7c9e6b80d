import { checkOptions, checkValue, integerIn, LIMIT, STRING } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { finderAsWritten, type Span } from "./as_written.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { Study } from "./study/study.ts";

/** One occurrence of a word, in its context. */
export interface ConcordanceLine {
  /** The document's id. */
  id: string;
  /** The text before it. */
  before: string;
  /** The occurrence, as it is written there. */
  match: string;
  /** The text after it. */
  after: string;
}

/** Options of {@linkcode concordance}. */
export interface ConcordanceOptions extends MiningOptions {
  /** The most lines to give. Default: all. */
  readonly limit?: number;
  /** The most characters on each side. Default: 20 around Chinese, and otherwise 40. */
  readonly width?: number;
}

const ACTION = "make a concordance";
const RULES = { ...MINING_RULES, limit: LIMIT, width: integerIn(0) };

/**
 * Each occurrence of a word or phrase in its context, in the order of the documents. For a word that `wordCounts` has,
 * these are the occurrences that it counts. Any other text is looked for as it is written.
 *
 * ```ts
 * import { concordance, createPipeline } from "@wenmai/wenmai";
 *
 * concordance(createPipeline().add({ id: 1, text: "房间的隔音很差" }), "隔音");
 * // [{ id: "1", before: "房间的", match: "隔音", after: "很差" }]
 * ```
 */
export function concordance(pipeline: Pipeline, word: string, options: ConcordanceOptions = {}): ConcordanceLine[] {
  checkValue(ACTION, "the word", word, STRING);
  checkOptions(ACTION, options, RULES);
  const study = Study.of(pipeline, options);
  if (!study.corpus.storesText) throw new TypeError(`Cannot ${ACTION}: this index stores no text`);
  const { limit = Infinity, width = /\p{Ideographic}/u.test(word) ? 20 : 40 } = options;
  const { rows, find } = finderOf(study, word.trim());
  const lines: ConcordanceLine[] = [];
  for (const row of rows) {
    if (lines.length >= limit) break;
    study.corpus.textsOf(study.documents[row]).forEach((text, field) => {
      for (const span of find(text, field)) lines.push({ id: study.idOf(row), ...inContext(text, span, width) });
    });
  }
  return lines.slice(0, limit);
}

/** The rows to look in, and how to look in a text. */
function finderOf(study: Study, typed: string): { rows: Iterable<number>; find(text: string, field: number): Span[] } {
  const word = study.find(typed);
  if (word !== undefined) {
    const term = study.termOf(word);
    const find = (text: string, field: number) => study.reading.mentionsIn(text, field).filter((m) => m.term === term);
    return { rows: study.rowsWith(word), find };
  }
  return { rows: typed === "" ? [] : study.documents.keys(), find: finderAsWritten(study, typed) };
}

function inContext(text: string, { start, end }: Span, width: number): Omit<ConcordanceLine, "id"> {
  // A cut may leave half of a character at the far end.
  const before = text.slice(Math.max(0, start - width), start).replace(/^[\udc00-\udfff]/, "");
  const after = text.slice(end, end + width).replace(/[\ud800-\udbff]$/, "");
  return { before: onOneLine(before), match: onOneLine(text.slice(start, end)), after: onOneLine(after) };
}

function onOneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
