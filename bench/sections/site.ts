// Search for a static site, beside Pagefind: the build, a visitor's first download, and ranking in the page.
import { gzipSync } from "node:zlib";
import { openPage, type Page } from "../../tests/support/browser.ts";
import { hostFolder } from "../../tests/support/static_host.ts";
import { compareRankings, type Engine, sectionsOfSite, SITE } from "../questions.ts";
import { execute, header, mean, row, seconds, type Setup, wenmai } from "../setup.ts";
import { NEWS_PAGES, writeNewsSite, writeVueSite } from "../sites.ts";

interface Tool {
  build(folder: string): void;
  /** Runs in the page. Gives the addresses of the best pages, once it has their excerpts. */
  search(request: { query: string; limit: number }): Promise<string[]>;
}

const PAGEFIND = ["run", "-A", "npm:pagefind@1.6.0"];
const TOOLS: Record<string, Tool> = {
  Pagefind: {
    build: (folder) => execute(Deno.execPath(), [...PAGEFIND, "--site", folder]),
    async search({ query, limit }) {
      const { search } = await import(`${location.origin}/pagefind/pagefind.js`);
      const best: { data(): Promise<{ url: string }> }[] = (await search(query)).results.slice(0, limit);
      return await Promise.all(best.map(async (result) => (await result.data()).url));
    },
  },
  Wenmai: {
    build: (folder) => wenmai("site", folder),
    async search({ query, limit }) {
      const { search } = await import(`${location.origin}/wenmai/search.js`);
      const hits: { url: string }[] = (await search(query, { limit })).hits;
      return hits.map(({ url }) => url);
    },
  },
};

const VUE_QUERIES = ["计算属性", "插槽", "生命周期", "依赖注入", "组件 事件", "响应式原理", "watch", "v-model"];
const NEWS_QUERIES = ["新能源汽车", "人工智能", "暴雨", "高考 志愿", "世界杯", "房地产政策", "医保报销", "iPhone"];
const EXCERPTS = 5;
/** A page with nothing to load. It is written after the builds, so that neither tool indexes it. */
const BLANK = "blank.html";

export async function run(setup: Setup): Promise<void> {
  // Neither tool is timed while it is being installed.
  execute(Deno.execPath(), [...PAGEFIND, "--version"]);
  wenmai("site", await writeVueSite({ ...setup, scratch: `${setup.scratch}/warm` }));

  const vue = await writeVueSite(setup);
  await compareCosts(SITE, vue, VUE_QUERIES);
  await compareInPage(setup, vue);
  await compareCosts(`${NEWS_PAGES.toLocaleString("en")} news pages`, writeNewsSite(setup), NEWS_QUERIES);
}

async function compareCosts(title: string, folder: string, queries: string[]): Promise<void> {
  const builds = Object.entries(TOOLS).map(([name, tool]) => ({ name, tool, time: seconds(() => tool.build(folder)) }));
  Deno.writeTextFileSync(`${folder}/${BLANK}`, `<!doctype html><html lang="zh-CN"><meta charset="utf-8">`);
  header(title, "Build, s", "First query, kB: mean", "Worst", "Requests", "Excerpts");
  for (const { name, tool, time } of builds) {
    const visits = await firstVisits(folder, tool, queries);
    const sizes = visits.map(({ bytes }) => bytes / 1000);
    const requests = mean(visits.map(({ requests }) => requests));
    row(name, time, mean(sizes), Math.max(...sizes), requests, mean(visits.map(({ excerpts }) => excerpts)));
  }
}

interface Visit {
  bytes: number;
  requests: number;
  excerpts: number;
}

/** What each query costs a visitor who has nothing cached. The server counts, so a worker's requests are seen too. */
async function firstVisits(folder: string, tool: Tool, queries: string[]): Promise<Visit[]> {
  await using host = hostFolder(folder);
  await using opened = await openPage("about:blank");
  const visits: Visit[] = [];
  for (const query of queries) {
    const page = await opened.page.context().browser()!.newPage();
    await page.goto(`${host.origin}/${BLANK}`);
    host.served.length = 0;
    const found = await page.evaluate(tool.search, { query, limit: EXCERPTS });
    await page.close();
    const bytes = host.served.reduce((sum, file) => sum + sizeSent(file), 0);
    visits.push({ bytes, requests: host.served.length, excerpts: found.length });
  }
  return visits;
}

/** A file that is compressed already is sent as it is. */
function sizeSent(file: Uint8Array): number {
  return Math.min(file.length, gzipSync(file).length);
}

async function compareInPage(setup: Setup, folder: string): Promise<void> {
  await using host = hostFolder(folder);
  await using opened = await openPage(`${host.origin}/${BLANK}`);
  const engines = Object.entries(TOOLS).map(([name, tool]) => [name, engineIn(opened.page, tool)]);
  await compareRankings(setup, await sectionsOfSite(setup), Object.fromEntries(engines));
}

function engineIn(page: Page, tool: Tool): Engine {
  return async (query) => {
    const urls = await page.evaluate(tool.search, { query, limit: 3 });
    return urls.map((url) => url.replace(/#.*/, "").replace(/\/$/, "/index.html").replace(/\.html$/, ".md"));
  };
}
