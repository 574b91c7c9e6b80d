import type { Factory } from "../core/registry.ts";
import type { LatentModel, Model } from "../core/model.ts";
import { hybrid } from "../lsa/hybrid.ts";
import { lsa } from "../lsa/lsa.ts";
import { bm25 } from "./bm25.ts";
import { boolean } from "./boolean.ts";
import { probabilistic } from "./probabilistic.ts";
import { vsm } from "./vsm.ts";

/** The built-in model plugins, by name. */
export const MODELS: Record<string, Factory<Model | LatentModel>> = {
  "bm25": bm25,
  "vsm": vsm,
  "probabilistic": probabilistic,
  "boolean": boolean,
  "lsa": lsa,
  "hybrid": hybrid,
};
