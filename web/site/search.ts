// search.js. Its name never changes and it may be cached, so it only finds the engine that belongs to the index.
import type { SiteManifest } from "../../engine/store/site_format.ts";
import type { SiteOptions, SiteResults } from "./results.ts";
import type { Site } from "./site.ts";

interface Opened {
  readonly site: Site;
  /** The manifest, as it was fetched. */
  readonly version: string;
}

const FOLDER = new URL(".", import.meta.url);
let opened: Promise<Opened> | undefined;
let failures = 0;

/** The best pages for a query, each by its best section. It fails if a piece cannot be fetched. */
export async function search(query: string, options: SiteOptions = {}): Promise<SiteResults> {
  const used = current();
  const { site, version } = await used;
  try {
    return await site.search(query, options);
  } catch (error) {
    // A deploy may have replaced the pieces.
    if ((error as Error).name !== "FetchError") throw error;
    if (opened === used) opened = undefined;
    const fresh = await current();
    if (fresh.version === version) throw error;
    return await fresh.site.search(query, options);
  }
}

/** Fetches what every query needs, so that the first is answered sooner. */
export async function preload(): Promise<void> {
  await current();
}

function current(): Promise<Opened> {
  // The second try meets a deploy that came between the manifest and its files.
  opened ??= open().catch(open).catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

async function open(): Promise<Opened> {
  const url = new URL("index.json", FOLDER);
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Cannot fetch ${url}: status ${response.status}`);
  const version = await response.text();
  const manifest: SiteManifest = JSON.parse(version);
  const engine = await importEngine(new URL(manifest.engine, FOLDER));
  return { site: await engine.Site.open(manifest, FOLDER), version };
}

/** A browser remembers that an import failed, so another try needs another URL. */
async function importEngine(url: URL): Promise<{ Site: typeof Site }> {
  if (failures > 0) url.search = String(failures);
  try {
    return await import(url.href);
  } catch (error) {
    failures++;
    throw error;
  }
}
