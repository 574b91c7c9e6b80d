import type { SavedConfiguration } from "../configuration.ts";
import { type OpenFile, readLazily } from "./load.ts";
import type { SavedIndex } from "./saved_index.ts";

/** What can be said of a saved index without making its pipeline. */
export interface IndexFacts {
  readonly format: number;
  readonly analysis: number;
  readonly documents: number;
  readonly configuration: SavedConfiguration;
  /** The file's bytes, and those of its parts. */
  readonly bytes: SavedIndex["sizes"] & { readonly total: number };
  readonly notes: Record<string, unknown>;
}

export function inspect(file: OpenFile, verify: boolean): IndexFacts {
  const { format, analysis, directory, configuration, sizes, notes } = readLazily(file, verify);
  const bytes = { total: file.length, ...sizes };
  return { format, analysis, documents: directory.documents, configuration, bytes, notes: notes() };
}
