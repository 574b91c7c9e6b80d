// `wenmai site`, and its search.js as a page would run it. The browser suite has the box, and a real browser.
import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { writeFolder } from "../io/site/folder.ts";
import { createPipeline } from "../mod.ts";
import { pinyin } from "../pinyin.ts";
import { Site } from "../web/site/site.ts";
import { reviews } from "./support/helpers.ts";
import { inProcessTest, replacing } from "./support/in_process.ts";

const html = (title, body) =>
  `<!doctype html><html lang="zh"><meta charset="utf-8"><main><h1>${title}</h1>${body}</main>`;
const mark = (kind) => `<p data-wenmai-filter="kind:${kind}"></p>`;
const PAGES = {
  "index.html": html("茶室", "<p>欢迎光临。</p>"),
  "guide/brewing.html": html(
    "冲泡",
    `${
      mark("guide")
    }<p>先温杯。</p><h2 id="水温">水温</h2><p>绿茶的水温要低。</p><h2 id="time">时间</h2><p>绿茶泡两分钟。</p>`,
  ),
  "guide/kettle.html": html(
    "Kettle",
    `${mark("guide")}<p>Call boilWater before brewing 绿茶. 内存不足时它会停下。</p>`,
  ),
  "news.html": html("新闻", `${mark("news")}<p>红茶 &lt;b&gt;上市&lt;/b&gt;了。</p>`),
};

/** Each call gives the script as a new visitor gets it. */
let visitors = 0;
const visit = (folder) => import(`${pathToFileURL(folder)}/site/wenmai/search.js?${visitors++}`);
const namesIn = (folder) => Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
const pagesOf = ({ hits }) => hits.map(({ url }) => decodeURI(url.split("/site/")[1]));

function writePages(write, pages) {
  for (const [path, content] of Object.entries(pages)) write(`site/${path}`, content);
}

inProcessTest("a site's hits are pages, by their best section", async ({ folder, json, write }) => {
  writePages(write, PAGES);
  const { pages, sections } = await json("site ~/site");
  assertEquals([pages, sections], [4, 6]);
  const { search } = await visit(folder);
  const found = await search("绿茶 水温");
  assertEquals([pagesOf(found).slice(0, 2), found.total], [["guide/brewing.html#水温", "guide/kettle.html"], 2]);
  const [{ title, heading, snippet }] = found.hits;
  assertEquals([title, heading, snippet.text], ["冲泡", "水温", "绿茶的水温要低。"]);
  assertEquals(snippet.highlights, [{ start: 0, end: 2 }, { start: 3, end: 5 }]);
  assert(found.hits.slice(2).every(({ approximate }) => approximate));
  assertEquals(pagesOf(await search("绿茶 水温", { offset: 1, limit: 1 })), ["guide/kettle.html"]);
  assertEquals((await search("红茶")).hits[0].snippet.text, "红茶 <b>上市</b>了。");

  assertEquals((await search("冲泡")).hits[0].snippet.text, "先温杯。\n水温\n绿茶的水温要低。");

  const brewing = "guide/brewing.html";
  const kettle = "guide/kettle.html";
  const typed = { boilW: kettle, kettel: kettle, jettle: kettle, 記憶體: kettle, 沖泡: brewing, chongpao: brewing };
  for (const [query, page] of Object.entries(typed)) assertEquals(pagesOf(await search(query))[0], page, query);
  assertEquals((await search("kettel")).corrections[0].tried, ["kettle"]);
  for (const query of ["", "zzzz", "((", "\ud800"]) assertEquals((await search(query)).hits, []);
  await assertRejects(() => search("茶", { limt: 1 }), TypeError, '"limt"');
});

inProcessTest("a site is filtered by its marks", async ({ folder, json, write }) => {
  writePages(write, PAGES);
  await json("site ~/site");
  const { search } = await visit(folder);
  assertEquals(pagesOf(await search("茶", { filter: { kind: "news" } })), ["news.html"]);
  assertEquals(pagesOf(await search("", { filter: { kind: "guide" } })), ["guide/brewing.html", "guide/kettle.html"]);
  assertEquals((await search("茶", { filter: { other: "x" } })).total, 0);
  assertEquals((await search("茶", { facets: ["kind"] })).facets, {
    kind: [{ value: "guide", count: 2 }, { value: "news", count: 1 }],
  });
});

