// Adds documents with the help of workers. Batches are cut by size alone, so their number never shows in the result.
import { describe } from "../../core/plugin.ts";
import type { Registry } from "../../core/registry.ts";
import { isRestorable } from "../../core/restorable.ts";
import { revisionOf } from "../../core/segmenter.ts";
import { asBatch, type BatchChecker, type CheckedDocument, type Document, type Field } from "../document.ts";
import { fillsBuffer, segmentOf, sizeOf } from "../index/buffer.ts";
import type { BuiltSegment } from "../index/segment_writer.ts";
import { partsOf } from "../parts.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Pool } from "./pool.ts";

export type Source = Iterable<Document> | AsyncIterable<Document>;

/** How workers are made. */
export interface Workers {
  readonly count: number;
  /** The URL of the module that exports `startWorker`. */
  readonly module: string;
  readonly plugins: readonly string[];
  /** The plugins that a worker will have. */
  registry(): Promise<Registry>;
}

export async function addWithWorkers(pipeline: Pipeline, source: Source, workers: Workers): Promise<void> {
  const { collection } = partsOf(pipeline);
  const { analyzer, fields } = collection;
  const revision = revisionOf(analyzer.segmenter);
  const builtHere: BuiltSegment[] = [];
  const checker = collection.createChecker();
  let pool: Pool | undefined;
  try {
    for await (const { documents, isFull } of batchesOf(source, fields, checker)) {
      const isFirst = pool === undefined && builtHere.length === 0;
      // Less than one batch is done before a worker could start, and many such calls must not leave a segment each.
      if (isFirst && !isFull) return collection.addChecked(documents, checker);
      if (isFirst) pool = await startPool(pipeline, workers);
      if (pool === undefined) builtHere.push(segmentOf(documents, analyzer, fields));
      else await pool.submit(documents);
    }
    await pool?.finish();
  } finally {
    await pool?.stop();
  }
  if (revisionOf(analyzer.segmenter) !== revision) {
    throw new TypeError("Cannot add documents: the dictionary changed while they were being cut");
  }
  collection.attach(pool?.segments ?? builtHere, checker);
}

async function* batchesOf(
  source: Source,
  fields: readonly Field[],
  checker: BatchChecker,
): AsyncGenerator<{ documents: CheckedDocument[]; isFull: boolean }> {
  let documents: CheckedDocument[] = [];
  let size = 0;
  for await (
    const document of Symbol.asyncIterator in Object(source) ? source : asBatch(source as Iterable<Document>)
  ) {
    const checked = checker.check(document);
    documents.push(checked);
    size += sizeOf(checked.values, checked.metadata === null ? "" : JSON.stringify(checked.metadata));
    if (!fillsBuffer(documents.length, size, fields)) continue;
    yield { documents, isFull: true };
    documents = [];
    size = 0;
  }
  checker.finish();
  if (documents.length > 0) yield { documents, isFull: false };
}

/** Nothing where the work has to stay on this thread. */
async function startPool({ configuration }: Pipeline, workers: Workers): Promise<Pool | undefined> {
  const { segmenter, terms, tokenFilters, analysis, fields } = configuration;
  const { count, module, plugins } = workers;
  if (count < 2) return undefined;
  const registry = await workers.registry();
  const areFiltersKnown = tokenFilters.every((filter) => isRestorable(registry, "tokenFilter", filter));
  if (!areFiltersKnown || !isRestorable(registry, "segmenter", segmenter)) return undefined;
  const { Pool } = await import("./pool.ts");
  const setup = {
    segmenter: describe(segmenter),
    tokenFilters: tokenFilters.map(describe),
    terms,
    analysis,
    fields,
    plugins,
  };
  const pool = new Pool(module, setup, count);
  // A user's module may need something that only the main thread has.
  if (plugins.length === 0 || await pool.canStart()) return pool;
  await pool.stop();
  return undefined;
}
