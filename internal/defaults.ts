// The built-in plugins and the default choices, which the main export and the OpenSearch one both bind.
import { Registry } from "../core/registry.ts";
import type { Defaults } from "../engine/configuration.ts";
import { hybrid } from "../lsa/hybrid.ts";
import { lsa } from "../lsa/lsa.ts";
import { MODELS } from "../models/built_in.ts";
import { embeddings } from "../models/embeddings.ts";
import { SEGMENTERS } from "../segmenters/built_in.ts";
import { SIMILARITIES } from "../similarity/built_in.ts";

export const DEFAULTS: Defaults = { registry: createRegistry, segmenter: "max-probability", model: "bm25" };

/** A new registry of the built-in plugins, to which you can add your own. */
export function createRegistry(): Registry {
  return new Registry().registerAll("segmenter", SEGMENTERS).registerAll("model", {
    ...MODELS,
    embeddings,
    hybrid,
    lsa,
  })
    .registerAll(
      "similarity",
      SIMILARITIES,
    );
}
