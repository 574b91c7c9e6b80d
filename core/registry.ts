import type { AnyModel } from "./dense_model.ts";
import { checkValue, FUNCTION, oneOf, REFERENCE, show, STRING } from "./options.ts";
import type { Plugin, Reference } from "./plugin.ts";
import type { Segmenter } from "./segmenter.ts";
import type { Similarity } from "./similarity.ts";
import type { TokenFilter } from "./token_filter.ts";

/** The four kinds of plugin. */
export interface Plugins {
  /** Says where the words are. */
  segmenter: Segmenter;
  /** Says what the vectors are. */
  model: AnyModel;
  /** Scores two vectors. */
  similarity: Similarity;
  /** Drops, changes or adds tokens. */
  tokenFilter: TokenFilter;
}

/** Makes a plugin from its options, which are `{}` when it is named without any. */
// deno-lint-ignore no-explicit-any
export type Factory<P extends Plugin> = (options: any) => P;

const METHODS = {
  segmenter: ["segment"],
  model: ["fit", "project", "embed"],
  similarity: ["score"],
  tokenFilter: ["filter"],
} as const;
const KIND = oneOf(...Object.keys(METHODS));

function implementsKind<K extends keyof Plugins>(kind: K, value: object | undefined): value is Plugins[K] {
  return METHODS[kind].some((method) => typeof (value as Record<string, unknown>)?.[method] === "function");
}

/** No token filter is registered unless its module is imported, so this says how to do that. */
export class UnknownFilterError extends TypeError {
  readonly filter: string;

  constructor(filter: string, registered: readonly string[]) {
    super(
      `Cannot create tokenFilter ${show(filter)}: registered tokenFilters are ` +
        `${registered.map(show).join(", ") || "none"}. Import the function that registers it (for pinyin, the ` +
        "default export of @wenmai/wenmai/pinyin), and pass { registry: register(createRegistry()) }",
    );
    this.filter = filter;
  }
}

/**
 * Maps names to plugin factories. Each registry is independent, and importing a plugin registers nothing.
 *
 * ```ts
 * import { cosine, Registry } from "@wenmai/wenmai";
 *
 * const registry = new Registry().register("similarity", "cosine", cosine);
 * registry.create("similarity", "cosine").name; // "cosine"
 * ```
 */
export class Registry {
  #factories = { segmenter: new Map(), model: new Map(), similarity: new Map(), tokenFilter: new Map() };

  /** Adds a factory under the name that its plugins carry. A repeated name throws. */
  register<K extends keyof Plugins>(kind: K, name: string, factory: Factory<Plugins[K]>): this {
    checkValue("register a plugin", "its kind", kind, KIND);
    checkValue(`register a ${kind}`, "its name", name, STRING);
    checkValue(`register ${kind} "${name}"`, "its factory", factory, FUNCTION);
    if (this.#factories[kind].has(name)) throw new TypeError(`Cannot register ${kind} "${name}": the name is taken`);
    this.#factories[kind].set(name, factory);
    return this;
  }

  /** Registers each factory under its key. */
  registerAll<K extends keyof Plugins>(kind: K, factories: Readonly<Record<string, Factory<Plugins[K]>>>): this {
    for (const [name, factory] of Object.entries(factories)) this.register(kind, name, factory);
    return this;
  }

  /** The registered names of one kind, in the order of registration. */
  names(kind: keyof Plugins): string[] {
    return [...this.#factories[kind].keys()];
  }

  /** Makes the plugin that `reference` names. A plugin is returned as it is. */
  create<K extends keyof Plugins>(kind: K, reference: Reference<Plugins[K]>): Plugins[K] {
    if (typeof reference === "object" && implementsKind(kind, reference) && typeof reference.name === "string") {
      return reference;
    }
    checkValue(`create a ${kind}`, "it", reference, REFERENCE);
    const named = typeof reference === "string" ? { name: reference } : reference;
    const { name, options } = named as Plugin;
    checkValue(`create a ${kind}`, "its name", name, STRING);

    const refuse = (why: string): TypeError => new TypeError(`Cannot create ${kind} ${show(name)}: ${why}`);
    const incomplete = `it has no ${METHODS[kind][0]}() method`;
    if (Object.keys(named).some((key) => key !== "name" && key !== "options")) throw refuse(incomplete);
    const factory = this.#factories[kind].get(name);
    if (!factory && kind === "tokenFilter") throw new UnknownFilterError(name, this.names(kind));
    if (!factory) {
      const plural = kind === "similarity" ? "similarities" : `${kind}s`;
      throw refuse(`registered ${plural} are ${this.names(kind).map(show).join(", ") || "none"}`);
    }
    const plugin = factory(options ?? {});
    if (!implementsKind(kind, plugin)) throw refuse(incomplete);
    // A saved pipeline finds the factory again by the plugin's own name.
    if (plugin.name !== name) throw refuse(`its factory made a plugin named ${show(plugin.name)}`);
    return plugin;
  }
}
