// From flags to pipelines.
import { createPipeline, createRegistry, type Pipeline, type PipelineOptions, type RankingOptions } from "../mod.ts";
import type { PipelineFlags, RankingFlags, SegmenterFlags } from "./flags.ts";
import { isIndexFile, loadFromFile } from "./index_file.ts";
import { readSynonyms } from "./input/synonyms.ts";
import { parsePlugin, parseSettings, segmenterFrom, withModules } from "./plugins.ts";

export async function rankingFrom(flags: RankingFlags & { encoding?: string }): Promise<RankingOptions> {
  return {
    model: flags.model === undefined ? undefined : parsePlugin(flags.model),
    similarity: flags.similarity === undefined ? undefined : parsePlugin(flags.similarity),
    synonyms: flags.synonyms === undefined ? undefined : await readSynonyms(flags.synonyms, flags.encoding),
  };
}

export async function optionsFrom(flags: PipelineFlags): Promise<PipelineOptions> {
  const registry = await withModules(createRegistry(), flags.plugin);
  return {
    ...await rankingFrom(flags),
    registry,
    segmenter: await segmenterFrom(flags, registry),
    terms: flags.terms === "verbatim" ? "verbatim" : parseSettings(flags.terms ?? ""),
    fields: flags.fields === undefined ? undefined : parseSettings(flags.fields, 1) as Record<string, number>,
    store: flags.store,
  };
}

/** The flags, among those given, that decide which terms an index holds. */
export function indexingFlags(flags: PipelineFlags): string[] {
  const given = (["segmenter", "dictionary", "perceptron", "terms", "fields"] as const).filter((flag) =>
    flags[flag] !== undefined
  );
  return flags.store === false ? [...given, "no-store"] : given;
}

export function isUrl(place: string): boolean {
  return /^https?:\/\//i.test(place);
}

/** A saved index, ranked as the flags say. */
export async function openIndex(path: string, flags: RankingFlags & SegmenterFlags): Promise<Pipeline> {
  if (isUrl(path)) throw new TypeError("only `index` and `search` can use an OpenSearch URL");
  const [fixed] = indexingFlags(flags);
  if (fixed) throw new TypeError(`--${fixed} cannot be changed on a saved index; give it to \`wenmai index\``);
  const pipeline = loadFromFile(path, { registry: await withModules(createRegistry(), flags.plugin) });
  const ranking = await rankingFrom(flags);
  return ranking.model || ranking.similarity || ranking.synonyms ? pipeline.using(ranking) : pipeline;
}

/** The documents of a saved index, or of files, folders or standard input. */
export async function openCorpus(inputs: readonly string[], flags: PipelineFlags): Promise<Pipeline> {
  if (inputs.length === 1 && isIndexFile(inputs[0])) return await openIndex(inputs[0], flags);
  const pipeline = createPipeline(await optionsFrom(flags));
  const { readDocuments } = await import("./input/documents.ts");
  for await (const { documents } of readDocuments(inputs, flags)) pipeline.add(documents);
  if (pipeline.size === 0) throw new RangeError(`there are no documents in ${inputs.join(", ") || "standard input"}`);
  return pipeline;
}
