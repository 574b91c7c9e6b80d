// What an index remembers of the command that wrote it. It is kept in the index's notes.
import type { Pipeline } from "../../mod.ts";
import { type IndexFlags, READING_FLAGS } from "../flags.ts";
import type { ReadingFlags } from "../../io/read/options.ts";

/** A file that gave documents. */
export interface Source {
  /** The path that it was first given by, which the ids made for its documents begin with. */
  readonly path: string;
  /** Its real path, from the folder of the index. Version 0.1 recorded none. */
  readonly location?: string;
  /** Its stamp when it was read. */
  readonly stamp: string;
  readonly ids: readonly string[];
}

export interface Manifest {
  /** The flags that the files were read with. */
  readonly reading: ReadingFlags;
  /** Whether rows without ids are known by their numbers alone. */
  readonly isSingle: boolean;
  readonly files: readonly Source[];
  /** Whether the similarity was asked for, and so outlasts the model that it came with. */
  readonly isSimilarityChosen?: boolean;
}

export function manifestOf(pipeline: Pipeline | undefined): Manifest {
  return pipeline?.notes.sources as Manifest ?? { reading: {}, isSingle: false, files: [] };
}

/** The documents that came from standard input or from a program. */
export function ownerlessIds(pipeline: Pipeline): Set<string> {
  const owned = new Set(manifestOf(pipeline).files.flatMap(({ ids }) => ids));
  return new Set(pipeline.ids().filter((id) => !owned.has(id)));
}

/** The reading flags that are given, and those of `remembered` that are neither given nor reset. */
export function mergeReading(remembered: ReadingFlags, flags: IndexFlags): ReadingFlags {
  const settings = READING_FLAGS.map((flag) => {
    const earlier = flags.reset?.includes(flag) ? undefined : remembered[flag];
    return [flag, flags[flag] ?? earlier] as const;
  });
  // A switch that is off is as if never given. Only `--no-id` says more than that.
  const inForce = settings.filter(([flag, value]) => value !== undefined && (value !== false || flag === "id"));
  return Object.fromEntries(inForce);
}
