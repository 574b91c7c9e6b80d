import type { SavedConfiguration } from "../configuration.ts";
import type { ByteSource } from "../index/bytes.ts";
import type { Directory } from "../index/segment_writer.ts";
import type { SavedVectors } from "../index/vector_store.ts";
import type { SavedSpace } from "../search/latent/saved_space.ts";

/** What a file holds, whatever its format. The large parts are read only when they are asked for. */
export interface SavedIndex {
  readonly format: number;
  /** The version of the analysis that made its terms. */
  readonly analysis: number;
  readonly configuration: SavedConfiguration;
  readonly source: ByteSource;
  readonly directory: Directory;
  /** The bytes of each of its parts. */
  readonly sizes: Readonly<Record<"terms" | "ids" | "text" | "metadata" | "fit" | "vectors" | "notes", number>>;
  notes(): Record<string, unknown>;
  /** Absent where no latent model was fitted. */
  readonly space?: () => SavedSpace;
  /** Where `source` has the documents' vectors, under a dense model. */
  readonly vectors?: SavedVectors;
}

export function parseJson<T>(content: ArrayBuffer): T {
  return JSON.parse(new TextDecoder().decode(content));
}
