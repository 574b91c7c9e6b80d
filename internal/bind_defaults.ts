import { type Factory, Registry } from "../core/registry.ts";
import type { Segmenter, Tagger } from "../core/segmenter.ts";
import type { Defaults } from "../engine/configuration.ts";
import { hybrid } from "../lsa/hybrid.ts";
import { lsa } from "../lsa/lsa.ts";
import { MODELS } from "../models/built_in.ts";
import { embeddings } from "../models/embeddings.ts";
import { SIMILARITIES } from "../similarity/built_in.ts";

/** All that differs between the main export and the English one, which has no dictionary. */
interface Cutting {
  readonly segmenters: Readonly<Record<string, Factory<Segmenter>>>;
  /** The name of the default one. */
  readonly segmenter: string;
  readonly tagger?: Tagger;
}

/** The built-in plugins and the default choices, for a way of cutting text. */
export function bindDefaults({ segmenters, segmenter, tagger }: Cutting): Defaults {
  function registry(): Registry {
    return new Registry()
      .registerAll("segmenter", segmenters)
      .registerAll("model", { ...MODELS, embeddings, hybrid, lsa })
      .registerAll("similarity", SIMILARITIES);
  }
  return { registry, segmenter, model: "bm25", tagger };
}
