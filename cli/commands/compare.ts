import { createPipeline } from "../../mod.ts";
import type { RankingFlags, SegmenterFlags } from "../flags.ts";
import { openIndex, optionsFrom } from "../pipelines.ts";
import { print, printJson } from "../terminal.ts";

export async function run(
  text: string,
  other: string,
  flags: RankingFlags & SegmenterFlags & { index?: string },
): Promise<void> {
  const pipeline = flags.index
    ? await openIndex(flags.index, flags)
    : createPipeline(await optionsFrom({ model: "vsm", ...flags }));
  const score = pipeline.compare(text, other);
  if (flags.json) printJson({ score, model: pipeline.model.name, similarity: pipeline.similarity.name });
  else print(score.toFixed(4));
}
