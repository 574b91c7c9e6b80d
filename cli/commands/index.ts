import { isDeepStrictEqual } from "node:util";
import { createPipeline, IndexFormatError, type Pipeline } from "../../mod.ts";
import type { AtomicFile } from "../../io/atomic_file.ts";
import { STANDARD_INPUT } from "../../io/errors.ts";
import { type IndexFlags, READING_FLAGS } from "../flags.ts";
import { claimIndex, isIndexFile, openWithOldTerms, wasConverted } from "../../io/index_file.ts";
import { includesPages, isUrl, openSaved, optionsFrom } from "../pipelines.ts";
import { clearProgress, showStep } from "../progress.ts";
import { print, printJson, report } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";
import { ANALYSIS_VERSION } from "../../text/analysis_version.ts";
import { type Manifest, manifestOf, ownerlessIds, type Source } from "../update/manifest.ts";
import { gatherInputs, type Inputs, planUpdate } from "../update/plan.ts";
import { carryOver, storesText } from "../update/rebuild.ts";
import { emptyWithSettings, hasSameTerms, isSimilarityChosen, reranked } from "../update/settings.ts";
import { type Plan, sync } from "../update/sync.ts";

export async function run(paths: string[], flags: IndexFlags): Promise<void> {
  if (isUrl(flags.output)) return await (await import("../remote.ts")).indexRemotely(paths, flags);
  try {
    await update(paths, flags);
  } catch (error) {
    if (isDamage(error)) error.message += `. To build it anew, delete ${flags.output} and give its inputs again`;
    throw error;
  }
}

/** Saving wraps what it meets in an error of its own. */
function isDamage(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return (error instanceof IndexFormatError && error.message.includes("it is damaged")) || isDamage(error.cause);
}

async function update(paths: string[], flags: IndexFlags): Promise<void> {
  using file = claimIndex(flags.output);
  using saved = await openIfSaved(flags);
  const inputs = gatherInputs(paths, flags, saved);
  const old = saved ? await reranked(saved, flags) : createPipeline(await optionsFrom(flags, inputs.files));
  const sizeBefore = old.size;
  const rebuilt = saved && await rebuildIfNeeded(old, inputs, flags);
  const pipeline = rebuilt ?? old;

  const plan = planUpdate(old, inputs, rebuilt !== undefined);
  const { changes, sources, documentsRead } = await sync(old, pipeline, plan, flags);
  if (pipeline.size === 0 && sizeBefore > 0) {
    throw new RangeError(`there are no documents in ${paths.join(", ")}, and an update never empties an index`);
  }
  const { added, updated, removed } = changes;
  if (!inputs.namesFiles && sources.length > 0) checkFilesAreNotMeant(flags, documentsRead > 0);

  const manifest = {
    ...nextManifest(manifestOf(old), inputs, plan, sources),
    isSimilarityChosen: isSimilarityChosen(saved, flags),
  };
  const isChanged = pipeline !== saved || added + updated + removed > 0 ||
    !isDeepStrictEqual(manifest, manifestOf(saved));
  if (isChanged || wasConverted(pipeline)) {
    pipeline.notes = { ...old.notes, sources: manifest };
    save(pipeline, file);
  }

  const read = plan.toRead.filter(({ path }) => path !== STANDARD_INPUT || documentsRead > 0).length;
  const unchanged = plan.kept.length;
  if (flags.json) return printJson({ documents: pipeline.size, ...changes, read, unchanged });
  const details = saved
    ? ` (${added} added, ${updated} updated, ${removed} removed; ${counted(read, "file")} read, ${unchanged} unchanged)`
    : "";
  print(`${flags.output}: ${counted(pipeline.size, "document")}${details}`);
}

/** Old terms are left to the rebuild, which cuts on every core. */
async function openIfSaved({ output, plugin }: IndexFlags): Promise<Pipeline | undefined> {
  if (!isIndexFile(output)) return undefined;
  return await openSaved(output, plugin, openWithOldTerms);
}

function save(pipeline: Pipeline, file: AtomicFile): void {
  // A saved fit spares every later search from making one.
  if ("project" in pipeline.model) showStep(NaN, "Fitting");
  pipeline.refit();
  showStep(NaN, "Saving");
  file.commit(pipeline.saveChunks());
  clearProgress();
}

/** If the terms change: a new pipeline, with the documents that the inputs will not give again. */
async function rebuildIfNeeded(old: Pipeline, inputs: Inputs, flags: IndexFlags): Promise<Pipeline | undefined> {
  const carried = inputs.namesFiles ? [...ownerlessIds(old)] : old.ids();
  // Nobody asked for the names of pages or for today's analysis, so they are never a reason to refuse.
  const canRebuild = carried.length === 0 || storesText(old);
  const needsNames = canRebuild && includesPages(inputs.files, inputs.reading);
  const isOutdated = old.configuration.analysis < ANALYSIS_VERSION;
  const empty = await emptyWithSettings(old, flags, needsNames);
  const fresh = (isOutdated && canRebuild) || !hasSameTerms(empty, old) ? empty : undefined;
  if (fresh) await carryOver(old, fresh, carried, flags);
  else if (isOutdated) reportOldTerms(flags.output, carried.length);
  return fresh;
}

function reportOldTerms(path: string, documents: number): void {
  report(
    `${path} keeps the terms of an earlier Wenmai: it has not stored the text of ${counted(documents, "document")} ` +
      "from no file that is given now. For today's terms, give all its files, or build it under a new name",
  );
}

/** With no file given, a reading flag applies only to what is piped in. */
function checkFilesAreNotMeant(flags: IndexFlags, hasPiped: boolean): void {
  const readsWordList = flags.dictionary !== undefined || flags.synonyms !== undefined;
  for (const flag of READING_FLAGS.filter((flag) => flag !== "fields")) {
    const isIdle = flags[flag] !== undefined && !hasPiped && !(flag === "encoding" && readsWordList);
    if (!isIdle && !flags.reset?.includes(flag)) continue;
    throw new TypeError(`a change of --${flag} has no effect unless you give the index's files again`);
  }
}

function nextManifest(old: Manifest, inputs: Inputs, { reading, isSingle }: Plan, sources: Source[]): Manifest {
  if (inputs.namesFiles) return { reading, isSingle, files: sources };
  if (reading.fields === old.reading.fields) return { ...old, files: sources };
  // Other fields take other columns from the files, which are therefore read when they are next given.
  const files = sources.map((source) => ({ ...source, stamp: "" }));
  return { ...old, reading: { ...old.reading, fields: reading.fields }, files };
}
