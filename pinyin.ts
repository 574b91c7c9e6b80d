/**
 * A token filter that lets titles be found by their pinyin, in full or by initials.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 * import { pinyin } from "@wenmai/wenmai/pinyin";
 *
 * const pipeline = createPipeline({ tokenFilters: [pinyin()] });
 * pipeline.add({ id: "a", title: "作用域插槽" });
 * pipeline.search("chacao"); // and "cc", "zuoyongyuchacao" or "zyycc"
 * ```
 *
 * @module
 */
import { checkOptions, listOf, STRING } from "./core/options.ts";
import type { Registry } from "./core/registry.ts";
import type { TokenFilter } from "./core/token_filter.ts";
import { pinyinTokens } from "./text/pinyin_tokens.ts";

/** Options of `pinyin`. */
export interface PinyinOptions {
  /** The fields that are found by pinyin. Default: `["title"]`. */
  readonly fields?: readonly string[];
}

/**
 * Adds the toneless pinyin and the initials of Chinese words, of any 2 to 4 characters, and of whole headings.
 *
 * ```ts
 * import { createPipeline } from "@wenmai/wenmai";
 * import { pinyin } from "@wenmai/wenmai/pinyin";
 *
 * const pipeline = createPipeline({ tokenFilters: [pinyin()] }).add({ id: "a", title: "图书馆" });
 * pipeline.search("tushuguan")[0].id; // "a"
 * ```
 */
export function pinyin(options: PinyinOptions = {}): TokenFilter {
  checkOptions("create the pinyin filter", options, { fields: listOf(STRING) });
  const fields = [...options.fields ?? ["title"]];
  return {
    name: "pinyin",
    options: { fields },
    fields,
    filter(tokens, field) {
      if (field === undefined || !fields.includes(field)) return tokens;
      return [...tokens, ...pinyinTokens(tokens)];
    },
  };
}

/**
 * Registers the filter as `"pinyin"`, so that an index that was built with it can be loaded.
 *
 * ```ts
 * import { createPipeline, createRegistry } from "@wenmai/wenmai";
 * import register from "@wenmai/wenmai/pinyin";
 *
 * createPipeline({ registry: register(createRegistry()), tokenFilters: ["pinyin"] });
 * ```
 */
export default function register(registry: Registry): Registry {
  return registry.register("tokenFilter", "pinyin", pinyin);
}
