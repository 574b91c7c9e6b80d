import { counted } from "../../internal/counted.ts";
import { STANDARD_INPUT } from "../../io/errors.ts";
import type { NewColumns } from "../../io/write/own_rows.ts";
import type { Cell } from "../../io/write/table.ts";
import { type Match, match, type MatchedRow, type Pipeline } from "../../mod.ts";
import { type MiningFlags, WORD_CHOICES } from "../mining/flags.ts";
import { mine, printWithHeader } from "../mining/mine.ts";
import { Inputs, type Source } from "../mining/way_in.ts";
import { isSavedIndex } from "../pipelines.ts";
import { CELL_LENGTH, preview } from "../preview.ts";
import { keyCell, scoreCell } from "../table.ts";

interface MatchFlags extends MiningFlags {
  minScore?: number;
  listText?: string[];
  listId?: string | false;
  listSheet?: string;
  listEncoding?: string;
}

const COLUMNS = ["id", "text", "match_id", "match_text", "match_score"];
/** How much of each text is printed. */
const PRINTED_LENGTH = 24;

export function run(input: string, listPath: string, flags: MatchFlags): Promise<void> {
  if (input === STANDARD_INPUT && listPath === STANDARD_INPUT) {
    throw new TypeError("standard input can be only one of the two lists");
  }
  const listInputs = new Inputs([listPath], withQuickIndex(listPath, listFlags(listPath, flags), flags));
  return mine([input], withQuickIndex(input, flags, flags), async (source) => {
    const list = (await listInputs.open()).pipeline;
    const { limit, minScore } = flags;
    const found = match(list, rowsOf(source), { ...source.options, filter: undefined, limit, minScore });
    const table = (length: number): { columns: string[]; rows: Cell[][] } => ({
      columns: COLUMNS,
      rows: found.flatMap((row) => pairsOf(row, source.pipeline, list, length)),
    });
    const matched = found.filter(({ matches }) => matches.length > 0).length;
    return {
      json: found,
      table: () => table(CELL_LENGTH),
      print: () => printWithHeader(table(PRINTED_LENGTH)),
      columns: () => columnsOf(found, list),
      notes: [`Found a match for ${matched.toLocaleString("en")} of ${counted(found.length, "row")}`],
    };
  }, listInputs.paths);
}

/** Texts are matched by their characters. Unless the user chooses words, finding them would only cost time. */
function withQuickIndex(path: string, reading: MiningFlags, given: MatchFlags): MiningFlags {
  const needsWords = WORD_CHOICES.some((flag) => given[flag] !== undefined);
  return needsWords || isSavedIndex([path]) ? reading : { ...reading, segmenter: "whitespace", terms: "verbatim" };
}

/** The list has flags of its own for how it is read, and shares those for how text is cut. */
function listFlags(path: string, flags: MatchFlags): MiningFlags {
  const { plugin, listText: text, listId: id, listSheet: sheet, listEncoding: encoding } = flags;
  if (isSavedIndex([path])) {
    if ((text ?? id ?? sheet ?? encoding) === undefined) return { plugin };
    throw new TypeError("a flag for how to read the list has no effect on a saved index");
  }
  const { segmenter, dictionary, perceptron, terms, tokenFilter } = flags;
  const lines = flags.lines && /\.txt$/i.test(path) ? true : undefined;
  const reading = { text, id, sheet, encoding, lines, likelyText: flags.text };
  return { plugin, segmenter, dictionary, perceptron, terms, tokenFilter, ...reading };
}

function rowsOf({ pipeline, ids }: Source): { id: string; text: string }[] {
  if (!pipeline.configuration.fields.some(({ stored }) => stored)) {
    throw new TypeError("Cannot match rows: the text is not stored");
  }
  return ids().map((id) => ({ id, text: preview(pipeline, id, Infinity) }));
}

/** A row without a match is listed too. */
function pairsOf({ id, matches }: MatchedRow, own: Pipeline, list: Pipeline, length: number): Cell[][] {
  const start = [keyCell(id), preview(own, id, length)];
  if (matches.length === 0) return [start];
  return matches.map((match) => [...start, ...cellsOf(match, list, length)]);
}

function cellsOf({ id, score }: Match, list: Pipeline, length: number): Cell[] {
  return [keyCell(id), preview(list, id, length), scoreCell(score)];
}

function columnsOf(found: readonly MatchedRow[], list: Pipeline): NewColumns {
  const cells = new Map(found.map(({ id, matches }) => [id, matches.flatMap((it) => cellsOf(it, list, CELL_LENGTH))]));
  const most = found.reduce((most, { matches }) => Math.max(most, matches.length), 1);
  const starts = Array.from({ length: most }, (_, rank) => rank === 0 ? "match" : `match_${rank + 1}`);
  const names = starts.flatMap((start) => [`${start}_id`, `${start}_text`, `${start}_score`]);
  return Object.fromEntries(names.map((name, at) => [name, (id: string) => cells.get(id)?.[at]]));
}
