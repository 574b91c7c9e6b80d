import type { Model } from "../core/model.ts";
import { checkOptions } from "../core/options.ts";

const present = () => 1;

/** A term weighs 1 wherever it occurs, which turns the similarities into measures on sets. */
export function boolean(options: Record<string, never> = {}): Model {
  checkOptions('create model "boolean"', options, {});
  return { name: "boolean", similarity: "inner-product", fit: () => ({ document: () => present }) };
}
