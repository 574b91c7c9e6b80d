import type { Registry } from "../core/registry.ts";

/** Lets the default export of each module register its plugins. */
export async function registerModules(registry: Registry, urls: readonly string[]): Promise<Registry> {
  for (const url of urls) {
    const { default: register } = await import(url);
    if (typeof register !== "function") {
      throw new TypeError(`${url}: its default export must be a function of the registry`);
    }
    await register(registry);
  }
  return registry;
}
