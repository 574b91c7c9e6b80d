import type { Model } from "../core/model.ts";
import { checkOptions } from "../core/options.ts";

const present = (): number => 1;

/**
 * A term weighs 1 wherever it occurs, which turns the similarities into measures on sets.
 *
 * ```ts
 * import { boolean, createPipeline } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline({ model: boolean() });
 * pipeline.add(["green tea", "black coffee", "night bus"].map((text, id) => ({ id, text })));
 * pipeline.search("tea")[0].id; // "0"
 * ```
 */
export function boolean(options: Record<string, never> = {}): Model {
  checkOptions('create model "boolean"', options, {});
  return { name: "boolean", similarity: "inner-product", fit: () => ({ document: () => present }) };
}
