// How a classifier cuts text: as its pipeline did when it was trained.
import { describe, type Plugin } from "../../core/plugin.ts";
import type { Registry } from "../../core/registry.ts";
import { checkRestorable, isRestorable } from "../../core/restorable.ts";
import type { Segmenter, Tagger } from "../../core/segmenter.ts";
import type { Configuration } from "../../engine/configuration.ts";
import type { Field } from "../../engine/document.ts";

/** All that decides the terms of a text. */
export interface Cutting
  extends Pick<Configuration, "segmenter" | "terms" | "tokenFilters" | "analysis" | "registry" | "tagger"> {
  /** The field that a text is read as. */
  readonly field: Field;
}

/** The same as plain JSON. */
export interface SavedCutting extends Pick<Cutting, "terms" | "analysis" | "field"> {
  readonly segmenter: Plugin;
  readonly tokenFilters: readonly Plugin[];
}

/** It has its own copy of the segmenter, so that words added to the pipeline's dictionary do not reach it. */
export function cuttingOf(configuration: Configuration): Cutting {
  const { terms, tokenFilters, analysis, registry, tagger, fields } = configuration;
  const content = fields.filter(({ searchOnly }) => !searchOnly);
  const field = content.find(({ name }) => name === "text") ?? content.at(-1) ?? fields[0];
  const segmenter = copyOf(configuration.segmenter, registry);
  return { segmenter, terms, tokenFilters, analysis, registry, tagger, field };
}

function copyOf(segmenter: Segmenter, registry: Registry): Segmenter {
  if (!isRestorable(registry, "segmenter", segmenter)) return segmenter;
  return registry.create("segmenter", describe(segmenter));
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

export function restoreCutting(saved: SavedCutting, registry: Registry, tagger: Tagger | undefined): Cutting {
  return {
    ...saved,
    segmenter: registry.create("segmenter", saved.segmenter),
    tokenFilters: saved.tokenFilters.map((filter) => registry.create("tokenFilter", filter)),
    registry,
    tagger,
  };
}

function describeCutting({ segmenter, terms, tokenFilters, analysis, field }: Cutting): SavedCutting {
  return { segmenter: describe(segmenter), terms, tokenFilters: tokenFilters.map(describe), analysis, field };
}
