import type { RankingFlags, SegmenterFlags } from "../flags.ts";
import { printHits } from "../hits.ts";
import { openIndex } from "../pipelines.ts";
import { type HitFlags, hitOptions } from "../search_options.ts";
import { printJson } from "../terminal.ts";

export async function run(index: string, id: string, flags: HitFlags & RankingFlags & SegmenterFlags): Promise<void> {
  const pipeline = await openIndex(index, flags);
  const hits = pipeline.similar(id, await hitOptions(flags, pipeline));
  if (flags.json) printJson(hits);
  else printHits(hits, flags);
}
