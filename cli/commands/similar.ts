import type { RankingFlags, SegmenterFlags } from "../flags.ts";
import { checkFilterFits, type HitFlags, hitOptions, printHits } from "../hits.ts";
import { openIndex } from "../pipelines.ts";
import { printJson } from "../terminal.ts";

export async function run(index: string, id: string, flags: HitFlags & RankingFlags & SegmenterFlags): Promise<void> {
  const pipeline = await openIndex(index, flags);
  const options = hitOptions(flags, pipeline.collection.storesText);
  checkFilterFits(pipeline, options.filter);
  const hits = pipeline.similar(id, options);
  if (flags.json) printJson(hits);
  else printHits(hits, flags);
}
