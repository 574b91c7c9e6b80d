// What the engine's own files need of a pipeline. No entry point exports this, so a user's program cannot reach it.
import type { Model } from "../core/model.ts";
import type { Collection } from "./collection.ts";
import type { LatentRanker } from "./search/latent/latent_ranker.ts";

export interface Parts {
  readonly collection: Collection;
  readonly latent?: LatentRanker;
  readonly wordModel: Model;
}

const parts = new WeakMap<object, Parts>();

export function registerParts(pipeline: object, own: Parts): void {
  parts.set(pipeline, own);
}

export function partsOf(pipeline: object): Parts {
  const own = parts.get(pipeline);
  if (own === undefined) throw new TypeError("This needs a local pipeline, from createPipeline or loadPipeline");
  return own;
}
