import { groupKeywords, keywords } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { printTable } from "../table.ts";
import { printJson } from "../terminal.ts";

export async function run(inputs: string[], flags: PipelineFlags & { of?: string[]; limit?: number }): Promise<void> {
  const pipeline = await openCorpus(inputs, flags), { by, limit } = flags;
  const results = by !== undefined && !flags.of
    ? groupKeywords(pipeline, by, { limit })
    : (flags.of ?? pipeline.ids()).map((id) => ({ id, keywords: keywords(pipeline, { id }, { limit }) }));
  if (flags.json) printJson(results);
  else {printTable(results.map((r) => [
      "id" in r ? r.id : `${r.group} (${r.size})`,
      r.keywords.map(({ word }) => word).join(" "),
    ]
    ));}
}
