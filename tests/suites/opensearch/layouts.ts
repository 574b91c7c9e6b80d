import { assert, assertEquals, assertRejects } from "@std/assert";
import { configure } from "../../../engine/configuration.ts";
import { Pipeline } from "../../../engine/pipeline.ts";
import { DEFAULTS } from "../../../internal/defaults.ts";
import { createPipeline, openPipeline, OpenSearchError } from "../../../opensearch/mod.ts";
import { ids, jsonLines } from "../../support/helpers.ts";
import { ask, assertFindsAlike, indexTest, proxy, twinTest, unranked } from "../../support/opensearch.ts";
// The requests that version 0.1.0 sent for these documents. Never record them again with newer code.
import released from "../../fixtures/opensearch_layout_1.json" with { type: "json" };

const { documents } = released;
const QUERIES = ["绿茶", "图书馆 NOT 地铁", "subway", "title:tea", "runnin*", "brewinq~"];
const TERMS_OF_RELEASE = ["gwi-fi", "gwi-fi", "wfi", "wfi", "wnexttick", "wwi", "wwi"];
const FILTERS = [
  { city: "台北" },
  { price: { gte: 8 } },
  { price: { lt: 10 } },
  { price: 12.5 },
  { date: "2025-01-31" },
  { date: { lte: "2025-01-31" } },
  { "file.type": "pdf" },
  { tags: null },
  { city: { prefix: "台" } },
  { "file.type": { prefix: "p" } },
  { price: { not: { gte: 8 } } },
  { $or: [{ price: { lt: 8 } }, { $not: { city: "台北" } }] },
];

async function assertSearchesAlike(remote, twin, hasText) {
  for (const query of hasText ? [...QUERIES, '"周末开放"'] : QUERIES) {
    const options = { syntax: true, document: true, snippet: hasText };
    assertEquals(unranked(await remote.search(query, options)), unranked(twin.search(query, options)), query);
  }
  for (const query of ["绿茶", "图书馆 tea", "brewign", "runn", "e-mail"]) {
    for (const options of [{}, { match: "all" }, { prefix: true }]) {
      await assertFindsAlike(remote, twin, query, options, hasText);
    }
  }
  for (const filter of FILTERS) {
    assertEquals(await remote.facets("", ["id", "price"], { filter }), twin.facets("", ["id", "price"], { filter }));
  }
}

async function restore(name, { creation, bulk }) {
  await ask("PUT", name, creation);
  assertEquals((await ask("POST", `${name}/_bulk?refresh`, jsonLines(bulk))).errors, false);
}

for (const options of [{ fields: { title: 3, text: 1 } }, { store: false }]) {
  const title = `search survives the server's _update_by_query and _reindex, with ${JSON.stringify(options)}`;
  twinTest(title, options, documents, async (remote, twin, url, name) => {
    assertEquals((await ask("POST", `${name}/_update_by_query?refresh`)).updated, 3);
    await assertSearchesAlike(remote, twin, options.store !== false);
    await using copy = await createPipeline({ url: `${url}-copy`, replicas: 0, ...options });
    await ask("POST", "_reindex?refresh", { source: { index: name }, dest: { index: `${name}-copy` } });
    await assertSearchesAlike(copy, twin, options.store !== false);
    // Only the copy holds no replaced documents, which count in scores until they are merged away.
    await using fresh = await createPipeline({ url: `${url}-fresh`, replicas: 0, ...options });
    await fresh.add(documents);
    for (const query of ["绿茶 图书馆 running", "图书馆", "brewign"]) {
      assertEquals(await copy.search(query), await fresh.search(query));
    }
  });
}

indexTest("the server does not _reindex documents that lack terms, or have other terms", async (url, name) => {
  await restore(`${name}-old`, released.indexes[0]);
  await using unstemmed = await createPipeline({ url: `${url}-unstemmed`, replicas: 0, terms: { stem: false } });
  await unstemmed.add(documents);
  await using target = await createPipeline({ url, replicas: 0 });
  for (const index of [`${name}-old`, `${name}-unstemmed`]) {
    const { failures } = await ask("POST", "_reindex?refresh", { source: { index }, dest: { index: name } });
    assertEquals([failures.length, await target.count("")], [3, 0]);
  }
});

