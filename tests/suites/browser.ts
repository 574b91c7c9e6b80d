// Needs Chromium: `deno task test:browser`.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openPage } from "../support/browser.ts";
import { commandTest, ROOT, run } from "../support/helpers.ts";
import "./report/figures.ts";
import "./report/map.ts";
import "./report/corpora.ts";
import "./report/search.ts";
import "./report/selection.ts";
import "./site_box.ts";
import "./site_vitepress.ts";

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
