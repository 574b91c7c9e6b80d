import { show } from "../../core/options.ts";
import { concordance, cooccurrences, wordCounts } from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { printByGroup, tableByGroup } from "../mining/groups.ts";
import { type Findings, mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { printTable, scoreCell, shareCell } from "../table.ts";

interface WordFlags extends MiningFlags {
  word?: string[];
  minDocuments?: number;
  with?: string;
  within?: "clause" | "document";
  context?: string;
  width?: number;
}

/** How many lines are printed unless `-n` says otherwise. A file gets all. */
const SCREENFUL = 30;
/** Each word is counted in each group, so there a file too has a limit. */
const WORDS_BY_GROUP = { printed: 12, written: 200 };

export function run(inputs: string[], flags: WordFlags): Promise<void> {
  return mine(inputs, flags, (source) => {
    if (flags.with !== undefined) return companionsOf(flags.with, source, flags);
    if (flags.context !== undefined) return contextsOf(flags.context, source, flags);
    return source.by === undefined ? counts(source, flags) : countsByGroup(source.by, source, flags);
  });
}

function limitOf({ limit, output }: WordFlags, printed = SCREENFUL, written = Infinity): number {
  return limit ?? (output === undefined ? printed : written);
}

function countOptions({ options }: Source, { word, minDocuments }: WordFlags): object {
  return { ...options, only: word?.flatMap((words) => words.split(/[，、]/)), minDocuments };
}

function counts(source: Source, flags: WordFlags): Findings {
  const limit = flags.word ? flags.limit : limitOf(flags);
  const found = wordCounts(source.pipeline, { ...countOptions(source, flags), limit });
  const rows = found.map(({ word, count, documents, share }) => [word, count, documents, shareCell(share)]);
  return { json: found, table: () => ({ columns: ["word", "count", "documents", "share"], rows }) };
}

function countsByGroup(by: string[], source: Source, flags: WordFlags): Findings {
  const limit = flags.word ? flags.limit : limitOf(flags, WORDS_BY_GROUP.printed, WORDS_BY_GROUP.written);
  const found = wordCounts(source.pipeline, { ...countOptions(source, flags), limit, by });
  const columns = ["word", "count", "documents"];
  const isCut = flags.output !== undefined && flags.limit === undefined && found.length === limit;
  return {
    json: found,
    table: () => tableByGroup(by, found, columns, ({ word }, { count, documents }) => [word, count, documents]),
    print: () => printByGroup(found.map(({ word }) => word), found),
    notes: isCut ? [`These are the ${limit} commonest words; -n gives more`] : [],
  };
}

function companionsOf(word: string, { pipeline, options }: Source, flags: WordFlags): Findings {
  const found = cooccurrences(pipeline, word, { ...options, limit: limitOf(flags), within: flags.within });
  const rows = found.map(({ word, together, share, lift, weight }) => {
    return [word, together, shareCell(share), scoreCell(lift), scoreCell(weight)];
  });
  return {
    json: found,
    table: () => ({ columns: ["word", "together", "share", "lift", "weight"], rows }),
    notes: found.length > 0
      ? [`share is of the ${flags.within ?? "clause"}s that hold ${show(word)}`]
      : [`No word occurs with ${show(word)} more than by chance, or it is never counted`],
  };
}

function contextsOf(word: string, { pipeline, options }: Source, flags: WordFlags): Findings {
  const all = concordance(pipeline, word, { ...options, width: flags.width });
  const lines = all.slice(0, limitOf(flags));
  const rows = lines.map(({ id, before, match, after }) => [id, before, match, after]);
  const notes = lines.length < all.length ? [`These are ${lines.length} of ${all.length}; -n or -o gives more`] : [];
  return {
    json: lines,
    table: () => ({ columns: ["document", "before", "match", "after"], rows }),
    print: () => printTable(rows, { rightAligned: 1 }),
    notes: all.length > 0 ? notes : [`No document has ${show(word)}`],
  };
}
