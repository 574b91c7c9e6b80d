import { groupKeywords, keywords, type Pipeline } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { printTable } from "../table.ts";
import { printJson, report } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

type KeywordFlags = PipelineFlags & { of?: string[]; limit?: number };

export async function run(inputs: string[], flags: KeywordFlags): Promise<void> {
  const pipeline = await openCorpus(inputs, flags);
  if (flags.by !== undefined && flags.of === undefined) printGroups(pipeline, flags.by, flags);
  else printDocuments(pipeline, flags);
}

function printDocuments(pipeline: Pipeline, { of, limit, json }: KeywordFlags): void {
  const documents = (of ?? pipeline.ids()).map((id) => ({ id, keywords: keywords(pipeline, { id }, { limit }) }));
  if (json) return printJson(documents);
  printTable(
    documents.map(({ id, keywords }) => [id, keywords.map(({ word, count }) => `${word} (${count})`).join(" ")]),
  );
}

function printGroups(pipeline: Pipeline, by: string, { limit, json }: KeywordFlags): void {
  const groups = groupKeywords(pipeline, by, { limit });
  if (json) return printJson(groups);
  printTable(groups.map(({ group, size, keywords }) => [
    `${group} (${size})`,
    keywords.map(({ word, documents }) => `${word} (${documents})`).join(" "),
  ]));
  const unmarked = groups.filter(({ keywords }) => keywords.length === 0).length;
  if (unmarked > 0 && limit !== 0) {
    report(
      `No keywords for ${counted(unmarked, "group")}: too small, or no more unlike the others than chance explains`,
    );
  }
}
