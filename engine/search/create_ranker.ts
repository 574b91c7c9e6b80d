import { type AnyModel, type DenseModel, isDense } from "../../core/dense_model.ts";
import type { LatentModel, Model } from "../../core/model.ts";
import { blame, PluginError, type Reference } from "../../core/plugin.ts";
import type { Similarity } from "../../core/similarity.ts";
import { type Configuration, resolveRanking } from "../configuration.ts";
import { DenseRanker } from "./dense/dense_ranker.ts";
import { BlendedRanker } from "./latent/blended_ranker.ts";
import { LatentRanker } from "./latent/latent_ranker.ts";
import type { Documents } from "./documents.ts";
import type { Ranker } from "./ranker.ts";
import { SparseRanker } from "./sparse_ranker.ts";
import { statisticsOfCorpus } from "./weighting.ts";

/** A pipeline's rankers. */
export interface Rankers {
  /** For text alone. */
  readonly ranker: Ranker;
  /** The latent part of that, if it has one. */
  readonly latent?: LatentRanker;
  /** Under a dense model: for a vector alone, and for one with text. */
  readonly dense?: { readonly alone: Ranker; readonly withText: Ranker };
  /** The model that weighs words: the pipeline's own, or the one inside that. */
  readonly wordModel: Model;
}

function isLatent(model: AnyModel): model is LatentModel {
  return "project" in model;
}

/** `sibling` has the same model, and shares its fit. */
export function createRankers(documents: Documents, configuration: Configuration, sibling?: Rankers): Rankers {
  const { model, similarity } = configuration;
  if (isDense(model)) return denseRankers(documents, configuration, model);
  if (!isLatent(model)) return { ranker: new SparseRanker(documents, model, similarity), wordModel: model };
  const wordModel = innerRanking(configuration, model.weighting).model;
  const latent = new LatentRanker(documents, model, wordModel, similarity, sibling?.latent?.state);
  if (model.blend === undefined) return { ranker: latent, latent, wordModel };
  const inner = innerRanking(configuration, model.blend.model);
  const sparse = new SparseRanker(documents, inner.model, inner.similarity);
  return { ranker: blended(documents, model, sparse, latent), latent, wordModel };
}

function denseRankers(documents: Documents, configuration: Configuration, model: DenseModel): Rankers {
  const { embedder = model } = configuration;
  if (embedder.name !== model.name) {
    throw new TypeError(`Cannot use the model "${model.name}": the documents have the vectors of "${embedder.name}"`);
  }
  const inner = innerRanking(configuration, model.blend?.model ?? "bm25");
  const ranker = new SparseRanker(documents, inner.model, inner.similarity);
  const alone = new DenseRanker(documents, configuration.similarity);
  const withText = model.blend === undefined ? alone : blended(documents, model, ranker, alone);
  return { ranker, dense: { alone, withText }, wordModel: inner.model };
}

function blended(documents: Documents, model: LatentModel | DenseModel, first: Ranker, second: Ranker): Ranker {
  const share = () => blame("model", model, () => model.blend!.share(statisticsOfCorpus(documents.index)));
  return new BlendedRanker(documents, first, second, share);
}

function innerRanking(outer: Configuration, reference: Reference<Model>): { model: Model; similarity: Similarity } {
  const { model, similarity } = resolveRanking(outer.registry, reference, undefined);
  if (isLatent(model) || isDense(model)) {
    const shape = isLatent(model) ? "latent" : "dense";
    throw new PluginError("model", outer.model, `it needs a model of terms, and "${model.name}" is ${shape}`);
  }
  return { model, similarity };
}