inProcessTest("from many pieces, a page counts and finds what the library does", async ({ folder, json, write }) => {
  const documents = reviews(400).map(({ text }, id) => ({ id, title: `第${id}篇`, text: `${text} word${id % 50}x` }));
  writePages(write, Object.fromEntries(documents.map(({ id, title, text }) => [`${id}.html`, html(title, text)])));
  assert((await json("site ~/site")).pieces > 410);
  const pipeline = createPipeline({ tokenFilters: [pinyin()], store: false }).add(documents);
  for (const query of ["苹果", "房间 不错", "word7", "word12x 苹果", "wodr12x", "第17篇"]) {
    const { search } = await visit(folder);
    const found = await search(query, { limit: Infinity });
    const expected = pipeline.search(query, { prefix: true, limit: Infinity }).map(({ id }) => `${id}.html`);
    assert(expected.length > 0, query);
    assertEquals(
      [pagesOf(found).sort(), found.total],
      [expected.sort(), pipeline.count(query, { prefix: true })],
      query,
    );
  }
});

inProcessTest("a visitor in the middle of a deploy gets the new site's results", async ({ folder, json, write }) => {
  writePages(write, PAGES);
  await json("site ~/site");
  const before = namesIn(`${folder}/site/wenmai`);
  await json("site ~/site");
  assertEquals(namesIn(`${folder}/site/wenmai`), before);
  const { search, preload } = await visit(folder);
  await preload();
  writePages(write, {
    "a.html": html("乌龙", "<p>乌龙是半发酵的。</p>"),
    "news.html": html("新闻", "<p>红茶卖完了。</p>"),
  });
  await json("site ~/site");
  const after = namesIn(`${folder}/site/wenmai`);
  assertEquals([after.length, after.includes(before.find((name) => name.startsWith("pieces")))], [
    before.length,
    false,
  ]);
  assertEquals((await search("红茶")).hits[0].snippet.text, "红茶卖完了。");
});

inProcessTest("a wrong piece is an error, and the next search tries again", async ({ folder, json, write }) => {
  writePages(write, PAGES);
  await json("site ~/site");
  const { pieces } = JSON.parse(Deno.readTextFileSync(`${folder}/site/wenmai/index.json`));
  const { search } = await visit(folder);
  write(`site/wenmai/${pieces}/terms-0.bin`, "<!doctype html>Not found");
  await assertRejects(() => search("绿茶 kettle brewing"), Error, "terms-0.bin");
  await json("site ~/site");
  assertEquals((await search("绿茶 kettle brewing")).total, 2);
});

inProcessTest("only what it wrote is replaced", async ({ folder, json, refuses, write }) => {
  writePages(write, { ...PAGES, "wenmai/notes.txt": "mine", "wenmai/search.js": "// mine" });
  await refuses("site ~/site", "search.js: it exists");
  assertEquals(namesIn(`${folder}/site/wenmai`), ["notes.txt", "search.js"]);
  Deno.removeSync(`${folder}/site/wenmai/search.js`);
  await json("site ~/site");
  const before = namesIn(`${folder}/site/wenmai`);
  assert(before.includes("notes.txt"));
  await refuses("site ~/site --exclude **/*.html", "no HTML page");
  assertEquals(namesIn(`${folder}/site/wenmai`), before);
});

inProcessTest("clearing up spares links and others' files, and takes drafts", async ({ folder, json, write }) => {
  const [first, second] = ["0", "1"].map((digit) => digit.repeat(16));
  const draft = `.engine-${first}.js.wenmai-draft`;
  writePages(write, { ...PAGES, [`wenmai/${draft}`]: "", "../kept/table.bin": "mine" });
  const mine = [`engine-${first}.js`, `pieces-${first}`];
  for (const name of mine) write(`site/wenmai/${name}`, "mine");
  Deno.symlinkSync(`${folder}/kept`, `${folder}/site/wenmai/pieces-${second}`);
  await json("site ~/site");
  const planted = namesIn(`${folder}/site/wenmai`).filter((name) => name.includes(first) || name.includes(second));
  assertEquals([planted, namesIn(`${folder}/kept`)], [[...mine, `pieces-${second}`], ["table.bin"]]);
});

