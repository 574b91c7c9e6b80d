// The settings of an index after an update: those that are given, and for the rest those that it had.
import { isDeepStrictEqual } from "node:util";
import { describe, type Plugin } from "../../core/plugin.ts";
import { DEFAULTS } from "../../internal/defaults.ts";
import { createPipeline, type Pipeline, type PipelineOptions, type Segmenter } from "../../mod.ts";
import type { DictionarySegmenter } from "../../segment.ts";
import type { IndexFlags } from "../flags.ts";
import { DEFAULT_FIELDS, parseFields, rankingFrom, withNames } from "../pipelines.ts";
import { addDictionaries, parseSettings, segmenterFrom, withoutTags } from "../plugins.ts";
import { tokenFiltersFrom } from "../token_filters.ts";
import { manifestOf } from "./manifest.ts";

/** Whether the similarity is one that was asked for, now or before, and not just the model's own. */
export function isSimilarityChosen(old: Pipeline | undefined, flags: IndexFlags): boolean {
  if (flags.similarity !== undefined) return true;
  if (old === undefined || isReset(flags, "similarity")) return false;
  const usual = old.configuration.registry.create("similarity", old.model.similarity ?? "inner-product");
  return manifestOf(old).isSimilarityChosen || !isDeepStrictEqual(describe(usual), describe(old.similarity));
}

/** The same documents, ranked as the flags say. */
export async function reranked(old: Pipeline, flags: IndexFlags): Promise<Pipeline> {
  const ranking = ["model", "similarity", "synonyms"] as const;
  if (!ranking.some((flag) => flags[flag] !== undefined || isReset(flags, flag))) return old;
  const given = await rankingFrom(flags);
  return old.using({
    model: given.model ?? (isReset(flags, "model") ? DEFAULTS.model : old.model),
    similarity: given.similarity ?? (isSimilarityChosen(old, flags) ? old.similarity : undefined),
    synonyms: isReset(flags, "synonyms") ? [] : given.synonyms,
  });
}

/** An empty pipeline with the new settings, and today's analysis. */
export async function emptyWithSettings(
  old: Pipeline,
  flags: IndexFlags,
  needsNames: boolean,
): Promise<Pipeline> {
  const { analysis: _, tagger: _tagger, embedder, ...earlier } = old.configuration;
  const fresh = createPipeline({
    ...earlier,
    // An index that has vectors keeps them, whichever model ranks it.
    model: embedder ?? earlier.model,
    ...fieldsOf(old, flags, needsNames),
    segmenter: await segmenterOf(old, flags),
    terms: termsOf(old, flags),
    tokenFilters: await tokenFiltersOf(old, flags),
  });
  return embedder === undefined ? fresh : fresh.using({ model: earlier.model, similarity: earlier.similarity });
}

/** Whether the settings of two pipelines ask for the same terms. */
export function hasSameTerms(fresh: Pipeline, old: Pipeline): boolean {
  // New parts of speech are saved by a rebuild, but they are no reason to refuse an index that has no text for one.
  const canRebuild = old.configuration.fields.every(({ stored }) => stored);
  const settingsOf = ({ segmenter }: Pipeline): Plugin =>
    canRebuild ? describe(segmenter) : withoutTags(describe(segmenter));
  const cutsAlike = fresh.segmenter === old.segmenter || isDeepStrictEqual(settingsOf(fresh), settingsOf(old));
  return cutsAlike &&
    isDeepStrictEqual(fresh.configuration.tokenFilters.map(describe), old.configuration.tokenFilters.map(describe)) &&
    isDeepStrictEqual(fresh.configuration.terms, old.configuration.terms) &&
    isDeepStrictEqual(fresh.configuration.fields, old.configuration.fields);
}

function isReset(flags: IndexFlags, setting: string): boolean {
  return flags.reset?.includes(setting) ?? false;
}

function termsOf(old: Pipeline, flags: IndexFlags): PipelineOptions["terms"] {
  if (flags.terms === "verbatim") return "verbatim";
  const earlier = isReset(flags, "terms") ? {} : old.configuration.terms;
  return { ...earlier, ...parseSettings(flags.terms ?? "") };
}

/** Those that are given replace all that the index had. */
async function tokenFiltersOf(old: Pipeline, flags: IndexFlags): Promise<PipelineOptions["tokenFilters"]> {
  const { registry, tokenFilters } = old.configuration;
  if (flags.tokenFilter !== undefined) return await tokenFiltersFrom(flags.tokenFilter, registry);
  return isReset(flags, "token-filter") ? [] : tokenFilters;
}

type FieldOptions = Required<Pick<PipelineOptions, "fields" | "searchOnly" | "store">>;

function fieldsOf(old: Pipeline, flags: IndexFlags, needsNames: boolean): FieldOptions {
  const { fields: earlier } = old.configuration;
  const isReplaced = flags.fields !== undefined || isReset(flags, "fields");
  const kept = earlier.filter(({ searchOnly }) => searchOnly || !isReplaced);
  const given = flags.fields === undefined ? DEFAULT_FIELDS : parseFields(flags.fields);
  const weights = Object.fromEntries(kept.map(({ name, weight }) => [name, weight]));
  // The given fields come first, as in a new index, and their weights win.
  const chosen = isReplaced ? { ...given, ...weights, ...given } : weights;
  const { fields, searchOnly } = needsNames ? withNames(chosen) : { fields: chosen, searchOnly: [] };

  const storesAny = earlier.some(({ stored }) => stored);
  const wasStored = (field: string): boolean => earlier.find(({ name }) => name === field)?.stored ?? storesAny;
  return {
    fields,
    searchOnly: [...searchOnly, ...kept.filter((field) => field.searchOnly).map(({ name }) => name)],
    store: flags.store ?? (isReset(flags, "store") || Object.keys(fields).filter(wasStored)),
  };
}

/** The method of cutting and the user's words are two settings, though one plugin holds both. */
async function segmenterOf(old: Pipeline, flags: IndexFlags): Promise<Segmenter> {
  const { registry } = old.configuration;
  const namesOldPerceptron = flags.segmenter === "perceptron" && old.segmenter.name === "perceptron";
  const keepsMethod = !isReset(flags, "segmenter") && !flags.perceptron && (!flags.segmenter || namesOldPerceptron);
  const keepsWords = !isReset(flags, "dictionary") && !flags.dictionary;
  if (keepsMethod && keepsWords) return old.segmenter;
  if (keepsMethod) {
    const { dictionary: _, ...options } = { dictionary: undefined, ...old.segmenter.options };
    return await addDictionaries(registry.create("segmenter", { name: old.segmenter.name, options }), flags);
  }
  const segmenter = await segmenterFrom(flags, registry);
  const { dictionary } = old.segmenter as Partial<DictionarySegmenter>;
  if (!keepsWords || dictionary === undefined || [...dictionary].length === 0) return segmenter;
  if (!("dictionary" in segmenter)) {
    throw new TypeError(`--segmenter ${segmenter.name} cannot use the index's dictionary; add --reset dictionary`);
  }
  return registry.create("segmenter", { name: segmenter.name, options: { ...segmenter.options, dictionary } });
}
