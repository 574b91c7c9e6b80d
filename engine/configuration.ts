import { type AnyModel, type DenseModel, isDense } from "../core/dense_model.ts";
import { LIMITS } from "../core/limits.ts";
import {
  BOOLEAN,
  checkOptions,
  checkValue,
  either,
  isRecord,
  listOf,
  OBJECT,
  oneOf,
  POSITIVE,
  REFERENCE,
  rule,
  show,
  STRING,
} from "../core/options.ts";
import { describe, type Plugin, type Reference } from "../core/plugin.ts";
import { Registry } from "../core/registry.ts";
import { checkRestorable } from "../core/restorable.ts";
import type { Segmenter, Tagger } from "../core/segmenter.ts";
import type { Similarity } from "../core/similarity.ts";
import type { TokenFilter } from "../core/token_filter.ts";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";
import { resolveTermOptions, type TermOptions } from "../text/term_options.ts";
import type { Field } from "./document.ts";
import { VECTOR } from "./embedder.ts";

/** How documents are scored. These can change without indexing again. */
export interface RankingOptions {
  /** Default: `"bm25"`. */
  readonly model?: Reference<AnyModel>;
  /** Default: the model's own. */
  readonly similarity?: Reference<Similarity>;
  /** Groups of words or phrases that mean the same. A query for one also finds the others. */
  readonly synonyms?: readonly (readonly string[])[];
}

/** Options of `createPipeline`. */
export interface PipelineOptions extends RankingOptions {
  /** Default: `"max-probability"`. */
  readonly segmenter?: Reference<Segmenter>;
  /** The steps from tokens to terms. `"verbatim"` switches off all of them. */
  readonly terms?: TermOptions | "verbatim";
  /** What the tokens pass through, in order, before they become terms. Default: none. */
  readonly tokenFilters?: readonly Reference<TokenFilter>[];
  /** The searched fields, as names or as names with weights. Default: `["title", "text"]`. */
  readonly fields?: readonly string[] | Readonly<Record<string, number>>;
  /** Which searched fields to keep, for phrases, highlights and `get`. Metadata is always kept. Default: all. */
  readonly store?: boolean | readonly string[];
  /** Those of the `fields` that only name a document. Search reads them; mining, LSA and `similar` do not. */
  readonly searchOnly?: readonly string[];
  /** Where plugins are looked up by name. Default: the built-in ones. */
  readonly registry?: Registry;
}

/** What an entry point binds: the engine itself knows no plugin. */
export interface Defaults {
  readonly registry: () => Registry;
  readonly segmenter: string;
  readonly model: string;
  readonly tagger?: Tagger;
}

/** Pipeline options, checked and with every plugin made. */
export interface Configuration {
  readonly segmenter: Segmenter;
  readonly model: AnyModel;
  readonly similarity: Similarity;
  /** The dense model that the pipeline was made with. It gives documents their vectors, whichever model ranks them. */
  readonly embedder?: DenseModel;
  readonly terms: Required<TermOptions>;
  readonly tokenFilters: readonly TokenFilter[];
  /** The version of the analysis. It is the latest, except in an old index that has no text to cut again. */
  readonly analysis: number;
  readonly fields: readonly Field[];
  readonly synonyms: readonly (readonly string[])[];
  readonly registry: Registry;
  /** Gives parts of speech. It comes from the entry point and is never saved; `/english` has none. */
  readonly tagger?: Tagger;
}

export const REGISTRY = rule("a Registry", (x) => x instanceof Registry);
export const RANKING_RULES = { model: REFERENCE, similarity: REFERENCE, synonyms: listOf(listOf(STRING)) };
const RULES = {
  ...RANKING_RULES,
  segmenter: REFERENCE,
  terms: either(oneOf("verbatim"), OBJECT),
  fields: either(listOf(STRING), OBJECT),
  store: either(BOOLEAN, listOf(STRING)),
  tokenFilters: listOf(REFERENCE),
  searchOnly: listOf(STRING),
  registry: REGISTRY,
};
const ACTION = "create a pipeline";

