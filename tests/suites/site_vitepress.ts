// The manual's steps, on a real VitePress build. Needs Chromium and npm.
import { assert, assertEquals } from "@std/assert";
import { openPage } from "../support/browser.ts";
import { commandTest, ROOT, run } from "../support/helpers.ts";
import { hostFolder } from "../support/static_host.ts";

const VITEPRESS = "vitepress@1.6.4";
/** Makes each section taller than the window, so that a link to the wrong one shows. */
const FILLER = "\n\n这是一段普通的文字。".repeat(30);

/** For each page, its headings in Markdown, as shown, and a word that only that section has. */
const PAGES = {
  "guide/index.md": [["# 指南", "", "苹果"], ["## 快速上手", "快速上手", "香蕉"]],
  "guide/install.md": [
    ["# 安装", "", "葡萄"],
    ["## 系统要求 {#needs}", "系统要求", "西瓜"],
    ["### 示例", "示例", "菠萝"],
    ["## 1. 配置 `base`（可选）", "1. 配置 base（可选）", "荔枝"],
    ["### 示例", "示例", "樱桃"],
    ["## What's new? 100% & more", "What's new? 100% & more", "pomegranate"],
    ["## 安装", "安装", "柠檬"],
  ],
  "常见 问题.md": [["# 常见问题", "", "芒果"], ["## 为什么？", "为什么？", "椰子"]],
};
const HOME = `---
layout: home
hero: { name: 果园, tagline: 一起种石榴 }
features: [{ title: 新鲜, details: 当天采摘 }]
---`;
const CODE = "# 代码\n\n之前\n\n```js:line-numbers\nconst walnut = true;\nwalnut;\n```\n\n之后";

function writeSite(write) {
  const manual = Deno.readTextFileSync(`${ROOT}docs/site.md`);
  for (const [, path, source] of manual.matchAll(/^```js\n\/\/ (docs\/\S+)\n([^]*?)^```/gm)) write(path, source);
  for (const [path, sections] of Object.entries(PAGES)) {
    write(`docs/${path}`, sections.map(([heading, , word]) => `${heading}\n\n${word}${FILLER}`).join("\n\n"));
  }
  write("docs/index.md", HOME);
  write("docs/code.md", CODE);
}

async function npm(folder, ...args) {
  const { code, out, err } = await run("npm", args, { cwd: folder });
  assertEquals(code, 0, out + err);
}

function search(page, query) {
  return page.evaluate(async (query) => (await (await import("/docs/wenmai/search.js")).search(query)).hits, query);
}

/** Waits until the section that holds `word` is on the screen, and gives the heading that the address names. */
async function landing(page, word) {
  await page.waitForFunction((word) => {
    const paragraph = [...document.querySelectorAll("main p")].find(({ textContent }) => textContent === word);
    const top = paragraph?.getBoundingClientRect().top;
    return top > 0 && top < innerHeight / 2;
  }, word);
  return await page.evaluate(() => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    return target?.textContent.replace("\u200b", "").trim() ?? "";
  });
}

async function checkLinks(page, origin, cleanUrls) {
  for (const [path, sections] of Object.entries(PAGES)) {
    const address = `/docs/${path}`.replace(/index\.md$/, "").replace(/\.md$/, cleanUrls ? "" : ".html");
    for (const [, heading, word] of sections) {
      const [hit] = await search(page, word);
      assertEquals([decodeURI(hit.url.split("#")[0]), hit.title, hit.heading], [
        address,
        sections[0][0].slice(2),
        heading,
      ]);
      await page.goto("about:blank");
      await page.goto(origin + hit.url);
      assertEquals(await landing(page, word), heading);
    }
  }
}

async function checkSnippets(page) {
  const [home] = await search(page, "石榴");
  assertEquals([home.url, home.title, home.snippet.text.trim()], ["/docs/", "果园", "一起种石榴\n新鲜\n当天采摘"]);
  const [code] = await search(page, "walnut");
  assertEquals(code.snippet.text.replace(/\s+/g, " "), "之前 const walnut = true; walnut; 之后");
}

async function checkBox(page, origin) {
  await page.goto(`${origin}/docs/`);
  for (const [word, heading] of [["樱桃", "示例"], ["西瓜", "系统要求"]]) {
    await page.getByRole("combobox").fill(word);
    await page.getByRole("option").filter({ hasText: word }).click();
    assertEquals(await landing(page, word), heading);
  }
}

commandTest("on a VitePress site, every hit's link lands on its heading", async ({ folder, json, write }) => {
  writeSite(write);
  write("package.json", `{ "type": "module" }`);
  await npm(folder, "install", "--no-audit", "--no-fund", VITEPRESS);
  const config = Deno.readTextFileSync(`${folder}/docs/.vitepress/config.mjs`);
  assert(config.includes("export default {"));

  for (const cleanUrls of [false, true]) {
    write("docs/.vitepress/config.mjs", config.replace("export default {", `$& cleanUrls: ${cleanUrls},`));
    await npm(folder, "exec", "vitepress", "build", "docs");
    const { pages } = await json(["site", "docs/.vitepress/dist", ...cleanUrls ? ["--clean-urls"] : []]);
    assertEquals(pages, 5);

    await using host = hostFolder(`${folder}/docs/.vitepress/dist`, { base: "/docs/", cleanUrls });
    await using opened = await openPage(`${host.origin}/docs/`);
    await checkSnippets(opened.page);
    await checkLinks(opened.page, host.origin, cleanUrls);
    await checkBox(opened.page, host.origin);
    assertEquals(opened.problems, []);
  }
});
