import type { SiteOptions, SiteResults } from "../results.ts";

interface SearchScript {
  search(query: string, options: SiteOptions): Promise<SiteResults>;
  preload(): Promise<unknown>;
}

let loading: Promise<SearchScript> | undefined;
let failures = 0;

/** Imports the search.js that is beside box.js. */
export function loadSearch(): Promise<SearchScript> {
  // A browser remembers a failed import by its address, so each new try needs another.
  const address = new URL(failures ? `search.js?try=${failures}` : "search.js", import.meta.url);
  loading ??= import(address.href).catch((error) => {
    loading = undefined;
    failures++;
    throw error;
  });
  return loading;
}
