// `wenmai index` and `wenmai search` with an OpenSearch URL.
import type { Document } from "../mod.ts";
import {
  createPipeline,
  openPipeline,
  OpenSearchError,
  RejectedDocumentsError,
  type RemotePipeline,
} from "../opensearch/mod.ts";
import type { PipelineFlags } from "./flags.ts";
import { clearProgress, TERMINAL } from "./progress.ts";
import { type Batch, readFiles } from "../io/read/documents.ts";
import { NAMES_FIELD } from "../io/read/names.ts";
import { listInputs } from "./inputs.ts";
import { includesPages, optionsFrom } from "./pipelines.ts";
import { checkSettings, fieldsFlagOf, type RemoteFlags } from "./remote_settings.ts";
import { print, printJson, report, withoutCredentials } from "./terminal.ts";
import { openWithFilters } from "./token_filters.ts";
import { counted } from "../internal/counted.ts";

/** An index that is there already. A flag that would change one of its settings is refused. */
export async function openRemote(url: string, flags: RemoteFlags): Promise<RemotePipeline> {
  const options = await optionsFrom(flags);
  const registry = options.registry!;
  const pipeline = await openWithFilters(registry, () => openPipeline({ url, registry }));
  try {
    await checkSettings(pipeline, options, flags);
    return pipeline;
  } catch (error) {
    await pipeline.close();
    throw error;
  }
}

export async function indexRemotely(inputs: string[], flags: RemoteFlags & { output: string }): Promise<void> {
  const { output: url, shards, replicas } = flags;
  await using old = await openIfThere(url, flags);
  const reading: PipelineFlags = { ...flags, fields: flags.fields ?? (old && fieldsFlagOf(old)) };
  const files = listInputs(inputs, flags, reading);
  const batches = readFiles(files, reading, false, new Map(), TERMINAL);
  // The settings of an index are for good, so none is made until the input has given a document.
  const first = await firstWithDocuments(batches);
  if (first === undefined && old === undefined) {
    throw new RangeError(`there are no documents in ${inputs.join(", ") || "standard input"}`);
  }
  await using made = old
    ? undefined
    : await createPipeline({ ...await optionsFrom(flags, files), url, shards, replicas });
  const pipeline = old ?? made!;
  if (includesPages(files, reading) && !pipeline.fields.includes(NAMES_FIELD)) {
    report("The file names, tags and aliases of pages are not searched in this index; a new one would search them");
  }
  const stored = first === undefined ? 0 : await store(pipeline, first, batches);
  clearProgress();
  const total = await pipeline.count("");
  if (flags.json) printJson({ documents: total, stored });
  else print(`${withoutCredentials(url)}: ${counted(total, "document")} (${stored} stored now)`);
}

async function openIfThere(url: string, flags: RemoteFlags): Promise<RemotePipeline | undefined> {
  try {
    return await openRemote(url, flags);
  } catch (error) {
    if (error instanceof OpenSearchError && error.status === 404) return undefined;
    throw error;
  }
}

async function firstWithDocuments(batches: AsyncIterator<Batch>): Promise<Batch | undefined> {
  while (true) {
    const { done, value } = await batches.next();
    if (done) return undefined;
    if (value.documents.length > 0) return value;
  }
}

/** Returns how many documents were stored. */
async function store(pipeline: RemotePipeline, first: Batch, others: AsyncIterable<Batch>): Promise<number> {
  // A file that fails halfway must not hide the documents that the server rejected before it.
  let failure: Error | undefined;
  async function* documents(): AsyncGenerator<Document> {
    try {
      yield* first.documents;
      for await (const batch of others) yield* batch.documents;
    } catch (error) {
      failure = error as Error;
    }
  }
  const stored = await pipeline.add(documents()).catch((error) => {
    if (error instanceof RejectedDocumentsError) {
      for (const { id, reason } of error.rejected) report(`Rejected ${JSON.stringify(id)}: ${reason}`);
    }
    throw failure ?? error;
  });
  if (failure) throw new Error(`${failure.message} (${counted(stored, "document")} before it went in)`);
  return stored;
}
