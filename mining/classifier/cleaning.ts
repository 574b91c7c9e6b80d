// The shared mining options that rewrite text. A classifier keeps them, to read new text as it read its examples.
import type { Model } from "../../core/model.ts";
import { Pipeline } from "../../engine/pipeline.ts";
import { innerProduct } from "../../similarity/inner_product.ts";
import { textCleaner } from "../narrow.ts";
import { choosesWords, type MiningOptions } from "../options.ts";
import type { Cutting } from "./cutting.ts";

/** Those options as plain JSON. */
export interface Cleaning extends Pick<MiningOptions, "stopWords" | "minLength" | "tags" | "synonyms"> {
  readonly ignore?: string | { readonly source: string; readonly flags: string };
}

/** A pipeline must have a model, though this one never ranks. */
const COUNTS: Model = { name: "counts", fit: () => ({ document: () => (count) => count }) };

/** A copy of the options that rewrite text; nothing if none does. */
export function cleaningOf(options: MiningOptions): Cleaning | undefined {
  const { stopWords, minLength, tags, synonyms, ignore } = options;
  if (ignore === undefined && !choosesWords(options)) return undefined;
  const pattern = ignore instanceof RegExp ? { source: ignore.source, flags: ignore.flags } : ignore;
  return structuredClone({ stopWords, minLength, tags, synonyms, ignore: pattern });
}

export function cleanerOf(cutting: Cutting, cleaning: Cleaning | undefined): (text: string) => string {
  if (cleaning === undefined) return (text) => text;
  const { field, ...analysis } = cutting;
  const empty = new Pipeline({ ...analysis, fields: [field], synonyms: [], model: COUNTS, similarity: innerProduct() });
  const { ignore } = cleaning;
  const pattern = typeof ignore === "object" ? new RegExp(ignore.source, ignore.flags) : ignore;
  return textCleaner(empty, { ...cleaning, ignore: pattern });
}
