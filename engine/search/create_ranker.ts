import type { LatentModel, Model } from "../../core/model.ts";
import { blame, PluginError, type Reference } from "../../core/plugin.ts";
import { type Configuration, resolveRanking } from "../configuration.ts";
import { BlendedRanker } from "./latent/blended_ranker.ts";
import { LatentRanker } from "./latent/latent_ranker.ts";
import type { Documents } from "./documents.ts";
import type { Ranker } from "./ranker.ts";
import { SparseRanker } from "./sparse_ranker.ts";
import { statisticsOfCorpus } from "./weighting.ts";

/** A pipeline's ranker and, if it has one, the latent part of it. */
export interface Rankers {
  readonly ranker: Ranker;
  readonly latent?: LatentRanker;
}

function isLatent(model: Model | LatentModel): model is LatentModel {
  return "project" in model;
}

/** `sibling` has the same model, and shares its fit. */
export function createRankers(
  documents: Documents,
  { model, similarity, registry }: Configuration,
  sibling?: Rankers,
): Rankers {
  if (!isLatent(model)) return { ranker: new SparseRanker(documents, model, similarity) };
  const inner = (reference: Reference<Model>) => {
    const ranking = resolveRanking(registry, reference, undefined);
    if (isLatent(ranking.model)) {
      throw new PluginError("model", model, `it needs a model of terms, and "${ranking.model.name}" is latent`);
    }
    return { model: ranking.model, similarity: ranking.similarity };
  };
  const latent = new LatentRanker(documents, model, inner(model.weighting).model, similarity, sibling?.latent?.state);
  const { blend } = model;
  if (blend === undefined) return { ranker: latent, latent };
  const other = inner(blend.model);
  const share = () => blame("model", model, () => blend.share(statisticsOfCorpus(documents.index)));
  return {
    ranker: new BlendedRanker(documents, new SparseRanker(documents, other.model, other.similarity), latent, share),
    latent,
  };
}
