// From flags to plugins.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Registry } from "../core/registry.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { Dictionary, type DictionarySegmenter } from "../segment.ts";
import type { SegmenterFlags } from "./flags.ts";
import { naming, readText } from "./input/source.ts";

/** Reads `a=1,b=x,c`. A value is JSON if it can be, and otherwise a string; a name alone gets `bare`. */
export function parseSettings(text: string, bare: unknown = true): Record<string, unknown> {
  return Object.fromEntries(
    text.split(",").filter(Boolean).map((setting) => {
      const [name, value] = setting.split(/=(.*)/s);
      return [
        name.trim(),
        value === undefined ? bare : /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(value) ? JSON.parse(value) : value,
      ];
    }),
  );
}

/** Reads `name` or `name:a=1,b=2`. */
export function parsePlugin(text: string): { name: string; options: Record<string, unknown> } {
  const [name, settings = ""] = text.split(/:(.*)/s);
  return { name, options: parseSettings(settings) };
}

/** Lets each module's default export register its plugins. */
export async function withModules(registry: Registry, paths: readonly string[] = []): Promise<Registry> {
  for (const path of paths) {
    const { default: register } = await import(pathToFileURL(resolve(path)).href);
    if (typeof register !== "function") {
      throw new TypeError(`${path}: its default export must be a function of the registry`);
    }
    await register(registry);
  }
  return registry;
}

export async function segmenterFrom(flags: SegmenterFlags, registry: Registry): Promise<Segmenter> {
  const { name, options } = parsePlugin(flags.segmenter ?? (flags.perceptron ? "perceptron" : "max-probability"));
  if (name === "perceptron" && !flags.perceptron) {
    throw new TypeError("the perceptron needs a model: give --perceptron <file>");
  }
  if (name === "perceptron") options.model = await Deno.readFile(flags.perceptron!);
  else if (flags.perceptron) throw new TypeError(`--perceptron cannot be used with --segmenter ${name}`);
  const segmenter = registry.create("segmenter", { name, options });
  for (const path of flags.dictionary ?? []) {
    const text = await readText(path, flags.encoding), { dictionary } = segmenter as Partial<DictionarySegmenter>;
    if (!dictionary) throw new TypeError(`--dictionary cannot be used with --segmenter ${name}, which has none`);
    naming(path, () => dictionary.addAll(Dictionary.parse(text)));
  }
  return segmenter;
}
