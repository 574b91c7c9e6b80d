/**
 * Mining and search for Chinese and English text. A segmenter, a model and a similarity make a pipeline, and any
 * combination of them works.
 *
 * ```ts
 * import { createPipeline, cut } from "@wenmai/wenmai";
 *
 * cut("市立图书馆周末开放"); // 市立 图书馆 周末 开放
 *
 * const pipeline = createPipeline();
 * pipeline.add([{ id: "a", text: "市立图书馆周末开放" }, { id: "b", text: "The library opens at weekends" }]);
 * pipeline.search("圖書館"); // [{ id: "a", score: … }]
 * ```
 *
 * @module
 */
import type { Registry } from "./core/registry.ts";
import { DEFAULTS } from "./internal/defaults.ts";
import { configure, type PipelineOptions } from "./engine/configuration.ts";
import { type ByteReader, load, type LoadOptions, loadStream } from "./engine/store/load.ts";
import type { Document } from "./engine/document.ts";
import { Pipeline } from "./engine/pipeline.ts";
import type { Classifier } from "./mining/classifier/classifier.ts";
import { restoreClassifier } from "./mining/classifier/load.ts";

export * from "./internal/common.ts";
export * from "./segment.ts";

// These only pass on the defaults. As plain functions they keep their signatures in the documentation, and a bundler can
// leave out each one that is not used.

/**
 * A new registry of the built-in plugins, to which you can add your own.
 *
 * ```ts
 * import { createRegistry } from "@wenmai/wenmai";
 *
 * createRegistry().names("model"); // ["bm25", "vsm", …]
 * ```
 */
export function createRegistry(): Registry {
  return DEFAULTS.registry();
}

/**
 * An empty pipeline. The defaults are the best general choice: `max-probability`, `bm25` and `inner-product`.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add({ id: "a", text: "市立图书馆周末开放" });
 * pipeline.search("图书馆"); // [{ id: "a", score: … }]
 * ```
 */
export function createPipeline<D extends Document = Document>(options: PipelineOptions = {}): Pipeline<D> {
  return new Pipeline<D>(configure(options, DEFAULTS));
}

/**
 * The pipeline that `save` wrote, from its bytes or from an open file. It answers exactly as it did.
 *
 * ```ts
 * import { createPipeline, loadPipeline } from "@wenmai/wenmai";
 *
 * const bytes = createPipeline().add({ id: "a", text: "市立图书馆周末开放" }).save();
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
 * The same as `loadPipeline`, from a stream such as the body of a response.
 *
 * ```ts
 * import { createPipeline, loadPipelineStream } from "@wenmai/wenmai";
 *
 * const chunks = createPipeline().add({ id: "a", text: "市立图书馆周末开放" }).saveChunks();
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
 * The classifier that `save` wrote. It predicts exactly as it did.
 *
 * ```ts
 * import { createPipeline, loadClassifier, trainClassifier } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([{ id: "a", text: "clean", ok: true }, { id: "b", text: "dirty", ok: false }]);
 * const bytes = trainClassifier(pipeline, "ok").save();
 * loadClassifier(bytes).predict("a dirty room"); // { label: false, confidence: … }
 * ```
 */
export function loadClassifier(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Classifier {
  return restoreClassifier(bytes, options, DEFAULTS);
}
