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
import { type Card, Titles } from "./previews.ts";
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

/** A page as first read, with its previews still in it. */
interface Draft {
  readonly path: string;
  readonly page: SitePage;
  readonly cards: readonly Card[];
}

const HTML_FILE = /\.html?$/i;
const ERROR_TITLE = /404|not found|找不到|未找到|不存在/i;

/** Every page that visitors should find, in the order of their paths. */
export async function* readSite(folder: string, options: SiteReading, listener: Listener): AsyncGenerator<SitePage> {
  const files = listPages(folder, options.exclude ?? [], listener);
  const omitted: { path: string; why: Omission }[] = [];
  const titles = new Titles();
  const drafts: Draft[] = [];
  for (const [i, { path, names }] of files.entries()) {
    const cards: Card[] = [];
    const page = readPage(await htmlOf(path), urlOf(names, options.cleanUrls ?? false), (card) => {
      cards.push(card);
      return false;
    });
    if (isErrorPage(names, page)) omitted.push({ path, why: "that a host shows for a wrong address" });
    else if (typeof page === "string") omitted.push({ path, why: page });
    else {
      titles.add(page.url, page.title);
      drafts.push({ path, page, cards });
    }
    listener.progress?.((i + 1) / files.length, drafts.length);
  }
  for (const [why, pages] of Map.groupBy(omitted, ({ why }) => why)) {
    listener.notify(`Left out ${counted(pages.length, "page")} ${why}, such as ${pages[0].path}`);
  }
  yield* withoutPreviews(drafts, titles, listener);
}

/** Previews are known only when every title is, so the pages that have some are read again. */
async function* withoutPreviews(
  drafts: readonly Draft[],
  titles: Titles,
  listener: Listener,
): AsyncGenerator<SitePage> {
  const lists: string[] = [];
  for (const { path, page, cards } of drafts) {
    const isPreview = (card: Card): boolean => titles.isPreview(card, page.url);
    if (!cards.some(isPreview)) {
      yield page;
      continue;
    }
    lists.push(path);
    const rest = readPage(await htmlOf(path), page.url, isPreview);
    if (typeof rest !== "string") yield rest;
  }
  if (lists.length === 0) return;
  listener.notify(`Left out the previews of other pages on ${counted(lists.length, "page")}, such as ${lists[0]}`);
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

/** Whether the glob names the file, or a folder that it is in. A leading slash ties it to the site's root. */
function isMatched(names: readonly string[], glob: string): boolean {
  const pattern = glob.replace(/^\.?\/|\/$/g, "");
  const isFromRoot = /^\.?\//.test(glob);
  if (!isFromRoot && names.some((name) => matchesGlob(name, pattern))) return true;
  return names.some((_, i) => matchesGlob(names.slice(0, i + 1).join("/"), pattern));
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
