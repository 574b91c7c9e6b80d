import { duplicates } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { preview } from "../preview.ts";
import { oneLine, print, printJson } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

export async function run(inputs: string[], flags: PipelineFlags & { threshold?: number }): Promise<void> {
  const pipeline = await openCorpus(inputs, flags), groups = duplicates(pipeline, { threshold: flags.threshold });
  if (flags.json) return printJson(groups);
  for (const { ids, similarity } of groups) {
    print(`${counted(ids.length, "document")}, similarity ${similarity.toFixed(2)}`);
    print(ids.map((id) => `  ${oneLine(`${id}: ${preview(pipeline, id)}`)}\n`).join(""));
  }
  print(`${counted(groups.length, "group")} of near-duplicates`);
}
