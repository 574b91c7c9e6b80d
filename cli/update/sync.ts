// Brings the documents of an index in step with its sources.
import type { IndexFlags } from "../flags.ts";
import { TERMINAL } from "../progress.ts";
import { isDeepStrictEqual } from "node:util";
import { show } from "../../core/options.ts";
import type { Document, Pipeline } from "../../mod.ts";
import type { ReadingFlags } from "../../io/read/options.ts";
import { readFiles } from "../../io/read/documents.ts";
import { InputError } from "../../io/errors.ts";
import { addDocuments, holdsVectors } from "../inputs.ts";
import type { LocatedFile } from "./locations.ts";
import { manifestOf, type Source } from "./manifest.ts";
import { storesText } from "./rebuild.ts";

/** What an update has to do. */
export interface Plan {
  /** The sources whose documents stay as they are. */
  readonly kept: readonly Source[];
  readonly toRead: readonly LocatedFile[];
  readonly reading: ReadingFlags;
  /** Whether rows without ids are known by their numbers alone. */
  readonly isSingle: boolean;
  /** The documents that belong to no file. */
  readonly ownerless: ReadonlySet<string>;
}

export interface Changes {
  added: number;
  updated: number;
  removed: number;
}

/** Makes `pipeline`, which has the documents of `old` or is its rebuild, follow the plan. */
export async function sync(
  old: Pipeline,
  pipeline: Pipeline,
  plan: Plan,
  flags: IndexFlags,
): Promise<{ changes: Changes; sources: Source[]; documentsRead: number }> {
  const owners = new Map(plan.kept.flatMap(({ path, ids }) => ids.map((id) => [id, path])));
  const idsByPath = new Map(plan.toRead.map(({ path }) => [path, [] as string[]]));
  const changes = { added: 0, updated: 0, removed: 0 };
  const isComparable = storesText(old);
  const reading = { ...plan.reading, vectors: holdsVectors(pipeline) };
  if (reading.passages !== undefined && pipeline.configuration.embedder?.name === "embeddings") {
    throw new TypeError("--passages cannot be used with --model embeddings: each passage needs a vector of its own");
  }

  async function* wanted(): AsyncGenerator<Document> {
    for await (const { file, documents } of readFiles(plan.toRead, reading, plan.isSingle, owners, TERMINAL)) {
      for (const document of documents) {
        const id = document.id as string;
        const earlier = old.get(id);
        // Without its text, a document that looks the same may not be.
        const isSame = isComparable && earlier !== undefined && isDeepStrictEqual(earlier, asStored(document, earlier));
        if (!isSame && file.stamp !== undefined && plan.ownerless.has(id)) throw idIsTaken(file.path, id);
        if (earlier === undefined) changes.added++;
        else if (!isSame) changes.updated++;
        idsByPath.get(file.path)!.push(id);
        if (!isSame || !pipeline.has(id)) yield document;
      }
    }
  }
  await addDocuments(pipeline, wanted(), flags, owners);

  const gone = manifestOf(old).files.flatMap(({ ids }) => ids).filter((id) => !owners.has(id) && old.has(id));
  for (const id of gone) pipeline.remove(id);
  changes.removed = gone.length;

  const read = plan.toRead.flatMap(({ path, name, location, stamp }) =>
    stamp === undefined ? [] : [{ path: name, location, stamp, ids: idsByPath.get(path)! }]
  );
  const documentsRead = idsByPath.values().reduce((sum, { length }) => sum + length, 0);
  return { changes, sources: [...plan.kept, ...read], documentsRead };
}

/** A pipeline gives a vector back as 32-bit numbers. */
function asStored(document: Document, earlier: Document): Document {
  const isPacked = earlier.vector instanceof Float32Array && Array.isArray(document.vector);
  return isPacked ? { ...document, vector: Float32Array.from(document.vector) } : document;
}

function idIsTaken(path: string, id: string): InputError {
  return new InputError(
    path,
    undefined,
    `the id ${show(id)} belongs to a document that came from no file; ` +
      "give --id or --no-id to keep both, or pipe the file in to replace it",
  );
}