indexTest("an index of layout 1 is given the terms that version 0.1.0 gave it", async (_, name) => {
  const [recorded] = released.indexes;
  await restore(name, recorded);
  const sent = [];
  await using server = proxy(({ pathname, body }) => {
    if (pathname.endsWith("_bulk")) sent.push(JSON.parse(body.split("\n")[1]));
  });
  const url = `${server.origin}/${name}`;
  for (const open of [() => openPipeline({ url }), () => createPipeline({ url, ...recorded.options })]) {
    await using remote = await open();
    await remote.add({ id: "a", title: "Wi-Fi", text: "nextTick" });
    assertEquals(sent.at(-1).terms.trim().split(/ +/).sort(), TERMS_OF_RELEASE);
  }
});

for (const recorded of released.indexes) {
  const { options } = recorded;
  indexTest(`an index of layout 1 is searched and updated, with ${JSON.stringify(options)}`, async (url, name) => {
    await restore(name, recorded);
    const twin = new Pipeline({ ...configure(options, DEFAULTS), analysis: 1 }).add(documents);
    await using opened = await openPipeline({ url });
    await assertSearchesAlike(opened, twin, options.store !== false);

    const added = { id: "new", title: "绿茶", text: "Running a tea house", price: "8.00", loc: { page: 9 } };
    await using joined = await createPipeline({ url, ...options });
    await joined.add(added);
    await assertSearchesAlike(joined, twin.add(added), options.store !== false);
    assertEquals(ids(await joined.search("绿茶 running")), ids(twin.search("绿茶 running")));
    await assertRejects(() => joined.count("", { filter: { "loc.page": { gte: 3 } } }), TypeError, "layout 1");
    await assertRejects(() => joined.count("", { filter: { $not: { "loc.page": 4 } } }), TypeError, "layout 1");
    await assertRejects(() => joined.facets("", ["loc.page"]), TypeError, "layout 1");
    assert(await joined.remove("tea"));
  });
}

indexTest("an alias is used only while its indexes are configured alike", async (url, name) => {
  const alias = (action, ending) =>
    ask("POST", "_aliases", { actions: [{ [action]: { index: `${name}-${ending}`, alias: name } }] });
  for (const [ending, terms] of [["a", {}], ["b", {}], ["c", { stem: false }]]) {
    await using member = await createPipeline({ url: `${url}-${ending}`, replicas: 0, terms });
    await member.add({ id: ending, text: "running" });
  }
  await restore(`${name}-old`, released.indexes[1]);
  await ask("PUT", `${name}-foreign`);

  await alias("add", "a");
  await using remote = await openPipeline({ url });
  await remote.add({ id: "a2", text: "runs" });
  await alias("add", "b");
  assertEquals(ids(await remote.search("run")), ["a", "a2", "b"]);
  await assertRejects(() => remote.add({ id: "b", text: "tea" }), OpenSearchError, "alias of 2");
  await assertRejects(() => remote.remove("b"), OpenSearchError, "alias of 2");

  for (const ending of ["c", "old", "foreign"]) {
    await alias("add", ending);
    await assertRejects(() => openPipeline({ url }), TypeError, `${name}-${ending}`);
    await assertRejects(() => createPipeline({ url }), TypeError, `${name}-${ending}`);
    if (ending === "c") await assertRejects(() => remote.count("run"), OpenSearchError, "another configuration");
    await alias("remove", ending);
  }
});

twinTest("writing to a deleted index fails, and makes no index", {}, documents, async (remote, _, url, name) => {
  let read = 0;
  function* endless() {
    while (true) yield { id: read++, text: "tea", padding: "x".repeat(50_000) };
  }
  await ask("DELETE", name);
  await assertRejects(() => remote.add(documents), OpenSearchError, "no such index");
  await assertRejects(() => remote.add(endless()), OpenSearchError, "no such index");
  await assertRejects(() => remote.remove("tea"), OpenSearchError, "no such index");
  assertEquals((await ask("GET", name)).status, 404);

  await using other = await createPipeline({ url, replicas: 0, terms: { stem: false } });
  await assertRejects(() => remote.add(documents), OpenSearchError, "another has its name");
  await assertRejects(() => remote.search("tea"), OpenSearchError, "another configuration");
  assertEquals(await other.count(""), 0);
});
