import type { Factory } from "../core/registry.ts";
import type { Similarity } from "../core/similarity.ts";
import { cosine } from "./cosine.ts";
import { dice } from "./dice.ts";
import { euclidean } from "./euclidean.ts";
import { innerProduct } from "./inner_product.ts";
import { jaccard } from "./jaccard.ts";
import { overlap } from "./overlap.ts";

/** The built-in similarity plugins, by name. */
export const SIMILARITIES: Record<string, Factory<Similarity>> = {
  "inner-product": innerProduct,
  "cosine": cosine,
  "dice": dice,
  "jaccard": jaccard,
  "overlap": overlap,
  "euclidean": euclidean,
};