export function configure(options: PipelineOptions, defaults: Defaults): Configuration {
  checkOptions(ACTION, options, RULES);
  const registry = options.registry ?? defaults.registry();
  const fields = resolveFields(options);
  const tokenFilters = options.tokenFilters?.map((filter) => registry.create("tokenFilter", filter)) ?? [];
  for (const filter of tokenFilters) checkHasField(filter, fields);
  const segmenter = registry.create("segmenter", options.segmenter ?? defaults.segmenter);
  const ranking = resolveRanking(registry, options.model ?? defaults.model, options.similarity);
  if (isDense(ranking.model) && fields.some(({ name }) => name === VECTOR)) {
    throw new TypeError(`Cannot ${ACTION}: "${VECTOR}" holds a document's vector, and cannot be one of the "fields"`);
  }
  return {
    segmenter,
    ...ranking,
    ...isDense(ranking.model) ? { embedder: ranking.model } : {},
    terms: resolveTermOptions(options.terms),
    tokenFilters,
    analysis: ANALYSIS_VERSION,
    fields,
    synonyms: structuredClone(options.synonyms ?? []),
    registry,
    tagger: defaults.tagger,
  };
}

/** A filter that is for other fields would silently do nothing. */
function checkHasField(filter: TokenFilter, fields: readonly Field[]): void {
  const wanted = filter.fields;
  if (wanted === undefined || fields.some(({ name }) => wanted.includes(name))) return;
  throw new TypeError(
    `Cannot ${ACTION}: the token filter ${show(filter.name)} works on ${wanted.map(show).join(", ") || "no field"}, ` +
      `and the searched fields are ${fields.map(({ name }) => show(name)).join(", ")}; set its option "fields"`,
  );
}

export function resolveRanking(
  registry: Registry,
  modelReference: Reference<AnyModel>,
  similarity: Reference<Similarity> | undefined,
): Pick<Configuration, "model" | "similarity"> {
  const model = registry.create("model", modelReference);
  return { model, similarity: registry.create("similarity", similarity ?? model.similarity ?? "inner-product") };
}

function resolveFields({ fields = ["title", "text"], store = true, searchOnly = [] }: PipelineOptions): Field[] {
  const weighted = isRecord(fields) ? Object.entries(fields) : [...new Set(fields)].map((name) => [name, 1] as const);
  const names = weighted.map(([name]) => name);
  if (names.length === 0 || names.length > LIMITS.fields || names.includes("id")) {
    throw new RangeError(`Cannot ${ACTION}: "fields" must name from 1 to ${LIMITS.fields} properties other than "id"`);
  }
  if (typeof store !== "boolean") checkValue(ACTION, '"store"', store, listOf(oneOf(...names)));
  checkValue(ACTION, '"searchOnly"', searchOnly, listOf(oneOf(...names)));
  return weighted.map(([name, weight]) => {
    checkValue(ACTION, `the weight of ${show(name)}`, weight, POSITIVE);
    const field = { name, weight, stored: typeof store === "boolean" ? store : store.includes(name) };
    return searchOnly.includes(name) ? { ...field, searchOnly: true } : field;
  });
}

/** A configuration as plain JSON. */
export interface SavedConfiguration extends Pick<Configuration, "terms" | "fields" | "synonyms"> {
  readonly segmenter: Plugin;
  readonly model: Plugin;
  readonly similarity: Plugin;
  readonly embedder?: Plugin;
  /** Absent if there are none. */
  readonly tokenFilters?: readonly Plugin[];
}

export function saveConfiguration(configuration: Configuration): SavedConfiguration {
  const { segmenter, model, similarity, embedder, terms, tokenFilters, fields, synonyms, registry } = configuration;
  if (embedder !== undefined) checkRestorable(registry, "model", embedder);
  checkRestorable(registry, "segmenter", segmenter);
  checkRestorable(registry, "model", model);
  checkRestorable(registry, "similarity", similarity);
  for (const filter of tokenFilters) checkRestorable(registry, "tokenFilter", filter);
  return {
    segmenter: describe(segmenter),
    model: describe(model),
    similarity: describe(similarity),
    ...embedder && { embedder: describe(embedder) },
    terms,
    ...tokenFilters.length > 0 ? { tokenFilters: tokenFilters.map(describe) } : {},
    fields,
    synonyms,
  };
}

export function restoreConfiguration(
  saved: SavedConfiguration,
  registry: Registry,
  analysis: number,
  tagger?: Tagger,
): Configuration {
  const { embedder, ...rest } = saved;
  return {
    ...rest,
    segmenter: registry.create("segmenter", saved.segmenter),
    ...resolveRanking(registry, saved.model, saved.similarity),
    ...embedder && { embedder: registry.create("model", embedder) as DenseModel },
    tokenFilters: saved.tokenFilters?.map((filter) => registry.create("tokenFilter", filter)) ?? [],
    analysis,
    registry,
    tagger,
  };
}
