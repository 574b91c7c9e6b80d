import type { Pipeline } from "../../engine/pipeline.ts";
import { load } from "../../engine/store/load.ts";
import { Registry } from "../../core/registry.ts";
import { bm25 } from "../../models/bm25.ts";
import { DEFAULT_SEGMENTER, SEGMENTERS } from "../../segmenters/built_in.ts";
import { innerProduct } from "../../similarity/inner_product.ts";
import type { Columns } from "./data.ts";
import words from "./stand_ins/words.ts";

function createRegistry(): Registry {
  return new Registry()
    .registerAll("segmenter", SEGMENTERS)
    .registerAll("model", { bm25 })
    .registerAll("similarity", { "inner-product": innerProduct });
}

/** The pipeline that a report holds. It cuts a query exactly as the command does. */
export function openIndex({ index, dictionary }: Columns): Pipeline {
  if (dictionary.length > 0) Object.assign(words, JSON.parse(new TextDecoder().decode(dictionary)));
  return load(index, {}, { registry: createRegistry, segmenter: DEFAULT_SEGMENTER, model: "bm25" });
}
