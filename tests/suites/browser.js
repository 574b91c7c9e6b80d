// Needs Chromium: `deno task test:browser`.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openPage } from "../support/browser.js";
import { commandTest, jsonLines, reviews, ROOT, run } from "../support/helpers.js";
import "./site_box.js";
import "./site_vitepress.js";

const HOSTILE =
  '</script><script>globalThis.owned = 1</script><img src=x onerror="globalThis.owned = 1"><!-- 苹果 新鲜';
const state = (page) =>
  page.evaluate(() => {
    const map = globalThis.echarts.getInstanceByDom(document.getElementById("map")),
      { series, dataZoom } = map.getOption();
    const { left, top } = document.getElementById("map").getBoundingClientRect();
    const [dots, words] = [series[0], series[2]].map(({ data }) =>
      data.map(({ value }) => map.convertToPixel({ gridIndex: 0 }, value)).map(([x, y]) => [left + x, top + y])
    );
    // Words are drawn over the dots, with their labels below them, so the dot to click is the one furthest from any.
    const clearance = ([x, y]) => Math.min(...words.map(([wx, wy]) => Math.hypot(x - wx, y - wy - 8)));
    const clearDot = dots.reduce((a, b) => clearance(b) > clearance(a) ? b : a);
    return { clearDot, marked: series[1].data.length, span: dataZoom[0].end - dataZoom[0].start };
  });

commandTest("the report works offline, and documents' text stays text", async ({ folder, json, write }) => {
  write(
    "r.jsonl",
    jsonLines([...reviews(300), ...["<b>1", "<b>2"].map((id) => ({ id, label: HOSTILE, text: HOSTILE }))]),
  );
  await json(["report", "r.jsonl", "--by", "label", "-k", "10", "--heading", HOSTILE, "-o", "page.html"]);
  await using opened = await openPage(`file://${folder}/page.html`);
  const { page, problems, requests } = opened, count = (selector) => page.locator(selector).count();
  assertEquals([
    await page.textContent("h1"),
    await count("#clusters .card"),
    await count("#groups .card"),
    await count("#curve canvas"),
  ], [HOSTILE, 10, 11, 1]);
  assertStringIncludes(await page.textContent("#duplicates"), HOSTILE);

  await page.mouse.click(...(await state(page)).clearDot);
  assert((await page.textContent("#panel .text")).length > 5);
  assertEquals([await count("#panel .entry"), (await state(page)).marked], [5, 6]);
  await page.mouse.wheel(0, -600);
  await page.waitForFunction(() =>
    globalThis.echarts.getInstanceByDom(document.getElementById("map")).getOption().dataZoom[0].start > 0
  );
  await page.click("#reset");
  assertEquals((await state(page)).span, 100);

  await page.fill("#find", "ONERROR 苹果");
  assertEquals(await count("#panel .entry"), 2);
  await page.click("#panel .entry");
  assertEquals(await page.textContent("#panel .text"), HOSTILE);
  assertEquals([await page.evaluate(() => globalThis.owned), await count("img"), problems, requests.length], [
    undefined,
    0,
    [],
    1,
  ]);

  await page.setViewportSize({ width: 360, height: 700 });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= 360);
});

commandTest(
  "a large corpus is sampled, and the page says so; a tiny one works too",
  async ({ folder, json, write }) => {
    for (const [size, note] of [[6000, "sample of 5,000 of the 6,000"], [1, ""]]) {
      await json(["report", write("r.jsonl", jsonLines(reviews(size))), "-o", "page.html"]);
      await using opened = await openPage(`file://${folder}/page.html`);
      const sampled = await opened.page.textContent("#sampled");
      assertEquals([sampled.includes(note), sampled === "", opened.problems], [true, note === "", []]);
    }
  },
);

commandTest("the report offers the words related to one that has capitals", async ({ folder, json, write }) => {
  const texts = ["NASA, rocket, orbit, launch", "nextTick, render, component, update"];
  write("r.jsonl", jsonLines(Array.from({ length: 40 }, (_, id) => ({ id, text: texts[id % 2] }))));
  await json(["report", "r.jsonl", "-k", "2", "-o", "page.html"]);
  await using opened = await openPage(`file://${folder}/page.html`);
  await opened.page.click("#clusters .chip:text-is('NASA')");
  assertStringIncludes(await opened.page.textContent("#panel .chips"), "rocket");
});

commandTest("a bundle searches in the browser", async ({ folder }) => {
  const bundled = await run(Deno.execPath(), [
    "bundle",
    "--platform",
    "browser",
    "--minify",
    "-o",
    `${folder}/search.js`,
    "examples/browser/search.ts",
  ]);
  assertEquals(bundled.code, 0, bundled.err);
  Deno.copyFileSync(`${ROOT}examples/browser/index.html`, `${folder}/index.html`);
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const [name, type] = url.endsWith(".js") ? ["search.js", "text/javascript"] : ["index.html", "text/html"];
    return new Response(Deno.readFileSync(`${folder}/${name}`), { headers: { "content-type": type } });
  });
  await using opened = await openPage(`http://127.0.0.1:${server.addr.port}/`);
  await opened.page.fill("input", "圖書館 周末");
  assertStringIncludes(await opened.page.textContent("li"), "市立图书馆");
  assertEquals([await opened.page.textContent("li mark"), opened.problems], ["图书馆", []]);
});

commandTest("under a strict security policy, search works and LSA says what it needs", async ({ folder, write }) => {
  write(
    "main.js",
    `import { createPipeline } from "${ROOT}english.ts";
    const documents = Array.from({ length: 1000 }, (_, id) => ({ id, text: "green tea " + "cup ".repeat(id) }));
    const pipeline = createPipeline().add(documents);
    document.body.append(pipeline.search("green tea", { limit: 2 }).map(({ id }) => id).join());
    try {
      pipeline.using({ model: "lsa" }).search("tea");
    } catch (error) {
      document.body.append(" " + error.message);
    }`,
  );
  const bundled = await run(Deno.execPath(), ["bundle", "--platform", "browser", `${folder}/main.js`]);
  assertEquals(bundled.code, 0, bundled.err);
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const [body, type] = url.endsWith(".js")
      ? [bundled.out, "text/javascript"]
      : ['<body><script type="module" src="main.js"></script>', "text/html"];
    return new Response(body, { headers: { "content-type": type, "content-security-policy": "default-src 'self'" } });
  });
  await using opened = await openPage(`http://127.0.0.1:${server.addr.port}/`);
  assertMatch(await opened.page.textContent("body"), /^0,1 .*'wasm-unsafe-eval'/);
});
