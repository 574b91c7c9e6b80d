import { checkOptions, checkValue, rule } from "../core/options.ts";
import type { Registry } from "../core/registry.ts";
import { type Defaults, REGISTRY, restoreConfiguration } from "./configuration.ts";
import { Pipeline } from "./pipeline.ts";
import { readCollection } from "./saved/collection_sections.ts";
import { readLatent } from "./saved/latent_sections.ts";
import { only, parseJson, type Sections } from "./saved/sections.ts";
import { type ByteReader, sectionsFrom, sectionsFromStream } from "./saved/sources.ts";

/** Options of `loadPipeline`. */
export interface LoadOptions {
  /** Where the saved pipeline's plugins are looked up. Default: the built-in ones. */
  readonly registry?: Registry;
}

const ACTION = "load the index";
const SOURCE = rule("a Uint8Array or an open file", (x) => x instanceof Uint8Array || "readSync" in Object(x));

export function load(
  source: Uint8Array | ArrayBuffer | ByteReader,
  options: LoadOptions,
  defaults: Defaults,
): Pipeline {
  if (source instanceof ArrayBuffer) source = new Uint8Array(source);
  checkValue(ACTION, "its source", source, SOURCE);
  const registry = registryOf(options, defaults);
  return restore(sectionsFrom(source), registry);
}

export async function loadStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: LoadOptions,
  defaults: Defaults,
): Promise<Pipeline> {
  const registry = registryOf(options, defaults);
  return restore(await sectionsFromStream(chunks), registry);
}

function registryOf(options: LoadOptions, defaults: Defaults): Registry {
  checkOptions(ACTION, options, { registry: REGISTRY });
  return options.registry ?? defaults.registry();
}

function restore(sections: Sections, registry: Registry): Pipeline {
  const pipeline = new Pipeline(restoreConfiguration(parseJson(only(sections, "CONF")), registry));
  pipeline.notes = parseJson(only(sections, "NOTE"));
  readCollection(pipeline.collection, sections);
  if (pipeline.latent) readLatent(pipeline.latent, sections);
  return pipeline;
}
