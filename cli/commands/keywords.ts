import { counted } from "../../internal/counted.ts";
import { keywordFinder } from "../../mining/keywords.ts";
import { groupKeywords } from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { groupCells, groupColumns } from "../mining/groups.ts";
import { type Findings, mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { printTable, scoreCell, shareCell } from "../table.ts";
import type { NewColumns } from "../../io/write/own_rows.ts";

type KeywordFlags = MiningFlags & { of?: string[] };

export function run(inputs: string[], flags: KeywordFlags): Promise<void> {
  return mine(inputs, flags, (source) => source.by ? ofGroups(source.by, source, flags) : ofDocuments(source, flags));
}

function ofDocuments({ pipeline, options, ids }: Source, { of, limit }: KeywordFlags): Findings {
  const keywordsOf = keywordFinder(pipeline, { ...options, limit });
  const found = (of ?? ids()).map((id) => ({ id, keywords: keywordsOf({ id }) }));
  const byId = new Map(found.map(({ id, keywords }) => [id, keywords]));
  const columns = (): NewColumns => ({ keywords: (id: string) => byId.get(id)?.map(({ word }) => word).join(", ") });
  return {
    json: found,
    table: () => ({
      columns: ["document", "word", "count", "weight"],
      rows: found.flatMap(({ id, keywords }) => keywords.map((it) => [id, it.word, it.count, scoreCell(it.weight)])),
    }),
    print: () => printTable(found.map(({ id, keywords }) => [id, listOf(keywords, "count")])),
    columns: of === undefined ? columns : undefined,
  };
}

function ofGroups(by: string[], { pipeline, options }: Source, { limit }: KeywordFlags): Findings {
  const groups = groupKeywords(pipeline, by, { ...options, limit });
  const rows = groups.flatMap((group) =>
    group.keywords.map(({ word, documents, inside, outside, weight }) => {
      return [...groupCells(group), word, documents, shareCell(inside), shareCell(outside), scoreCell(weight)];
    })
  );
  const unmarked = limit === 0 ? 0 : groups.filter(({ keywords }) => keywords.length === 0).length;
  const why = "too small, or no more unlike the others than chance explains";
  return {
    json: groups,
    table: () => ({ columns: groupColumns(by, ["word", "documents", "share", "share_elsewhere", "weight"]), rows }),
    print: () => printTable(groups.map((it) => [`${it.group} (${it.size})`, listOf(it.keywords, "documents")])),
    notes: unmarked > 0 ? [`No keywords for ${counted(unmarked, "group")}: ${why}`] : [],
  };
}

function listOf<Word extends { word: string }>(words: readonly Word[], count: keyof Word): string {
  return words.map((each) => `${each.word} (${each[count]})`).join(" ");
}
