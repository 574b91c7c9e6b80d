/**
 * Everything but the Chinese dictionary, which is nearly all of the package. Text is cut at white space and
 * punctuation; any Chinese is still found, by its characters and pairs.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai/english";
 *
 * createPipeline().add({ id: "a", text: "The library opens at weekends" }).search("libraries");
 * ```
 *
 * @module
 */
import type { Registry } from "./core/registry.ts";
import { configure, type PipelineOptions } from "./engine/configuration.ts";
import { type ByteReader, load, type LoadOptions, loadStream } from "./engine/store/load.ts";
import type { Document } from "./engine/document.ts";
import { Pipeline } from "./engine/pipeline.ts";
import type { Classifier } from "./mining/classifier/classifier.ts";
import { restoreClassifier } from "./mining/classifier/load.ts";
import { whitespace } from "./segmenters/whitespace.ts";
import { bindDefaults } from "./internal/bind_defaults.ts";

export * from "./internal/common.ts";

const DEFAULTS = /* @__PURE__ */ bindDefaults({ segmenters: { whitespace }, segmenter: "whitespace" });

/**
 * A new registry of the built-in plugins that need no dictionary.
 *
 * ```ts
 * import { createRegistry } from "@wenmai/wenmai/english";
 *
 * createRegistry().names("model"); // ["bm25", "vsm", …]
 * ```
 */
export function createRegistry(): Registry {
  return DEFAULTS.registry();
}

/**
 * An empty pipeline, by default with `whitespace`, `bm25` and `inner-product`.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai/english";
 *
 * const pipeline = createPipeline().add({ id: "a", text: "The library opens at weekends" });
 * pipeline.search("libraries"); // [{ id: "a", score: … }]
 * ```
 */
export function createPipeline<D extends Document = Document>(options: PipelineOptions = {}): Pipeline<D> {
  return new Pipeline<D>(configure(options, DEFAULTS));
}

/**
 * The pipeline that `save` wrote. It must not have used a dictionary.
 *
 * ```ts
 * import { createPipeline, loadPipeline } from "@wenmai/wenmai/english";
 *
 * const bytes = createPipeline().add({ id: "a", text: "The library opens at weekends" }).save();
 * loadPipeline(bytes).size; // 1
 * ```
 */
export function loadPipeline<D extends Document = Document>(
  source: Uint8Array | ArrayBuffer | ByteReader,
  options: LoadOptions = {},
): Pipeline<D> {
  return load(source, options, DEFAULTS);
}

/**
 * The same, from a stream.
 *
 * ```ts
 * import { createPipeline, loadPipelineStream } from "@wenmai/wenmai/english";
 *
 * const chunks = createPipeline().add({ id: "a", text: "The library opens at weekends" }).saveChunks();
 * const pipeline = await loadPipelineStream(chunks);
 * pipeline.size; // 1
 * ```
 */
export function loadPipelineStream<D extends Document = Document>(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: LoadOptions = {},
): Promise<Pipeline<D>> {
  return loadStream(chunks, options, DEFAULTS);
}

/**
 * The classifier that `save` wrote. It must not have used a dictionary.
 *
 * ```ts
 * import { createPipeline, loadClassifier, trainClassifier } from "@wenmai/wenmai/english";
 *
 * const pipeline = createPipeline().add([{ id: "a", text: "clean", ok: true }, { id: "b", text: "dirty", ok: false }]);
 * const bytes = trainClassifier(pipeline, "ok").save();
 * loadClassifier(bytes).predict("a dirty room"); // { label: false, confidence: … }
 * ```
 */
export function loadClassifier(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Classifier {
  return restoreClassifier(bytes, options, DEFAULTS);
}
