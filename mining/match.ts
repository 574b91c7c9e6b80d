import { checkOptions, checkValue, isRecord, LIMIT, numberIn, rule } from "../core/options.ts";
import { Corpus } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { groupBy } from "../internal/group_by.ts";
import { NearestTexts } from "./match/nearest.ts";
import { plainForm } from "./match/pieces.ts";
import { textCleaner } from "./narrow.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";

/** A row to find matches for. A bare text has its place in the list, from 1, as its id. */
export type RowToMatch = string | { readonly id: string | number; readonly text: string };

/** A document that is near to a row. */
export interface Match {
  /** The document's id. */
  id: string;
  /** From 0 to 1. It is 1 only for the same text, apart from case, width, traditional forms and the amount of space. */
  score: number;
}

/** What {@linkcode match} found for one row. */
export interface MatchedRow {
  /** The row's id. */
  id: string;
  /** The nearest documents, best first; of equals, the one added first. It is empty if none is near. */
  matches: Match[];
}

/** Options of {@linkcode match}. `filter` chooses among the documents; the other shared options clean both lists. */
export interface RowMatchOptions extends MiningOptions {
  /** The most matches for each row. Default: 1. */
  readonly limit?: number;
  /** The least score of a match, from 0 to 1. Default: 0.25. */
  readonly minScore?: number;
}

interface Row {
  readonly id: string;
  readonly text: string;
}

const ACTION = "match rows";
/** The most that different texts score, so that not even a rounded score says that they are the same. */
const NEARLY_SAME = 0.99;
/** The steps from a piece to a document that all rows share, and the least that each row gets. */
const TOTAL_EFFORT = 200_000_000;
const LEAST_EFFORT = 2000;

const LIST = rule("a list or a pipeline", (rows) => typeof rows === "object" && Symbol.iterator in Object(rows));
const ROW = rule("a text, or an object with an id and a text", (row) => {
  if (!isRecord(row)) return typeof row === "string";
  return typeof row.text === "string" && (typeof row.id === "string" || Number.isFinite(row.id));
});

/**
 * For each row, in order, the nearest documents of a pipeline. It compares the stored texts by their characters and
 * parts of words, whatever the pipeline's model, so it bears typos, shortened names and another order of words.
 *
 * ```ts
 * import { createPipeline, match } from "@wenmai/wenmai";
 *
 * const firms = createPipeline().add([{ id: "a", text: "青山茶叶有限公司" }, { id: "b", text: "Harbour Lights Ltd" }]);
 * match(firms, ["harbor lights", "青山茶业公司"]); // [{ id: "1", matches: [{ id: "b", score: … }] }, …]
 * ```
 */
export function match(
  pipeline: Pipeline,
  rows: Iterable<RowToMatch> | Pipeline,
  options: RowMatchOptions = {},
): MatchedRow[] {
  checkOptions(ACTION, options, { ...MINING_RULES, limit: LIMIT, minScore: numberIn(0, 1) });
  const { limit = 1, minScore = 0.25 } = options;
  const wanted = isPipeline(rows) ? rowsOfPipeline(rows) : rowsOfList(rows);
  const documents = rowsOfPipeline(pipeline, options.filter);
  const clean = textCleaner(pipeline, options);
  const texts = documents.map(({ text }) => plainForm(clean(text)));
  const withText = groupBy([...texts.keys()], (document) => texts[document]);
  const nearest = new NearestTexts(texts);
  const effort = Math.max(LEAST_EFFORT, Math.ceil(TOTAL_EFFORT / wanted.length));

  function matchesOf(plain: string): Match[] {
    if (plain === "") return [];
    const same = (withText.get(plain) ?? []).slice(0, limit);
    const matches = same.map((document) => ({ id: documents[document].id, score: 1 }));
    if (matches.length === limit || minScore > NEARLY_SAME) return matches;
    for (const { item: document, merit } of nearest.find(plain, limit, minScore, effort)) {
      if (texts[document] !== plain) matches.push({ id: documents[document].id, score: Math.min(merit, NEARLY_SAME) });
    }
    return matches.slice(0, limit);
  }

  return wanted.map(({ id, text }) => ({ id, matches: matchesOf(plainForm(clean(text))) }));
}

function isPipeline(rows: unknown): rows is Pipeline {
  return isRecord(rows) && typeof rows.search === "function";
}

function rowsOfPipeline(pipeline: Pipeline, filter?: MiningOptions["filter"]): Row[] {
  const corpus = Corpus.of(pipeline);
  if (!corpus.fields.some(({ stored }) => stored)) throw new TypeError(`Cannot ${ACTION}: the text is not stored`);
  return corpus.documents(filter).map((document) => ({
    id: corpus.idOf(document),
    text: corpus.textsOf(document).join("\n"),
  }));
}

function rowsOfList(rows: Iterable<RowToMatch>): Row[] {
  checkValue(ACTION, "the rows", rows, LIST);
  return Array.from(rows, (row, i) => {
    checkValue(ACTION, `row ${i + 1}`, row, ROW);
    return typeof row === "string" ? { id: String(i + 1), text: row } : { id: String(row.id), text: row.text };
  });
}
