import type { Factory } from "../core/registry.ts";
import type { Model } from "../core/model.ts";
import { bm25 } from "./bm25.ts";
import { boolean } from "./boolean.ts";
import { probabilistic } from "./probabilistic.ts";
import { vsm } from "./vsm.ts";

/** The built-in model plugins, by name. */
export const MODELS: Record<string, Factory<Model>> = {
  "bm25": bm25,
  "vsm": vsm,
  "probabilistic": probabilistic,
  "boolean": boolean,
};
