import { expansionOf, fuse, type FusionOptions, type Hit, type SearchOptions } from "../../mod.ts";
import type { RankingFlags, SegmenterFlags } from "../flags.ts";
import { type HitFlags, hitOptions, printHits } from "../hits.ts";
import { readText } from "../../io/read/source.ts";
import { naming } from "../../io/errors.ts";
import { isUrl, openIndex } from "../pipelines.ts";
import { oneLine, print, printJson } from "../terminal.ts";

interface Flags extends HitFlags, RankingFlags, SegmenterFlags {
  syntax?: boolean;
  facet?: string[];
  relevant?: string[];
  feedback?: boolean;
  related?: boolean;
  fuse?: string;
  fuseBy?: FusionOptions["by"];
}

/** How many of our own hits take part in a fusion, at the least. */
const FUSION_DEPTH = 100;

export async function run(index: string, words: string[], flags: Flags): Promise<void> {
  const query = words.join(" "), local = isUrl(index) ? undefined : await openIndex(index, flags);
  if (flags.related && !local) throw new TypeError("--related cannot be used with OpenSearch");
  await using remote = local ? undefined : await (await import("../remote.ts")).openRemote(index, flags);
  const pipeline = local ?? remote!;
  const { syntax, relevant, feedback, limit, offset = 0 } = flags;
  const expand = flags.related ? expansionOf(local!, query) : undefined;
  const options: SearchOptions = { ...await hitOptions(flags, pipeline), syntax, relevant, feedback, expand };
  let hits: Hit[];
  if (flags.fuse === undefined) hits = await pipeline.search(query, options);
  else {
    const ours = await pipeline.search(query, { ...options, offset: 0, limit: Math.max(FUSION_DEPTH, offset + limit) });
    const theirs = await readText(flags.fuse);
    hits = naming(flags.fuse, () => fuse([ours, JSON.parse(theirs)], { by: flags.fuseBy })).slice(
      offset,
      offset + limit,
    );
  }
  const facets = flags.facet && await pipeline.facets(query, flags.facet, { syntax, filter: options.filter });
  if (flags.json) return printJson(facets ? { hits, facets } : hits);
  printHits(hits, flags);
  for (const [property, counts] of Object.entries(facets ?? {})) {
    print(
      `\n${
        oneLine(
          `${property}: ${
            counts.map(({ value, count }) => `${value} (${count})`).join(", ") || "no match has this property"
          }`,
        )
      }`,
    );
  }
}
