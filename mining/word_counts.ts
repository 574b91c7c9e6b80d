import { checkOptions, integerIn, LIMIT, listOf, show, STRING } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { sum } from "../internal/sum.ts";
import { finderAsWritten } from "./as_written.ts";
import { BY, type By, type Group, groupsOf } from "./grouping.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { type Holding, holdingOf, type Share, spreadOver } from "./spread.ts";
import { Study } from "./study/study.ts";

/** How much some documents use a word. */
export interface Usage {
  /** How often it occurs. */
  count: number;
  /** The number of documents that hold it. */
  documents: number;
  /** `documents` as a share of all that were counted, from 0 to 1. */
  share: number;
}

/** How much one group uses a word. */
export interface GroupUsage extends Usage {
  /** The group's name. */
  group: string;
  /** Its value for each property of `by`. */
  values: readonly string[];
  /** The number of its documents. */
  size: number;
}

/** A word or a phrase, and how much it is used. */
export interface WordCount extends Usage {
  /** As the documents write it, or as `only` does. */
  word: string;
  /** With the option `by`, an entry for every group: periods in order of time, and other groups largest first. */
  groups?: GroupUsage[];
}

/** Options of {@linkcode wordCounts}. */
export interface WordCountOptions extends MiningOptions {
  /** The most words to give, or `Infinity`. Default: 100, or all of `only`. */
  readonly limit?: number;
  /** Leave out words in fewer documents. Default: 1. */
  readonly minDocuments?: number;
  /** Count only these, in this order. Several words that are no phrase of the corpus are counted as they are written. */
  readonly only?: readonly string[];
  /** Also count in each of these groups. */
  readonly by?: By;
}

const RULES = { ...MINING_RULES, limit: LIMIT, minDocuments: integerIn(1), only: listOf(STRING), by: BY };
/** The most words times groups. It is several times what a spreadsheet holds. */
const MOST_ENTRIES = 5_000_000;

/**
 * The words and phrases of a corpus, most often used first.
 *
 * ```ts
 * import { createPipeline, wordCounts } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([{ id: 1, text: "房间不干净" }, { id: 2, text: "房间很干净" }]);
 * wordCounts(pipeline)[0]; // { word: "房间", count: 2, documents: 2, share: 1 }
 * ```
 */
export function wordCounts(pipeline: Pipeline, options: WordCountOptions = {}): WordCount[] {
  checkOptions("count words", options, RULES);
  const study = Study.of(pipeline, options);
  const groups = options.by === undefined ? undefined : groupsOf(study.corpus, study.documents, options.by);
  const chosen = options.only?.slice(0, options.limit) ?? commonest(study, options);
  if (chosen.length * (groups?.length ?? 0) > MOST_ENTRIES) {
    throw new RangeError(`Cannot count ${chosen.length} words in each of ${groups!.length} groups: lower the limit`);
  }
  const spreadOf = groups && spreadOver(study, groups.map(({ members }) => members));
  return chosen.map((word) => {
    const isTyped = typeof word === "string";
    const holding = isTyped ? holdingOfTyped(study, word.trim()) : holdingOf(study, word);
    const documents = holding.rows.length;
    return {
      word: isTyped ? word : study.spell(word),
      count: sum(holding.counts),
      documents,
      share: documents / (study.documents.length || 1),
      ...groups && { groups: usageIn(groups, spreadOf!(holding)) },
    };
  });
}

/** A single word that is never counted has no rows: it is a stop word, or is only ever denied. */
function holdingOfTyped(study: Study, typed: string): Holding {
  const word = study.find(typed);
  if (word !== undefined) return holdingOf(study, word);
  const { corpus, documents, reading } = study;
  if (!reading.isSeveralWords(typed)) return { rows: [], counts: [] };
  if (!corpus.storesText) {
    throw new TypeError(`Cannot count ${show(typed)}: it is several words, and this index stores no text`);
  }
  const find = finderAsWritten(study, typed);
  const counts = documents.map((document) => corpus.textsOf(document).flatMap(find).length);
  return { rows: [...counts.keys()].filter((row) => counts[row] > 0), counts: counts.filter((count) => count > 0) };
}

/** How often each word occurs. */
function totalsOf({ counts: { indices, values }, size }: Study): Float64Array {
  const totals = new Float64Array(size);
  for (let p = 0; p < indices.length; p++) totals[indices[p]] += values[p];
  return totals;
}

function commonest(study: Study, { limit = 100, minDocuments = 1 }: WordCountOptions): number[] {
  const totals = study.derived(totalsOf);
  const words = [...totals.keys()].filter((word) => study.documentCounts[word] >= minDocuments);
  return words.sort((a, b) => totals[b] - totals[a]).slice(0, limit);
}

function usageIn(groups: readonly Group[], shares: readonly Share[]): GroupUsage[] {
  const byGroup = new Map(shares.map((share) => [share.group, share]));
  return groups.map(({ name, values, members: { length: size } }, group) => {
    const { count = 0, documents = 0 } = byGroup.get(group) ?? {};
    return { group: name, values, size, count, documents, share: documents / size };
  });
}
