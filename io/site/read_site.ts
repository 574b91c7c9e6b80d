// The pages of a built site, from its folder.
import { readFileSync } from "node:fs";
import { matchesGlob, relative, resolve, sep } from "node:path";
import { counted } from "../../internal/counted.ts";
import { InputError, naming } from "../errors.ts";
import { isSurelyUtf8 } from "../read/encoding.ts";
import type { Listener } from "../read/options.ts";
import { joined, once, textOf } from "../read/source.ts";
import { listFiles } from "../read/walk.ts";
import type { SitePage } from "./page.ts";
import { type Omission, readPage } from "./read_page.ts";

export interface SiteReading {
  /** Globs for files and folders to leave out, by name or by their path in the site. */
  exclude?: string[];
  /** Whether the host serves `x.html` as `x`. */
  cleanUrls?: boolean;
}

interface PageFile {
  readonly path: string;
  /** The names that lead to it from the site's root. */
  readonly names: readonly string[];
}

const HTML_FILE = /\.html?$/i;
const ERROR_TITLE = /404|not found|找不到|未找到|不存在/i;

/** Every page that visitors should find, in the order of their paths. */
export async function* readSite(folder: string, options: SiteReading, listener: Listener): AsyncGenerator<SitePage> {
  const files = listPages(folder, options.exclude ?? [], listener);
  const omitted: { path: string; why: Omission }[] = [];
  for (const [i, { path, names }] of files.entries()) {
    const url = urlOf(names, options.cleanUrls ?? false);
    const page = readPage(await htmlOf(path), url);
    if (isErrorPage(names, page)) omitted.push({ path, why: "that a host shows for a wrong address" });
    else if (typeof page === "string") omitted.push({ path, why: page });
    else yield page;
    listener.progress?.((i + 1) / files.length, i + 1 - omitted.length);
  }
  for (const [why, pages] of Map.groupBy(omitted, ({ why }) => why)) {
    listener.notify(`Left out ${counted(pages.length, "page")} ${why}, such as ${pages[0].path}`);
  }
}

function listPages(folder: string, exclude: readonly string[], listener: Listener): PageFile[] {
  const info = naming(folder, () => Deno.statSync(folder));
  if (!info.isDirectory) {
    throw new InputError(folder, undefined, "it is not a folder; give the one that holds the site");
  }
  const root = resolve(folder);
  // With a format, styles and pictures are listed too, where they would otherwise be reported as passed over.
  const paths = listFiles([folder], { format: "html" }, listener).map(({ path }) => path);
  return paths
    .filter((path) => HTML_FILE.test(path))
    .map((path) => ({ path, names: relative(root, path).split(sep) }))
    .filter(({ names }) => names[0] !== "wenmai" && !exclude.some((glob) => isMatched(names, glob)));
}

/** Whether the glob names the file, or a folder that it is in. */
function isMatched(names: readonly string[], glob: string): boolean {
  const pattern = glob.replace(/^\.?\/|\/$/g, "");
  return names.some((name, i) => matchesGlob(name, pattern) || matchesGlob(names.slice(0, i + 1).join("/"), pattern));
}

/** Below the root, 404.html may be a translation of the error page, or the 404th post. */
function isErrorPage(names: readonly string[], page: SitePage | Omission): boolean {
  const name = names.join("/").replace(/\/index\.html$/, ".html");
  if (name === "404.html") return true;
  return name.endsWith("/404.html") && typeof page !== "string" && ERROR_TITLE.test(page.title);
}

function urlOf(names: readonly string[], cleanUrls: boolean): string {
  const url = names.map(encodeName).join("/").replace(/(?<=^|\/)index\.html?$/, "");
  return cleanUrls ? url.replace(/\.html$/, "") : url;
}

/** Some hosts do not decode the signs that a path may hold as they are, such as `@` and `+`. */
function encodeName(name: string): string {
  return encodeURI(name).replace(/[#?:]/g, encodeURIComponent);
}

async function htmlOf(path: string): Promise<string> {
  const bytes = naming(path, () => readFileSync(path));
  if (isSurelyUtf8(bytes)) return new TextDecoder().decode(bytes);
  return await joined(textOf(path, once(bytes), { isHtml: true }));
}
