// The settings of an OpenSearch index are for good. A flag may repeat one, and is refused if it would change it.
import { isDeepStrictEqual } from "node:util";
import { DEFAULTS } from "../internal/defaults.ts";
import { configure, saveConfiguration, type SavedConfiguration } from "../engine/configuration.ts";
import type { PipelineOptions } from "../mod.ts";
import type { RemotePipeline } from "../opensearch/mod.ts";
import { flagOf, type PipelineFlags } from "./flags.ts";
import { NAMES_FIELD } from "../io/read/names.ts";
import { DEFAULT_FIELDS } from "./pipelines.ts";

export interface RemoteFlags extends PipelineFlags {
  shards?: number;
  replicas?: number;
}
import { withoutTags } from "./plugins.ts";

type Setting = (configuration: SavedConfiguration, options: PipelineOptions) => unknown;

/** The part of a configuration that each flag speaks of. */
const SETTINGS: Partial<Record<keyof PipelineFlags, Setting>> = {
  segmenter: segmenterAlone,
  perceptron: segmenterAlone,
  dictionary: ({ segmenter }) => (withoutTags(segmenter).options as { dictionary?: unknown }).dictionary,
  terms: namedSteps,
  tokenFilter: ({ tokenFilters }) => tokenFilters,
  fields: weightsOf,
  store: ({ fields }) => fields.some(({ stored }) => stored),
  model: ({ model }) => model,
  similarity: ({ similarity }) => similarity,
  synonyms: ({ synonyms }) => synonyms,
};

/** `options` are those that `flags` would give a new index. */
export async function checkSettings(
  pipeline: RemotePipeline,
  options: PipelineOptions,
  flags: RemoteFlags,
): Promise<void> {
  const given = Object.entries(SETTINGS).filter(([flag]) => flags[flag as keyof PipelineFlags] !== undefined);
  if (given.length > 0) {
    // A token filter is checked against the fields, which are the index's own unless others are given.
    const fields = flags.fields === undefined ? pipeline.fields : options.fields;
    const wanted = saveConfiguration(configure({ ...options, fields }, DEFAULTS));
    const current = saveConfiguration(pipeline.configuration);
    for (const [flag, settingOf] of given) {
      if (isDeepStrictEqual(settingOf(wanted, options), settingOf(current, options))) continue;
      const name = flagOf(flag, flags[flag as keyof PipelineFlags]);
      throw new TypeError(`--${name} cannot be changed on an OpenSearch index; give it to a new one`);
    }
  }
  for (const flag of ["shards", "replicas"] as const) {
    if (flags[flag] === undefined) continue;
    const spread = await pipeline.spread();
    if (spread[flag] !== flags[flag]) throw new TypeError(`--${flag} is for a new index; this one has ${spread[flag]}`);
  }
}

/** The --fields that tables must be read with for this index, if it searches other columns than a title and a text. */
export function fieldsFlagOf({ fields }: RemotePipeline): string | undefined {
  const names = fields.filter((name) => name !== NAMES_FIELD);
  return isDeepStrictEqual(names, Object.keys(DEFAULT_FIELDS)) ? undefined : names.join(",");
}

function segmenterAlone({ segmenter }: SavedConfiguration): unknown {
  return { ...segmenter, options: { ...segmenter.options, dictionary: undefined } };
}

function namedSteps({ terms }: SavedConfiguration, options: PipelineOptions): unknown {
  const named = options.terms === "verbatim" ? terms : options.terms ?? {};
  return Object.entries(terms).filter(([step]) => step in named).sort();
}

function weightsOf({ fields }: SavedConfiguration): unknown {
  const own = fields.filter(({ name }) => name !== NAMES_FIELD);
  return Object.fromEntries(own.map(({ name, weight }) => [name, weight]));
}