inProcessTest("a piece is not written through a link", async ({ folder, json, refuses, write }) => {
  writePages(write, { ...PAGES, "../notes.txt": "mine" });
  await json("site ~/site");
  const { pieces } = JSON.parse(Deno.readTextFileSync(`${folder}/site/wenmai/index.json`));
  const table = `${folder}/site/wenmai/${pieces}/table.bin`;
  Deno.removeSync(table);
  Deno.symlinkSync(`${folder}/notes.txt`, table);
  await refuses("site ~/site", "table.bin: it exists");
  assertEquals(Deno.readTextFileSync(`${folder}/notes.txt`), "mine");
});

inProcessTest("a second build is refused until the first has cleared up", async ({ folder }) => {
  function build(digit) {
    const digest = digit.repeat(16);
    const manifest = { generator: "wenmai", engine: `engine-${digest}.js`, pieces: `pieces-${digest}` };
    writeFolder(folder, { manifest, engine: "", pieces: new Map(), assets: {} });
  }
  build("0");
  const { rmdirSync } = fs;
  function meanwhile(path) {
    fs.rmdirSync = rmdirSync;
    assertThrows(() => build("2"), Error, "another process");
    rmdirSync(path);
  }
  await replacing([[fs, "rmdirSync", meanwhile]], () => build("1"));
  assertEquals(namesIn(folder), [`engine-${"1".repeat(16)}.js`, "index.json", `pieces-${"1".repeat(16)}`]);
});

inProcessTest("a link stays on the site's host, whatever its root and name", async ({ folder, json, write }) => {
  write("site/javascript:x.html", html("茶", ""));
  await json("site ~/site");
  const manifest = JSON.parse(Deno.readTextFileSync(`${folder}/site/wenmai/index.json`));
  const serve = (url) => new Response(Deno.readFileSync(`${folder}/site/wenmai/${url.href.split("/wenmai/")[1]}`));
  for (const [root, expected] of [["/", "/"], ["//", "/"], ["//docs/", "/docs/"]]) {
    const { hits } = await replacing([[globalThis, "fetch", serve]], async () => {
      const site = await Site.open(manifest, new URL(`https://example.com${root}wenmai/`));
      return await site.search("茶", {});
    });
    assertEquals(hits[0].url, `${expected}javascript%3Ax.html`);
  }
});

inProcessTest("searches at once, on a network that fails, answer as one alone", async ({ folder, json, write }) => {
  const pages = reviews(150).map(({ text }, i) => html(`第${i}篇`, `${mark(i % 3)}${text} word${i % 50}x`));
  writePages(write, Object.fromEntries(pages.map((page, i) => [`${i}.html`, page])));
  await json("site ~/site");
  const queries = ["苹果", "房间 不错", "wor", "word1", "wodr12x", "word12x 苹果", "di17"];
  const asked = queries.flatMap((query) => [[query], [query, { filter: { kind: "1" }, facets: ["kind"] }]]);
  const steady = fetch;
  let requests = 0;
  async function unsteady(url) {
    const request = ++requests;
    await new Promise((resolve) => setTimeout(resolve, request % 5));
    if (request % 23 === 0 && request < 100) throw new TypeError("offline");
    return await steady(url);
  }
  const { search } = await visit(folder);
  const persist = (args) => search(...args).catch((error) => /offline/.test(error) ? persist(args) : error);
  const together = await replacing([[globalThis, "fetch", unsteady]], () => Promise.all(asked.map(persist)));
  const alone = await visit(folder);
  for (const [i, args] of asked.entries()) assertEquals(together[i], await alone.search(...args));
});
