import { isDeepStrictEqual } from "node:util";
import { saveConfiguration } from "../../engine/configuration.ts";
import { createPipeline, type Pipeline, type PipelineOptions } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { claimIndex, isIndexFile, loadFromFile } from "../index_file.ts";
import { indexingFlags, isUrl, optionsFrom } from "../pipelines.ts";
import { clearProgress, showStep } from "../progress.ts";
import { countOwnerless, manifestOf, sync } from "../sync.ts";
import { counted, print, printJson } from "../terminal.ts";

export async function run(
  inputs: string[],
  flags: PipelineFlags & { output: string; shards?: number; replicas?: number },
): Promise<void> {
  if (isUrl(flags.output)) return await (await import("../remote.ts")).indexRemotely(inputs, flags);
  const options = await optionsFrom(flags);
  using file = claimIndex(flags.output);
  const old = isIndexFile(flags.output) ? loadFromFile(flags.output, { registry: options.registry }) : undefined;
  const pipeline = old ? reconfigured(old, options, flags) : createPipeline(options);
  const isRebuilt = pipeline.collection !== old?.collection;
  const changes = await sync(pipeline, inputs, flags, { ...manifestOf(old), ...isRebuilt ? { files: [] } : {} });
  if (changes.read + changes.unchanged === 0 && !old) {
    throw new RangeError(`there is no file to read in ${inputs.join(", ")}`);
  }
  if (pipeline !== old || changes.read + changes.removed > 0) {
    // A saved fit spares every later search from making one.
    if (pipeline.latent) showStep(NaN, "Fitting"), pipeline.refit();
    showStep(NaN, "Saving");
    file.commit(pipeline.saveChunks());
    clearProgress();
  }
  if (flags.json) return printJson({ documents: pipeline.size, ...changes });
  const { added, updated, removed, read, unchanged } = changes;
  const details = old
    ? ` (${added} added, ${updated} updated, ${removed} removed; ${counted(read, "file")} read, ${unchanged} unchanged)`
    : "";
  print(`${flags.output}: ${counted(pipeline.size, "document")}${details}`);
}

/** The old pipeline with whatever the flags change. It starts empty if its terms would differ. */
function reconfigured(old: Pipeline, options: PipelineOptions, flags: PipelineFlags): Pipeline {
  const { model, similarity, synonyms } = options,
    ranked = model || similarity || synonyms ? old.using({ model, similarity, synonyms }) : old;
  if (indexingFlags(flags).length === 0) return ranked;
  const current = ranked.configuration, { fields } = current;
  const fresh = createPipeline({
    ...current,
    segmenter: flags.segmenter || flags.dictionary || flags.perceptron ? options.segmenter : current.segmenter,
    terms: flags.terms ? options.terms : current.terms,
    fields: flags.fields ? options.fields : Object.fromEntries(fields.map(({ name, weight }) => [name, weight])),
    store: options.store !== false && fields.some(({ stored }) => stored),
  });
  if (isDeepStrictEqual(saveConfiguration(fresh.configuration), saveConfiguration(current))) return ranked;
  const ownerless = countOwnerless(old, manifestOf(old));
  if (ownerless > 0) {
    throw new Error(
      `these flags need a new index, and ${
        counted(ownerless, "document")
      } of the old one came from no file; give -o a new name`,
    );
  }
  fresh.notes = old.notes;
  return fresh;
}
