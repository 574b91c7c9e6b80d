// `wenmai index` and `wenmai search` with an OpenSearch URL.
import { createPipeline, openPipeline, RejectedDocumentsError, type RemotePipeline } from "../opensearch/mod.ts";
import type { PipelineFlags } from "./flags.ts";
import { readDocuments } from "./input/documents.ts";
import { indexingFlags, optionsFrom } from "./pipelines.ts";
import { counted, print, printJson, report, withoutCredentials } from "./terminal.ts";

export async function openRemote(url: string, flags: PipelineFlags): Promise<RemotePipeline> {
  const fixed = (["model", "similarity", "synonyms"] as const).find((flag) => flags[flag]);
  if (fixed) throw new TypeError(`--${fixed} cannot be changed on an OpenSearch index`);
  return await openPipeline({ url, registry: (await optionsFrom(flags)).registry });
}

export async function indexRemotely(
  inputs: string[],
  flags: PipelineFlags & { output: string; shards?: number; replicas?: number },
): Promise<void> {
  const { output: url, shards, replicas } = flags, batches = readDocuments(inputs, flags, true);
  const create = async () => await createPipeline({ ...await optionsFrom(flags), url, shards, replicas });
  const isConfigured = indexingFlags(flags).length > 0 || flags.model || flags.similarity || flags.synonyms;
  await using pipeline =
    await (isConfigured
      ? create()
      : openRemote(url, flags).catch((error) => error.status === 404 ? create() : Promise.reject(error)));

  // A file that fails halfway must not hide the documents that the server rejected before it.
  let failure: unknown;
  async function* documents() {
    try {
      for await (const batch of batches) yield* batch.documents;
    } catch (error) {
      failure = error;
    }
  }
  const stored = await pipeline.add(documents()).catch((error) => {
    if (error instanceof RejectedDocumentsError) {
      for (const { id, reason } of error.rejected) report(`Rejected ${JSON.stringify(id)}: ${reason}`);
    }
    throw failure ?? error;
  });
  if (failure instanceof Error) {
    throw new Error(`${failure.message} (${counted(stored, "document")} before it went in)`);
  }
  const total = await pipeline.count("");
  if (flags.json) printJson({ documents: total, stored });
  else print(`${withoutCredentials(url)}: ${counted(total, "document")} (${stored} stored now)`);
}
