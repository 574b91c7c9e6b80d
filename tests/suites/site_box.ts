// The search box, on a site that is served under a sub-path and a strict Content-Security-Policy.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openPage } from "../support/browser.ts";
import { commandTest } from "../support/helpers.ts";

const MARKUP = '<img src=x onerror="alert(1)"> <b>markup</b>';
const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", json: "application/json" };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function html(title, body, kind = "guide") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    <meta name="viewport" content="width=device-width"><script type="module" src="/docs/wenmai/box.js"></script>
    <header><wenmai-search></wenmai-search><button>Menu</button></header>
    <main><h1>${title}</h1>${body}<span data-wenmai-filter="kind">${kind}</span></main>`;
}

function writeSite(write) {
  const escaped = MARKUP.replaceAll("<", "&lt;");
  write("site/index.html", html("Home", "<p>Welcome.</p>"));
  write("site/phone.html", html("Devices", '<p>All sorts.</p><h2 id="calls">Calls</h2><p>The telephone rings.</p>'));
  write("site/library.html", html("图书馆", '<p>欢迎。</p><h2 id="时间">开放时间</h2><p>周末照常开放。</p>'));
  write("site/long.html", html("长句", `<p>${"很长的句子，".repeat(20)}终点在此。</p>`));
  write("site/markup.html", html(escaped, `<h2 id="tag">On ${escaped}</h2><p>Verbatim ${escaped}</p>`));
  for (let i = 0; i < 8; i++) {
    write(`site/tea${i}.html`, html(`Garden ${i}`, `<p>Green tea grows on hill ${i}.</p>`, i < 2 ? "blog" : "guide"));
  }
}

/** `network.before(path)` may hold a request back, or answer it. */
function serve(folder, network) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const path = new URL(request.url).pathname.replace(/^\/docs/, "");
    const answer = await network.before?.(path);
    if (answer) return answer;
    const body = await Deno.readFile(folder + path).catch(() => null);
    const headers = {
      "content-type": TYPES[path.split(".").pop()] ?? "application/octet-stream",
      "content-security-policy": "default-src 'self'",
      "cache-control": "no-store",
    };
    return new Response(body, { status: body ? 200 : 404, headers });
  });
}

/** Opens the home page afresh, and names the box's parts as a screen reader knows them. */
async function visit(browser, home, device) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(10_000);
  const problems = [];
  const requests = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /Content.Security/.test(message.text()) && problems.push(message.text()));
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await page.goto(home);
  const status = page.getByRole("status");
  return {
    page,
    problems,
    requests,
    status,
    input: page.getByRole("combobox"),
    options: page.getByRole("option"),
    says: (text) => status.filter({ hasText: text }).waitFor(),
    set: (selector, name, value) =>
      page.locator(selector).evaluate((element, pair) => element.setAttribute(...pair), [name, value]),
  };
}

const CASES = {
  async "nothing loads before it is used"({ page, input, requests }) {
    await page.waitForLoadState("networkidle");
    assertEquals(requests, ["/docs/index.html", "/docs/wenmai/box.js"]);
    await Promise.all([page.waitForRequest(/index\.json/), input.focus()]);
  },

  async "the keyboard moves, asks for more, closes, clears and follows"({ page, input, options, says }) {
    const selected = page.getByRole("option", { selected: true });
    await page.keyboard.press("Tab");
    await page.keyboard.type("green");
    await says("8 results");
    assertEquals([await options.count(), await input.getAttribute("aria-expanded")], [6, "true"]);
    await input.press("ArrowUp");
    assertEquals(await selected.textContent(), "More results");
    await input.press("Enter");
    await options.nth(7).waitFor();
    assertEquals(await options.count(), 8);
    assertEquals(await input.getAttribute("aria-activedescendant"), await options.nth(5).getAttribute("id"));
    await input.press("Escape");
    assertEquals([await options.count(), await input.inputValue()], [0, "green"]);
    await input.press("ArrowDown");
    assertEquals(await selected.getAttribute("id"), await options.first().getAttribute("id"));
    await input.press("Tab");
    assertEquals([await options.count(), await page.evaluate(() => document.activeElement.tagName)], [0, "BUTTON"]);
    await input.press("Escape");
    await input.press("Escape");
    assertEquals(await input.inputValue(), "");
    await input.fill("teleph");
    await says(/^1 result$/);
    await input.press("Enter");
    await page.waitForURL(/\/docs\/phone\.html#calls$/);
  },

  async "a composition is waited for, and its Enter is its own"({ page, input, status, options, says }) {
    const session = await page.context().newCDPSession(page);
    const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await input.focus();
    await compose("green");
    await page.waitForTimeout(400);
    assertEquals([await input.inputValue(), await status.textContent()], ["green", ""]);
    await session.send("Input.insertText", { text: "周末" });
    await says("1 result");
    await compose("kai");
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await compose("");
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    assertEquals(await options.locator("mark").allTextContents(), ["周末"]);
    assertMatch(page.url(), /index\.html$/);
  },

  async "on a phone it fits, and works by touch"({ page, input, options, says }) {
    await page.locator("wenmai-search").evaluate((box) => box.style.cssText = "margin-left:200px;font-size:12px");
    await input.tap();
    await page.keyboard.type("green");
    await says("8 results");
    const { x, width } = await page.getByRole("listbox").boundingBox();
    assert(x >= 0 && x + width <= 360 && width > 300, `${x} + ${width}`);
    assertEquals(await input.evaluate((element) => getComputedStyle(element).fontSize), "16px");
    await page.touchscreen.tap(2, 630);
    assertEquals(await options.count(), 0);
    await input.tap();
    await options.last().tap();
    await options.nth(7).tap();
    await page.waitForURL(/tea\d\.html$/);
  },

  async "on a phone a match late in its snippet is in sight"({ input, options }) {
    await input.fill("终点");
    const mark = await options.locator("mark").boundingBox();
    const snippet = await options.locator("p").boundingBox();
    assert(mark.y + mark.height <= snippet.y + snippet.height && snippet.height < 70);
  },

  async "its names are in the nearest language"({ page, input, says, set }) {
    const named = (role, name) => page.getByRole(role, { name, exact: true }).waitFor();
    await named("combobox", "Search");
    await input.fill("telephone");
    await named("listbox", "Search results");
    await page.getByRole("option", { name: /^Devices › Calls .*The telephone rings/ }).waitFor();
    for (const [lang, name] of [["zh-TW", "搜尋"], ["zh-Hans-HK", "搜索"], ["zh-Hant", "搜尋"], ["fr", "Search"]]) {
      await set("html", "lang", lang);
      await named("combobox", name);
    }
    await set("header", "lang", "zh");
    await set("wenmai-search", "placeholder", "搜索文档");
    await named("combobox", "搜索文档");
    await input.fill("qqqq$&");
    await says("没有找到“qqqq$&”的结果");
  },

  async "it tells of typos and of hits that are only similar"({ input, options, says }) {
    await input.fill("telephnoe rings");
    await says("Showing results for “telephone rings” · 1 result");
    await input.fill("图书官");
    await says("No exact results");
    assertStringIncludes(await options.first().textContent(), "图书馆 similar");
  },

  async "a filter applies, also when it changes"({ input, says, set }) {
    await set("wenmai-search", "filter", '{"kind":"blog"}');
    await input.fill("green");
    await says("2 results");
    await set("wenmai-search", "filter", '{"kind":"guide"}');
    await says("6 results");
  },

  async "a slow answer never replaces a later one"({ page, input, options, status, says }, network) {
    // The real search shares pieces between queries, so only a stand-in can be made to answer out of order.
    const script = `export function preload() {}
      export async function search(query) {
        if (query === "slow") await new Promise((resolve) => globalThis.release = resolve);
        const hit = { url: "/docs/phone.html", title: query, heading: "", snippet: { text: "", highlights: [] } };
        return { hits: [hit], total: 1, corrections: [] };
      }`;
    const headers = { "content-type": TYPES.js };
    network.before = (path) => path.endsWith("search.js") && new Response(script, { headers });
    const release = () => page.evaluate(() => globalThis.release());
    await input.fill("slow");
    await says("Searching…");
    await input.fill("quick");
    await says("1 result");
    await release();
    assertEquals(await options.allTextContents(), ["quick"]);
    await input.fill("slow");
    await input.press("Enter");
    await says("Searching…");
    assertEquals(await options.count(), 0);
    await input.fill("");
    await release();
    assertEquals([await options.count(), await status.textContent()], [0, ""]);
    assertMatch(page.url(), /index\.html$/);
  },

  async "a failed fetch is told of, and tried again"({ page, input, options, says }, network) {
    for (const broken of [/search\.js/, /index\.json/, /wenmai\/(?!search\.js|index\.json)/]) {
      await page.reload();
      network.before = (path) => broken.test(path) && new Response("", { status: 503 });
      await input.fill("green");
      await says("Search failed to load");
      network.before = undefined;
      await options.filter({ hasText: "Try again" }).click();
      await says("8 results");
    }
  },

  async "page text stays text"({ page, input, options, says }) {
    await input.fill("verbatim");
    await says("1 result");
    assertEquals(await options.locator("b").textContent(), `${MARKUP} › On ${MARKUP}`);
    assertStringIncludes(await options.locator("p").textContent(), `Verbatim ${MARKUP}`);
    assertEquals(await page.locator("img").count(), 0);
  },

  async "a router sees its links, and the page's shortcuts do not see its keys"({ page, input, options }) {
    await page.evaluate(() => {
      globalThis.seen = [];
      addEventListener("keydown", (event) => globalThis.seen.push(event.key));
      addEventListener("click", (event) => {
        const link = event.target.closest("a");
        if (!link) return;
        event.preventDefault();
        globalThis.seen.push(link.pathname + link.hash);
      }, true);
    });
    await input.pressSequentially("telephone");
    await options.first().click();
    assertEquals([await page.evaluate(() => globalThis.seen), await options.count()], [["/docs/phone.html#calls"], 0]);
  },

  async "it is dark with the system, unless the page has a scheme"({ page, input }) {
    const background = () => input.evaluate((element) => getComputedStyle(element).backgroundColor);
    const isDark = async (colorScheme, css) => {
      await page.emulateMedia({ colorScheme });
      await page.evaluate((text) => document.documentElement.style.cssText = text, css);
      return /^color\(srgb 0\.[0-2]/.test(await background());
    };
    assertEquals(await isDark("light", ""), false);
    assertEquals(await isDark("dark", ""), true);
    assertEquals(await isDark("dark", "color-scheme: light"), false);
    assertEquals(await isDark("light", "color-scheme: dark"), true);
    assertEquals(await isDark("dark", "--vp-c-bg: #fff"), false);
    await isDark("dark", "--wenmai-background: rgb(1, 2, 3)");
    assertEquals(await background(), "rgb(1, 2, 3)");
  },
};

commandTest("the search box", async ({ folder, wenmai, write, step }) => {
  writeSite(write);
  const { code, err } = await wenmai(["site", "site"]);
  assertEquals(code, 0, err);
  const network = {};
  await using server = serve(`${folder}/site`, network);
  await using opened = await openPage("about:blank");
  const home = `http://127.0.0.1:${server.addr.port}/docs/index.html`;
  for (const [name, body] of Object.entries(CASES)) {
    await step(name, async () => {
      network.before = undefined;
      const box = await visit(opened.page.context().browser(), home, name.includes("phone") ? PHONE : {});
      await body(box, network).finally(() => box.page.close());
      assertEquals(box.problems, []);
    });
  }
});
