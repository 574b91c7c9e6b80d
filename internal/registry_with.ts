import { type Factory, Registry } from "../core/registry.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { hybrid } from "../lsa/hybrid.ts";
import { lsa } from "../lsa/lsa.ts";
import { MODELS } from "../models/built_in.ts";
import { embeddings } from "../models/embeddings.ts";
import { SIMILARITIES } from "../similarity/built_in.ts";

/** A new registry of the built-in models and similarities. The segmenters are given, since most need the dictionary. */
export function registryWith(segmenters: Readonly<Record<string, Factory<Segmenter>>>): Registry {
  return new Registry()
    .registerAll("segmenter", segmenters)
    .registerAll("model", { ...MODELS, embeddings, hybrid, lsa })
    .registerAll("similarity", SIMILARITIES);
}
