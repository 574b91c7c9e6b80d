// From flags to plugins.
import { registerModules } from "../internal/plugin_modules.ts";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "../core/plugin.ts";
import type { Registry } from "../core/registry.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { Dictionary, type DictionarySegmenter, type SavedDictionary } from "../segment.ts";
import type { SegmenterFlags } from "./flags.ts";
import { readText } from "../io/read/source.ts";
import { naming } from "../io/errors.ts";
import { DEFAULT_SEGMENTER } from "../segmenters/built_in.ts";

/** Reads `a=1,b=x,c`. A value is JSON if it can be, and otherwise a string; a name alone gets `bare`. */
export function parseSettings(text: string, bare: unknown = true): Record<string, unknown> {
  const settings = new Map<string, unknown>();
  for (const setting of text.split(",").filter(Boolean)) {
    const [written, value] = setting.split(/=(.*)/s);
    const name = written.trim();
    if (settings.has(name)) throw new TypeError(`"${text}" sets ${name} twice`);
    settings.set(name, value === undefined ? bare : parseValue(value));
  }
  return Object.fromEntries(settings);
}

function parseValue(text: string): unknown {
  return /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(text) ? JSON.parse(text) : text;
}

/** Reads `name` or `name:a=1,b=2`. */
export function parsePlugin(text: string): { name: string; options: Record<string, unknown> } {
  const [name, settings = ""] = text.split(/:(.*)/s);
  return { name, options: parseSettings(settings) };
}

/** Lets each module's default export register its plugins. */
export function withModules(registry: Registry, paths: readonly string[] = []): Promise<Registry> {
  return registerModules(registry, paths.map(urlOf));
}

export function urlOf(path: string): string {
  return pathToFileURL(resolve(path)).href;
}

export async function segmenterFrom(flags: SegmenterFlags, registry: Registry): Promise<Segmenter> {
  const { name, options } = parsePlugin(flags.segmenter ?? (flags.perceptron ? "perceptron" : DEFAULT_SEGMENTER));
  if (name === "perceptron" && !flags.perceptron) {
    throw new TypeError("the perceptron needs a model: give --perceptron <file>");
  }
  if (name === "perceptron") options.model = await Deno.readFile(flags.perceptron!);
  else if (flags.perceptron) throw new TypeError(`--perceptron cannot be used with --segmenter ${name}`);
  return await addDictionaries(registry.create("segmenter", { name, options }), flags);
}

/** A saved segmenter without its dictionary's parts of speech, which change no cut. */
export function withoutTags(segmenter: Plugin): Plugin {
  const { dictionary } = segmenter.options as { dictionary?: SavedDictionary };
  if (dictionary?.tags === undefined) return segmenter;
  const { tags: _, ...words } = dictionary;
  return { ...segmenter, options: { ...segmenter.options, dictionary: words } };
}

/** Gives a segmenter the words of each `--dictionary`. */
export async function addDictionaries(segmenter: Segmenter, flags: SegmenterFlags): Promise<Segmenter> {
  const { dictionary } = segmenter as Partial<DictionarySegmenter>;
  for (const path of flags.dictionary ?? []) {
    if (!dictionary) {
      throw new TypeError(`--dictionary cannot be used with --segmenter ${segmenter.name}, which has none`);
    }
    const text = await readText(path, flags.encoding);
    naming(path, () => dictionary.addAll(Dictionary.parse(text)));
  }
  return segmenter;
}
