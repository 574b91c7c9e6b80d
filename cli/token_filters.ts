// Token filters for the command. Pinyin is built in, but its tables take long to load, so it is loaded on demand.
import { type Registry, UnknownFilterError } from "../core/registry.ts";
import type { TokenFilter } from "../core/token_filter.ts";
import { parsePlugin } from "./plugins.ts";

const PINYIN = "pinyin";
/** The registries whose pinyin is the built-in one, and not a user's own. */
const havePinyin = new WeakSet<Registry>();

/** The filters that `--token-filter` names, in order. */
export async function tokenFiltersFrom(texts: readonly string[], registry: Registry): Promise<TokenFilter[]> {
  const named = texts.map(parsePlugin);
  if (named.some(({ name }) => name === PINYIN)) await addPinyin(registry);
  return named.map(({ name, options }) => {
    if (!registry.names("tokenFilter").includes(name)) {
      const known = new Set([PINYIN, ...registry.names("tokenFilter")]);
      throw new TypeError(`there is no token filter "${name}"; use ${[...known].join(", ")}, or load it with --plugin`);
    }
    // Commas part the options, so several fields are joined with a plus.
    if (name === PINYIN && typeof options.fields === "string") options.fields = options.fields.split("+");
    return registry.create("tokenFilter", { name, options });
  });
}

/** Opens an index, and does so again with pinyin in `registry` if it turns out to need that. */
export async function openWithFilters<T>(registry: Registry, open: () => T | Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof UnknownFilterError)) throw withPluginHint(error);
    if (error.filter !== PINYIN) {
      throw new TypeError(`the index was built with the token filter "${error.filter}"; load it with --plugin`);
    }
    await addPinyin(registry);
    return await openWithFilters(registry, open);
  }
}

function withPluginHint(error: unknown): unknown {
  const isMissing = error instanceof TypeError && /Cannot create \w+ ".*": registered /.test(error.message);
  if (isMissing) error.message += "; the index was built with a plugin, so load its module with --plugin";
  return error;
}

export async function addPinyin(registry: Registry): Promise<void> {
  if (registry.names("tokenFilter").includes(PINYIN)) return;
  const { default: register } = await import("../pinyin.ts");
  register(registry);
  havePinyin.add(registry);
}

/** The modules that a worker needs, beside the user's, to make the filters of this registry. */
export function builtInModulesOf(registry: Registry): string[] {
  return havePinyin.has(registry) ? [import.meta.resolve("../pinyin.ts")] : [];
}
