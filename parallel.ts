/**
 * Indexing on every core, in Deno and Node.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 * import { addInParallel } from "@wenmai/wenmai/parallel";
 *
 * const pipeline = await addInParallel(createPipeline(), [{ id: "a", text: "市立图书馆周末开放" }]);
 * pipeline.search("图书馆");
 * ```
 *
 * @module
 */
import { checkOptions, integerIn, listOf, rule } from "./core/options.ts";
import type { Document } from "./engine/document.ts";
import { addWithWorkers } from "./engine/parallel/add.ts";
import type { Pipeline } from "./engine/pipeline.ts";
import { DEFAULTS } from "./internal/defaults.ts";
import { registerModules } from "./internal/plugin_modules.ts";
import { WORKER_MODULE } from "./internal/worker.ts";

/** Options of {@linkcode addInParallel}. */
export interface ParallelOptions {
  /** The most threads to cut text on. With 1, no worker is started. Default: the number of cores. */
  readonly workers?: number;
  /** The URLs of modules whose default exports register your plugins, so that workers can make your segmenter and token filters. */
  readonly plugins?: readonly (string | URL)[];
}

const MODULE = rule("a whole URL, as import.meta.resolve gives", (x) => URL.canParse(String(x)));

/**
 * Adds documents as `pipeline.add` does, all of them or none, with the work spread over threads. The result is the same
 * for any number of those. All the work is done on this thread if a worker cannot make the segmenter or a token filter
 * from its name and options, or if Deno has no permission to read this package, which a worker needs.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 * import { addInParallel } from "@wenmai/wenmai/parallel";
 *
 * const documents = [{ id: "a", text: "市立图书馆周末开放" }];
 * const pipeline = await addInParallel(createPipeline(), documents, { workers: 2 });
 * pipeline.size; // 1
 * ```
 */
export async function addInParallel<D extends Document>(
  pipeline: Pipeline<D>,
  documents: Iterable<NoInfer<D>> | AsyncIterable<NoInfer<D>>,
  options: ParallelOptions = {},
): Promise<Pipeline<D>> {
  checkOptions("add documents", options, { workers: integerIn(1, 1024), plugins: listOf(MODULE) });
  const plugins = options.plugins?.map(String) ?? [];
  await addWithWorkers(pipeline as Pipeline, documents, {
    count: mayStartWorkers() ? options.workers ?? await countCores() : 1,
    module: WORKER_MODULE,
    plugins,
    registry: () => registerModules(DEFAULTS.registry(), plugins),
  });
  return pipeline;
}

/** Deno loads a program's own modules without permission, but not those of a worker. */
function mayStartWorkers(): boolean {
  const folder = new URL(".", import.meta.url);
  if (typeof Deno === "undefined" || folder.protocol !== "file:") return true;
  return Deno.permissions.querySync({ name: "read", path: folder }).state === "granted";
}

/** Node 20 has no `navigator`, and in Deno `node:os` needs a permission. */
async function countCores(): Promise<number> {
  return globalThis.navigator?.hardwareConcurrency ?? (await import("node:os")).availableParallelism();
}
