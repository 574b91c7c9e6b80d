import { Pipeline } from "../../engine/pipeline.ts";
import { isBrowsing } from "../../engine/search/search_options.ts";
import { counted } from "../../internal/counted.ts";
import { naming } from "../../io/errors.ts";
import { readText } from "../../io/read/source.ts";
import {
  type Correction,
  expansionOf,
  type FacetCount,
  type FusionOptions,
  type Hit,
  type SearchOptions,
} from "../../mod.ts";
import type { RemotePipeline } from "../../opensearch/mod.ts";
import type { MatchFlags, RankingFlags, SegmenterFlags } from "../flags.ts";
import { searchFused } from "../fusion.ts";
import { printHits } from "../hits.ts";
import { isUrl, openIndex } from "../pipelines.ts";
import { type HitFlags, hitOptions, matchOptions, sortFrom } from "../search_options.ts";
import { oneLine, print, printJson, report } from "../terminal.ts";

type AnyPipeline = Pipeline | RemotePipeline;

interface Flags extends HitFlags, MatchFlags, RankingFlags, SegmenterFlags {
  syntax?: boolean;
  sort?: string[];
  facet?: string[];
  summary?: boolean;
  relevant?: string[];
  feedback?: boolean;
  related?: boolean;
  vector?: string;
  fuse?: string;
  fuseBy?: FusionOptions["by"];
}

export async function run(index: string, words: string[], flags: Flags): Promise<void> {
  if (flags.related && isUrl(index)) throw new TypeError("--related cannot be used with OpenSearch");
  await using pipeline = await openAnywhere(index, flags);
  const query = words.join(" ");
  const options = await searchOptions(pipeline, query, flags);
  const { syntax, match, prefix, forgive, filter, distinct } = options;
  const matching = { syntax, match, prefix, forgive, filter, distinct };

  const hits = await findHits(pipeline, query, options, flags);
  const facets = flags.facet && await pipeline.facets(query, flags.facet, matching);
  const corrections = correctionsOf(pipeline, query, matching);
  const isUnscored = isBrowsing(query, options);
  const isByVector = options.vector !== undefined && query.trim() === "";
  // An empty query counts every document, even where it finds none.
  const countMatches = async (): Promise<number> =>
    isUnscored || isByVector || query.trim() !== "" ? await pipeline.count(query, matching) : 0;
  if (flags.summary) return printJson({ hits, count: await countMatches(), corrections, facets });
  if (flags.json) {
    for (const correction of corrections) report(shownCorrection(correction));
    return printJson(facets ? { hits, facets } : hits);
  }

  const count = await countMatches();
  for (const correction of corrections) print(oneLine(shownCorrection(correction)));
  if (flags.limit === 0) {
    print(oneLine(shownCount(count, distinct)));
  } else {
    printHits(hits, { ...flags, isUnscored });
    if (!isByVector && (hits.length > 0 || count > 0)) print(`\n${oneLine(shownCount(count, distinct))}`);
  }
  for (const [property, values] of Object.entries(facets ?? {})) print(`\n${oneLine(shownFacet(property, values))}`);
}

async function openAnywhere(place: string, flags: Flags): Promise<AnyPipeline> {
  if (!isUrl(place)) return await openIndex(place, flags);
  const { openRemote } = await import("../remote.ts");
  return await openRemote(place, flags);
}

async function searchOptions(pipeline: AnyPipeline, query: string, flags: Flags): Promise<SearchOptions> {
  const { syntax, relevant, feedback } = flags;
  const options = await hitOptions(flags, pipeline);
  // With no words, facets count every document, so every document is listed.
  const listsAll = flags.facet !== undefined && query.trim() === "";
  return {
    ...options,
    filter: options.filter ?? (listsAll ? {} : undefined),
    ...matchOptions(flags),
    syntax,
    relevant,
    feedback,
    vector: flags.vector === undefined ? undefined : await readVector(flags.vector),
    sort: flags.sort && await sortFrom(flags.sort, pipeline),
    expand: flags.related && pipeline instanceof Pipeline ? expansionOf(pipeline, query) : undefined,
  };
}

async function readVector(path: string): Promise<number[]> {
  const text = await readText(path);
  return naming(path, () => JSON.parse(text));
}

async function findHits(pipeline: AnyPipeline, query: string, options: SearchOptions, flags: Flags): Promise<Hit[]> {
  const search = (options: SearchOptions): Hit[] | Promise<Hit[]> => pipeline.search(query, options);
  if (flags.fuse === undefined) return await search(options);
  return await searchFused(search, options, flags.fuse, flags.fuseBy);
}

/** A server does not say what it tried. */
function correctionsOf(pipeline: AnyPipeline, query: string, options: SearchOptions): Correction[] {
  return pipeline instanceof Pipeline ? pipeline.corrections(query, options) : [];
}

function shownCorrection({ word, tried }: Correction): string {
  return `Showing results for ${tried.join(", ")} in place of "${word}".`;
}

function shownCount(count: number, distinct: string | undefined): string {
  if (count === 0) return "No document matches exactly.";
  const verb = count === 1 ? "matches" : "match";
  const grouping = distinct === undefined ? "" : `, counting one for each ${distinct}`;
  return `${counted(count, "document")} ${verb}${grouping}.`;
}

function shownFacet(property: string, values: readonly FacetCount[]): string {
  const shown = values.map(({ value, count }) => `${value} (${count})`);
  return `${property}: ${shown.join(", ") || "no match has this property"}`;
}
