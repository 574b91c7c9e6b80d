// What people type, against a local pipeline with the same documents.
import { assert, assertEquals, assertRejects } from "@std/assert";
import * as local from "../../../mod.ts";
import { createPipeline, OpenSearchError } from "../../../opensearch/mod.ts";
import { pinyin } from "../../../pinyin.ts";
import { ids, reviews } from "../../support/helpers.ts";
import { assertFindsAlike, indexTest, proxy, twinTest } from "../../support/opensearch.ts";

const pages = [
  { id: "slots", title: "插槽", text: "父组件可以向子组件传递模板片段。", part: 1 },
  { id: "named", title: "插槽 › 具名插槽", text: "一个组件可以有多个插槽，每个插槽都有名字。", part: 1 },
  { id: "usage", title: "组件基础 › 插槽", text: "通过插槽分配内容。插槽，插槽，插槽。", part: 2 },
  { id: "teleport", title: "Teleport", text: "Moves a part of a template elsewhere in the document.", part: 2 },
  { id: "modal", title: "Dialogs", text: "A modal is teleported. Teleporting it keeps the styles. Teleport it." },
  { id: "tick", title: "nextTick()", text: "Waits for the next update of the document." },
  { id: "ticks", title: "nextTick in tests", text: "Call nextTick, and then nextTick again." },
  { id: "if", title: "Conditions", text: "Use v-if to render a block. WiFi and USB 3.0 are not needed." },
  { id: "alipay", text: "本店接受支付宝。Running a shop in the subway.", part: 1 },
  { id: "pay", text: "支付之后，付宝石的尾款。", part: 2 },
  { id: "repeats", text: "oolong oolong oolong oolong oolong" },
  { id: "both", text: "The shop in the old market by the river sells a little oolong and a document box." },
  { id: "metro", text: "地铁站旁的宝库" },
];
const QUERIES = [
  ...[
    "插槽",
    "支付宝",
    "支付宝 组件",
    "宝",
    "的",
    "父组件传递模板",
    "地铁",
    "v-if",
    "wi fi",
    "USB3.0",
    "oolong document",
  ],
  ...["telep", "telpeort", "eleport", "runnign shop", "documnet", "temlpatte", "qzqzqz", "shop qzqzqz", "chacao", "cc"],
  ...["t", "runni", "the", "oolong d", "nextT", "", " ", "!", 'title:telep* OR "支付宝"', "shop NOT oolong"],
];
const SEARCHES = [
  {},
  { match: "all" },
  { prefix: true },
  { prefix: true, match: "all", syntax: true },
  { forgive: false },
  { filter: { part: 1 } },
  { filter: {} },
];
const SETUPS = {
  "the defaults": { synonyms: [["subway", "地铁"]] },
  "pinyin": { tokenFilters: [pinyin()], registry: local.createRegistry().register("tokenFilter", "pinyin", pinyin) },
  "no text": { store: false },
  "verbatim terms": { terms: "verbatim" },
  "the Boolean model": { model: "boolean" },
};

for (const [name, setup] of Object.entries(SETUPS)) {
  twinTest(`hits, marks and counts are the local ones, with ${name}`, setup, pages, async (remote, twin) => {
    for (const query of QUERIES) {
      for (const options of SEARCHES) await assertFindsAlike(remote, twin, query, options, setup.store !== false);
      assertEquals(await remote.facets(query, ["part"]), twin.facets(query, ["part"]), query);
    }
  });
}

twinTest("the page that is meant comes first", SETUPS.pinyin, pages, async (remote) => {
  const meant = {
    "插槽": "slots",
    "具名插槽": "named",
    "具插名槽": "named",
    "chacao": "slots",
    "cc": "slots",
    "telep": "teleport",
    "telpeort": "teleport",
    "nextTick": "tick",
    "oolong document": "both",
  };
  for (const [query, id] of Object.entries(meant)) assertEquals((await remote.search(query))[0].id, id, query);
  assertEquals(ids(await remote.search("oolnog")), ["repeats", "both"]);
  assertEquals(await remote.count("支付宝"), 1);
  const browsed = await remote.search("", { filter: { part: 1 }, offset: 1 });
  assertEquals(browsed, [{ id: "named", score: 0 }, { id: "slots", score: 0 }]);
});

const placed = [{ id: "in text", title: "milk jug", text: "green tea" }, {
  id: "in title",
  title: "green tea",
  text: "milk jug",
}];
twinTest("a word counts for more in a title", {}, placed, async (remote) => {
  assertEquals(ids(await remote.search("tea")), ["in title", "in text"]);
  assertEquals(ids(await remote.search("te", { prefix: true })), ["in title", "in text"]);
});

twinTest("what the server cannot do alike is refused by name", {}, pages, async (remote) => {
  await assertRejects(() => remote.search("插槽", { sort: { part: "asc" } }), TypeError, '"sort"');
  await assertRejects(() => remote.search("插槽", { distinct: "part" }), TypeError, '"distinct"');
  await assertRejects(() => remote.count("插槽", { distinct: "part" }), TypeError, '"distinct"');
  await assertRejects(() => remote.facets("插槽", ["id"], { distinct: "part" }), TypeError, '"distinct"');
  await assertRejects(() => remote.suggest("插"), TypeError, '"suggest"');
  await assertRejects(() => remote.corrections("telep"), TypeError, '"corrections"');
});

twinTest("a long query is answered up to the server's limit", {}, reviews(200), async (remote, twin) => {
  const characters = (count) => String.fromCharCode(...Array.from({ length: count }, (_, i) => 0x4e00 + 7 * i));
  await assertFindsAlike(remote, twin, `苹果 ${characters(300)}`, {}, true);
  await assertRejects(() => remote.search(characters(1100)), OpenSearchError, "max_clause_count");
});

indexTest("no word is guessed at unless it is lacking", async (_, name) => {
  const bodies = [];
  await using server = proxy(({ pathname, body }) => {
    if (pathname.endsWith("_search")) bodies.push(body);
  });
  await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
  await remote.add(pages);
  await remote.search("oolong document");
  assert(!bodies.join().includes("fuzzy"));
  await remote.search("oolong documnet");
  assert(bodies.join().includes("fuzzy"));
});
