// From a built site to the files of its search.
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Document } from "../../engine/document.ts";
import type { SiteManifest } from "../../engine/store/site_format.ts";
import { termsOnly } from "../../engine/store/terms_only.ts";
import { createPipeline, createRegistry } from "../../mod.ts";
import { addInParallel } from "../../parallel.ts";
import registerPinyin from "../../pinyin.ts";
import { TRAIL } from "../../text/headings.ts";
import { ASSETS, ENGINE } from "../../web/site.data.ts";
import type { Listener } from "../read/options.ts";
import { writeFolder } from "./folder.ts";
import type { SitePage } from "./page.ts";
import { piecesOf } from "./pieces.ts";
import { readSite, type SiteReading } from "./read_site.ts";
import { withTables } from "./tables.ts";

/** What was written. */
export interface SiteSummary {
  readonly folder: string;
  readonly pages: number;
  readonly sections: number;
  readonly pieces: number;
  readonly bytes: number;
}

/** Writes `root/wenmai/`. The same pages give the same files. */
export async function buildSite(root: string, options: SiteReading, listener: Listener): Promise<SiteSummary> {
  const pages: SitePage[] = [];
  const registry = registerPinyin(createRegistry());
  const pipeline = createPipeline({ registry, tokenFilters: ["pinyin"], store: false });
  const plugins = [new URL("../../pinyin.ts", import.meta.url)];
  await addInParallel(pipeline, sectionsOf(readSite(root, options, listener), pages), { plugins });
  if (pages.length === 0) throw new Error(`Cannot add search to ${root}: it has no HTML page with text to search`);

  const index = termsOnly(pipeline);
  const { files, ...layout } = piecesOf(pages, index);
  const engine = withTables(ENGINE, pipeline);
  const manifest: SiteManifest = {
    generator: "wenmai",
    engine: `engine-${digestOf([engine])}.js`,
    pieces: `pieces-${digestOf([...files].flat())}`,
    terms: pipeline.configuration.terms,
    fields: pipeline.configuration.fields,
    directory: index.directory,
    ...layout,
  };
  const folder = join(root, "wenmai");
  writeFolder(folder, { manifest, engine, pieces: files, assets: JSON.parse(ASSETS) });
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  return { folder, pages: pages.length, sections: pipeline.size, pieces: files.size, bytes };
}

/** Each section as a document. The pages are also put in `seen`. */
async function* sectionsOf(pages: AsyncIterable<SitePage>, seen: SitePage[]): AsyncGenerator<Document> {
  let id = 0;
  for await (const page of pages) {
    seen.push(page);
    for (const { heading, text } of page.sections) {
      yield { id, title: heading === "" ? page.title : page.title + TRAIL + heading, text };
      id++;
    }
  }
}

function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}
