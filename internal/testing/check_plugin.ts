import { describe } from "../../core/plugin.ts";
import { type Factory, type Plugins, Registry } from "../../core/registry.ts";
import { anyModelLaws, segmenterLaws, similarityLaws } from "./laws.ts";
import { tokenFilterLaws } from "./token_filter_laws.ts";

const LAWS = {
  segmenter: segmenterLaws,
  model: anyModelLaws,
  similarity: similarityLaws,
  tokenFilter: tokenFilterLaws,
};

/**
 * Tries a plugin against the laws of its interface, on seeded inputs that include the edge cases. It returns one
 * example of each law that is broken, so a sound plugin gives `[]`.
 *
 * ```ts
 * import { checkPlugin } from "@wenmai/wenmai";
 *
 * const careless = () => ({ name: "careless", score: (dot: number, qq: number) => dot / qq });
 * checkPlugin("similarity", careless); // ["a score must be finite: NaN for dot 0, qq 0, dd 0"]
 * ```
 */
export function checkPlugin<K extends keyof Plugins>(
  kind: K,
  factory: Factory<Plugins[K]>,
  options: object = {},
): string[] {
  const broken = new Map<string, string>();
  try {
    const plugin = factory(options);
    // The twin is made as a loaded index would make it.
    const twin = new Registry().register(kind, plugin.name, factory).create(kind, describe(plugin));
    const laws = LAWS[kind] as (plugin: Plugins[K], twin: Plugins[K]) => Generator<string>;
    for (const sentence of laws(plugin, twin)) {
      const [law] = sentence.split(":");
      if (!broken.has(law)) broken.set(law, sentence);
    }
  } catch (error) {
    broken.set("", `it must not throw: ${error instanceof Error ? error.message : error}`);
  }
  return [...broken.values()];
}
