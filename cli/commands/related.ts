import { show } from "../../core/options.ts";
import { relatedWords, similarWords, synonymGroups } from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { type Findings, mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { scoreCell } from "../table.ts";
import { oneLine, print } from "../terminal.ts";

export function run(
  input: string,
  word: string | undefined,
  flags: MiningFlags & { similar?: boolean },
): Promise<void> {
  return mine([input], flags, (source) => {
    if (word === undefined) return groups(source, flags.limit);
    return flags.similar ? similar(word, source, flags.limit) : related(word, source, flags.limit);
  });
}

function related(word: string, { pipeline, options }: Source, limit?: number): Findings {
  const found = relatedWords(pipeline, word, { ...options, limit });
  const columns = ["word", "similarity", "support", "documents", "together"];
  const rows = found.map((it) => [it.word, scoreCell(it.similarity), scoreCell(it.support), it.documents, it.together]);
  return { json: found, table: () => ({ columns, rows }), ...ifNone(found, "related", word) };
}

function similar(word: string, { pipeline, options }: Source, limit?: number): Findings {
  const found = similarWords(pipeline, word, { ...options, limit });
  const rows = found.map(({ word, similarity, documents }) => [word, scoreCell(similarity), documents]);
  const columns = ["word", "similarity", "documents"];
  return { json: found, table: () => ({ columns, rows }), ...ifNone(found, "similar", word) };
}

function ifNone(found: readonly unknown[], kind: string, word: string): Partial<Findings> {
  if (found.length > 0) return {};
  return { print: () => print(`No ${kind} words: the corpus lacks ${show(word)}, or has it too seldom.`) };
}

/** Both the printed form and the table can be read by `--synonyms`, to which the header is a comment. */
function groups({ pipeline, options }: Source, limit?: number): Findings {
  const found = synonymGroups(pipeline, options).slice(0, limit);
  const width = found.reduce((most, group) => Math.max(most, group.length), 2);
  const columns = Array.from({ length: width }, (_, at) => at === 0 ? "# word" : `synonym_${at}`);
  const escaped = (word: string): string => word.replace(/[,，、;；\\]/g, "\\$&");
  return {
    json: found,
    table: () => ({ columns, rows: found }),
    print: () => found.forEach((group) => print(oneLine(group.map(escaped).join(", ")))),
    notes: found.length > 0 ? [] : ["No synonym groups: that takes words that are used often, and alike"],
  };
}
