// How a classifier cuts text: as its pipeline did when it was trained.
import { describe, type Plugin } from "../../core/plugin.ts";
import type { Plugins, Registry } from "../../core/registry.ts";
import { checkRestorable, isRestorable } from "../../core/restorable.ts";
import type { Configuration } from "../../engine/configuration.ts";
import type { Field } from "../../engine/document.ts";

/** All that decides the terms of a text. */
export interface Cutting extends Pick<Configuration, "segmenter" | "terms" | "tokenFilters" | "analysis" | "registry"> {
  /** The field that a text is read as. */
  readonly field: Field;
}

/** The same as plain JSON. */
export interface SavedCutting extends Pick<Cutting, "terms" | "analysis" | "field"> {
  readonly segmenter: Plugin;
  readonly tokenFilters: readonly Plugin[];
}

/** It has its own copy of the segmenter, so that words added to the pipeline's dictionary do not reach it. */
export function cuttingOf({ segmenter, terms, tokenFilters, analysis, registry, fields }: Configuration): Cutting {
  const content = fields.filter(({ searchOnly }) => !searchOnly);
  const field = content.find(({ name }) => name === "text") ?? content.at(-1) ?? fields[0];
  return { segmenter: copyOf(registry, "segmenter", segmenter), terms, tokenFilters, analysis, registry, field };
}

function copyOf<K extends keyof Plugins>(registry: Registry, kind: K, plugin: Plugins[K]): Plugins[K] {
  return isRestorable(registry, kind, plugin) ? registry.create(kind, describe(plugin)) : plugin;
}

/** Whether a pipeline's terms are those that this cutting gives. */
export function cutsAlike(cutting: Cutting, configuration: Configuration): boolean {
  const theirs = describeCutting({ ...configuration, field: cutting.field });
  return JSON.stringify(describeCutting(cutting)) === JSON.stringify(theirs);
}

export function saveCutting(cutting: Cutting): SavedCutting {
  checkRestorable(cutting.registry, "segmenter", cutting.segmenter);
  for (const filter of cutting.tokenFilters) checkRestorable(cutting.registry, "tokenFilter", filter);
  return describeCutting(cutting);
}

export function restoreCutting(saved: SavedCutting, registry: Registry): Cutting {
  return {
    ...saved,
    segmenter: registry.create("segmenter", saved.segmenter),
    tokenFilters: saved.tokenFilters.map((filter) => registry.create("tokenFilter", filter)),
    registry,
  };
}

function describeCutting({ segmenter, terms, tokenFilters, analysis, field }: Cutting): SavedCutting {
  return { segmenter: describe(segmenter), terms, tokenFilters: tokenFilters.map(describe), analysis, field };
}
