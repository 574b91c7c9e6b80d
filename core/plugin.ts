import { IndexFormatError } from "./index_format_error.ts";

/** What every plugin carries, so that a saved pipeline can make it again. */
export interface Plugin {
  /** The name that its factory is registered under. */
  readonly name: string;
  /** The options that its factory needs to make the same plugin. They must survive `JSON.stringify`. */
  readonly options?: object;
}

/** A plugin, its registered name, or that name with options. */
export type Reference<P extends Plugin> = P | string | { readonly name: string; readonly options?: object };

/** The part of a plugin that is saved: its name and options, as plain JSON. */
export function describe(plugin: Plugin): Plugin {
  return JSON.parse(JSON.stringify({ name: plugin.name, options: plugin.options ?? {} }));
}

/** A reference in the form that is saved. */
export function saved<P extends Plugin>(reference: Reference<P>): Reference<P> {
  return typeof reference === "string" ? reference : describe(reference);
}

/**
 * An error raised in a plugin, or by what a plugin returned. Its message names the plugin.
 *
 * ```ts
 * import { createPipeline, PluginError } from "@wenmai/wenmai";
 *
 * const segmenter = { name: "broken", segment: () => JSON.parse("{") };
 * try {
 *   createPipeline({ segmenter }).add({ id: "a", text: "茶" });
 * } catch (error) {
 *   if (error instanceof PluginError) console.log(error.message);
 * }
 * ```
 */
export class PluginError extends Error {
  /** Always `"PluginError"`. */
  override name = "PluginError";

  /** `problem` is what the plugin threw, or a description of what it did wrong. */
  constructor(kind: string, plugin: Plugin, problem: unknown) {
    super(`The ${kind} "${plugin.name}" failed: ${problem instanceof Error ? problem.message : problem}`, {
      cause: problem,
    });
  }
}

/** Runs `work`, and lays any error in it at the door of `plugin`. */
export function blame<T>(kind: string, plugin: Plugin, work: () => T): T {
  try {
    return work();
  } catch (error) {
    // The work may read an open file, and damage there is no fault of the plugin.
    if (error instanceof IndexFormatError || error instanceof PluginError) throw error;
    throw new PluginError(kind, plugin, error);
  }
}
