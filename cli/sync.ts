// Brings an index in step with its sources. The index's notes record which file gave which documents.
import { isDeepStrictEqual } from "node:util";
import type { Pipeline } from "../mod.ts";
import type { ReadingFlags } from "./flags.ts";
import { isSingleFile, readFiles } from "./input/documents.ts";
import { naming } from "./input/source.ts";
import { listFiles } from "./input/walk.ts";

interface Manifest {
  /** The flags that the files were read with. They hold until others are given. */
  readonly reading: ReadingFlags;
  readonly isSingle: boolean;
  readonly files: readonly { path: string; stamp: string; ids: string[] }[];
}

export interface Changes {
  added: number;
  updated: number;
  removed: number;
  /** Files that were read, and files that were not because they had not changed. */
  read: number;
  unchanged: number;
}

const READING = [
  "id",
  "title",
  "text",
  "by",
  "fields",
  "format",
  "sheet",
  "exclude",
  "split",
  "lines",
  "encoding",
] as const;

export function manifestOf(pipeline: Pipeline | undefined): Manifest {
  return pipeline?.notes.sources as Manifest ?? { reading: {}, isSingle: false, files: [] };
}

export function countOwnerless(pipeline: Pipeline, { files }: Manifest): number {
  return pipeline.size - files.reduce((sum, { ids }) => sum + ids.filter((id) => pipeline.has(id)).length, 0);
}

/** Documents that came from standard input or from a program belong to no file, and are left alone. */
export async function sync(
  pipeline: Pipeline,
  inputs: readonly string[],
  flags: ReadingFlags,
  old: Manifest,
): Promise<Changes> {
  const given = READING.filter((flag) => flags[flag] !== undefined).map((flag) => [flag, flags[flag]]);
  const files = listFiles(inputs, { ...old.reading, ...Object.fromEntries(given) });
  // Piped documents say nothing about the files, which stay as they are and keep their flags to themselves.
  const isPiped = files.length > 0 && files.every(({ stamp }) => stamp === undefined);
  // Bare row numbers are for an index that holds nothing else, since they would replace other documents.
  const isAlone = pipeline.size === 0 || (!isPiped && (old.isSingle || countOwnerless(pipeline, old) === 0));
  const isSingle = isAlone && isSingleFile(inputs, files);
  const reading: ReadingFlags = {
    ...isPiped ? { fields: old.reading.fields } : old.reading,
    ...Object.fromEntries(given),
  };
  const stamps = new Map(files.map(({ path, stamp }) => [path, stamp]));
  const readsAlike = isDeepStrictEqual(reading, old.reading) && isSingle === old.isSingle;
  const kept = old.files.filter(({ path, stamp }) => isPiped || (readsAlike && stamps.get(path) === stamp));
  const keptPaths = new Set(kept.map(({ path }) => path)), changed = files.filter(({ path }) => !keptPaths.has(path));

  const owners = new Map(kept.flatMap(({ path, ids }) => ids.map((id) => [id, path])));
  const idsByFile = new Map(changed.map((file) => [file, [] as string[]]));
  const changes = { added: 0, updated: 0, removed: 0, read: changed.length, unchanged: kept.length };
  for await (const { file, documents } of readFiles(changed, reading, isSingle, owners)) {
    const fresh = documents.filter((document) => {
      idsByFile.get(file)!.push(document.id as string);
      if (!pipeline.has(document.id)) return ++changes.added;
      return !isDeepStrictEqual(pipeline.get(document.id), document) && ++changes.updated;
    });
    naming(file.path, () => pipeline.add(fresh));
  }
  for (const { ids } of old.files) for (const id of ids) if (!owners.has(id) && pipeline.remove(id)) changes.removed++;

  const read = [...idsByFile].flatMap(([{ path, stamp }, ids]) => stamp === undefined ? [] : [{ path, stamp, ids }]);
  pipeline.notes.sources = isPiped ? old : { reading, isSingle, files: [...kept, ...read] } satisfies Manifest;
  return changes;
}
