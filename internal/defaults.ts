// The built-in plugins and the default choices, which the main export and the OpenSearch one both bind.
import type { Registry } from "../core/registry.ts";
import type { Defaults } from "../engine/configuration.ts";
import { SEGMENTERS } from "../segmenters/built_in.ts";
import { tagWith } from "../segmenters/tagging/tag.ts";
import { registryWith } from "./registry_with.ts";

export const DEFAULTS: Defaults = {
  registry: createRegistry,
  segmenter: "max-probability",
  model: "bm25",
  tagger: tagWith,
};

/** A new registry of the built-in plugins, to which you can add your own. */
export function createRegistry(): Registry {
  return registryWith(SEGMENTERS);
}
