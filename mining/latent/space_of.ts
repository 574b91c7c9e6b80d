import type { LatentModel, Model } from "../../core/model.ts";
import { latentModelOf, vectorsOf } from "../../engine/corpus.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { lsa } from "../../lsa/lsa.ts";
import { isNarrowed, type MiningOptions } from "../options.ts";
import { Study } from "../study/study.ts";
import { ownSpace } from "./own_space.ts";
import { studySpace } from "./study_space.ts";
import type { WordSpace } from "./word_space.ts";

const DEFAULT_MODEL = lsa();

/** By the model that was fitted, or by the pipeline's own fit. */
function spacesOf(): WeakMap<object, WordSpace> {
  return new WeakMap();
}

/**
 * The space to mine in. A latent pipeline has its own, unless options change what is read. Otherwise its model, or a
 * default `lsa`, is fitted to the study.
 */
export function spaceOf(pipeline: Pipeline, options: MiningOptions): WordSpace {
  const own = isNarrowed(options) ? undefined : vectorsOf(pipeline);
  // A pipeline's own space has no phrases, so no text need be read for it.
  const study = Study.of(pipeline, own ? { phrases: false } : options);
  const spaces = study.derived(spacesOf);
  const model = latentModelOf(pipeline) ?? DEFAULT_MODEL;
  const key = own ?? model;
  if (!spaces.has(key)) spaces.set(key, own ? ownSpace(own, study) : fit(pipeline, study, model));
  return spaces.get(key)!;
}

function fit({ configuration: { registry } }: Pipeline, study: Study, model: LatentModel): WordSpace {
  return studySpace(study, model, registry.create("model", model.weighting) as Model);
}
