// From flags to pipelines.
import { TERMINAL } from "./progress.ts";
import {
  createPipeline,
  createRegistry,
  type Document,
  type LoadOptions,
  type Pipeline,
  type PipelineOptions,
  type RankingOptions,
} from "../mod.ts";
import { flagOf, type PipelineFlags, type RankingFlags, type SegmenterFlags } from "./flags.ts";
import type { ReadingFlags } from "../io/read/options.ts";
import { naming } from "../io/errors.ts";
import { isIndexFile, openFromFile } from "../io/index_file.ts";
import { holdsPages } from "../io/read/formats.ts";
import { NAMES_FIELD } from "../io/read/names.ts";
import { readSynonyms } from "../io/read/synonyms.ts";
import type { ReadRow } from "../io/read/row.ts";
import type { SourceFile } from "../io/read/walk.ts";
import { addDocuments, holdsVectors } from "./inputs.ts";
import { adviseConversion } from "./old_index.ts";
import { parsePlugin, parseSettings, segmenterFrom, withModules } from "./plugins.ts";
import { addPinyin, openWithFilters, tokenFiltersFrom } from "./token_filters.ts";

export const DEFAULT_FIELDS = { title: 1, text: 1 };

export async function rankingFrom(flags: RankingFlags & { encoding?: string }): Promise<RankingOptions> {
  return {
    model: flags.model === undefined ? undefined : parsePlugin(flags.model),
    similarity: flags.similarity === undefined ? undefined : parsePlugin(flags.similarity),
    synonyms: flags.synonyms === undefined ? undefined : await readSynonyms(flags.synonyms, flags.encoding, TERMINAL),
  };
}

/** The options of a new pipeline. If `files`, which it is to hold, include pages, it also searches their names. */
export async function optionsFrom(flags: PipelineFlags, files: readonly SourceFile[] = []): Promise<PipelineOptions> {
  const registry = await withModules(createRegistry(), flags.plugin);
  const fields = flags.fields === undefined ? DEFAULT_FIELDS : parseFields(flags.fields);
  return {
    ...await rankingFrom(flags),
    ...includesPages(files, flags) ? withNames(fields) : { fields },
    registry,
    segmenter: await segmenterFrom(flags, registry),
    terms: flags.terms === "verbatim" ? "verbatim" : parseSettings(flags.terms ?? ""),
    tokenFilters: await tokenFiltersFrom(flags.tokenFilter ?? [], registry),
    store: flags.store,
  };
}

export function parseFields(text: string): Record<string, number> {
  return parseSettings(text, 1) as Record<string, number>;
}

export function includesPages(files: readonly SourceFile[], flags: ReadingFlags): boolean {
  return files.some(({ path }) => holdsPages(path, flags));
}

/** `fields`, and the one that holds what pages are also called. */
export function withNames(fields: Record<string, number>): { fields: Record<string, number>; searchOnly: string[] } {
  return { fields: { ...fields, [NAMES_FIELD]: fields[NAMES_FIELD] ?? 1 }, searchOnly: [NAMES_FIELD] };
}

/** The flags, among those given, that decide which terms an index holds. */
function indexingFlags(flags: PipelineFlags): string[] {
  const all = ["segmenter", "dictionary", "perceptron", "terms", "tokenFilter", "fields", "store"] as const;
  return all.filter((flag) => flags[flag] !== undefined).map((flag) => flagOf(flag, flags[flag]));
}

export function isUrl(place: string): boolean {
  return /^https?:\/\//i.test(place);
}

/** A saved index with its own settings. `modules` are those of `--plugin`. */
export async function openSaved(
  path: string,
  modules: readonly string[] | undefined,
  open: (path: string, options: LoadOptions) => Pipeline = openFromFile,
): Promise<Pipeline> {
  const registry = await withModules(createRegistry(), modules);
  // A pipe cannot be opened a second time.
  if (!isFile(path)) await addPinyin(registry);
  return await openWithFilters(registry, () => open(path, { registry }));
}

function isFile(path: string): boolean {
  return naming(path, () => Deno.statSync(path)).isFile;
}

/** A saved index, ranked as the flags say. */
export async function openIndex(path: string, flags: RankingFlags & SegmenterFlags): Promise<Pipeline> {
  if (isUrl(path)) throw new TypeError("only `index` and `search` can use an OpenSearch URL");
  const [fixed] = indexingFlags(flags);
  if (fixed) throw new TypeError(`--${fixed} cannot be changed on a saved index; give it to \`wenmai index\``);
  const pipeline = await openSaved(path, flags.plugin);
  if (isFile(path)) adviseConversion(pipeline, path, flags.plugin);
  const ranking = await rankingFrom(flags);
  return ranking.model || ranking.similarity || ranking.synonyms ? pipeline.using(ranking) : pipeline;
}

export function isSavedIndex(inputs: readonly string[]): boolean {
  return inputs.length === 1 && isIndexFile(inputs[0]);
}

/** The documents of files, folders or standard input, which `listInputs` has found to be `files`. */
export async function readCorpus(
  inputs: readonly string[],
  files: readonly SourceFile[],
  flags: PipelineFlags,
  onRow?: (row: ReadRow) => void,
): Promise<Pipeline> {
  const { isSingleFile, readFiles } = await import("../io/read/documents.ts");
  const pipeline = createPipeline(await optionsFrom(flags, files));
  const reading = { ...flags, vectors: holdsVectors(pipeline) };
  const owners = new Map<string, string>();
  async function* documents(): AsyncGenerator<Document> {
    for await (const batch of readFiles(files, reading, isSingleFile(inputs, files), owners, { ...TERMINAL, onRow })) {
      yield* batch.documents;
    }
  }
  await addDocuments(pipeline, documents(), flags, owners);
  if (pipeline.size === 0) throw new RangeError(`there are no documents in ${inputs.join(", ") || "standard input"}`);
  return pipeline;
}
