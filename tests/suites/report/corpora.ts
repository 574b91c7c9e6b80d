// Reports of corpora and indexes of every kind.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { createPipeline, embeddings, trainPerceptron } from "../../../mod.ts";
import { reviews } from "../../support/helpers.ts";
import { buildReport, openReport, saved, settled } from "../../support/report.ts";
import {
  barsOf,
  countOn,
  idsOf,
  listed,
  savedRows,
  scrollsSideways,
  search,
  textsOf,
  throughPages,
} from "./reading.ts";
import { englishPosts, posts, shop, shopReviews } from "./samples.ts";

const HOSTILE = '</script><script>globalThis.owned = 1</script><img src=x onerror="globalThis.owned = 1"><!-- 苹果';
const FEW = { clusters: 2, topics: 2 };

Deno.test("a report shows text, headings, ids and names as text, and asks for nothing", async () => {
  const hostile = [1, 2, 3].map((i) => ({ id: `${HOSTILE}${i}`, [HOSTILE]: HOSTILE, title: HOSTILE, text: HOSTILE }));
  const others = reviews(60).map(({ id, label, text }) => ({ id, [HOSTILE]: label, text }));
  const made = buildReport(createPipeline().add([...hostile, ...others]), { heading: HOSTILE, by: [HOSTILE], ...FEW });
  await using opened = await openReport(made, { phone: true });
  const { page, requests } = opened;
  assertEquals([await page.title(), await page.textContent("h1")], [HOSTILE, HOSTILE]);
  assertEquals(await search(page, "onerror"), 3);
  assertEquals(await barsOf(page, "#breakdown .bar"), { [HOSTILE]: 3 });
  await page.click("#breakdown .bar");
  await page.click("#list .entry");
  assertEquals(await textsOf(page, "#reader :is(h3, .text), #conditions .chip span"), [HOSTILE, HOSTILE, HOSTILE]);
  await settled(page);
  assertStringIncludes(await page.textContent("#duplicates"), HOSTILE);
  assertEquals([await page.evaluate("globalThis.owned"), await page.locator("img").count()], [undefined, 0]);
  assertEquals([requests.length, await scrollsSideways(page)], [1, false]);
  assertEquals(await page.$eval("#conditions .chip", (chip) => chip.scrollWidth <= chip.clientWidth), true);
});

Deno.test("the saved CSV has every row whole, and no formula", async () => {
  const formulas = ["=1+1", "@SUM(A1)", "+cmd|x", "-2+3", "\t=A1"];
  const plain = ['a "quoted", word', "two\nlines", "semi;colon", "-5", "", "中文，😀", "long ".repeat(2000)];
  const documents = [...formulas, ...plain].map((text, i) => ({ id: `=${i}`, kind: i % 2 ? "@odd" : "even", text }));
  const made = buildReport(createPipeline().add(documents), { heading: "a/b", by: ["kind"], language: "en", ...FEW });
  await using opened = await openReport(made);
  const rows = await savedRows(opened.page);
  assertEquals(rows.map(({ text }) => text), [...formulas.map((text) => `'${text}`), ...plain]);
  assertEquals(rows.slice(0, 2).map(({ id, kind }) => [id, kind]), [["'=0", "even"], ["'=1", "'@odd"]]);
  assertEquals([made.report.separation.structure, "Cluster" in rows[0]], ["none", false]);
  assertEquals((await saved(opened.page, "#save")).name, "a_b - Selected documents.csv");
});

Deno.test("a report of a sample says so beside every figure, and a whole one never does", async () => {
  const options = { by: ["label"], language: "en", mostText: 15_000, ...FEW };
  const made = buildReport(shop().pipeline, options);
  const { ids } = made.report;
  await using opened = await openReport(made);
  const { page } = opened;
  await settled(page);
  assert(ids.length < 300);
  for (const text of await textsOf(page, "header, section")) {
    assertStringIncludes(text, `random sample of ${ids.length} of the ${shopReviews().length} documents`);
  }
  assertEquals(await search(page, "早餐"), made.pipeline.count("早餐", { filter: { id: ids } }));
  assertStringIncludes(await page.textContent("#count"), "in the sample");
  assertStringIncludes((await saved(page, "#save")).name, "sample");
  await using whole = await openReport(posts());
  assertEquals(await textsOf(whole.page, ".sample"), []);
});

Deno.test("labels are in the corpus's language, and fit a phone, light or dark", async () => {
  const backgrounds = new Set();
  for (const [made, language, word, dark] of [[shop(), "zh", "早餐", false], [posts(), "en", "train", true]]) {
    await using opened = await openReport(made, { phone: true, dark });
    const { page } = opened;
    await settled(page);
    assertEquals([await page.getAttribute("html", "lang"), await scrollsSideways(page)], [language, false]);
    await search(page, word);
    await settled(page);
    assertEquals(await scrollsSideways(page), false);
    for (const label of await textsOf(page, "h2, #panel h3, .note:not(:empty), #save")) {
      assertEquals(/\p{Ideographic}/u.test(label), language === "zh", label);
    }
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assertEquals(backgrounds.size, 2);
});

Deno.test("a report shows titles", async () => {
  const [{ id, title, text }] = englishPosts();
  await using opened = await openReport(posts());
  const { page } = opened;
  assertEquals([await page.textContent(".entry b"), await page.textContent(".entry > span")], [title, text]);
  await page.click(".entry");
  assertEquals(await textsOf(page, "#reader :is(h3, .text)"), [title, text]);
  const [row] = await savedRows(page);
  assertEquals([row.id, row.title, row.text], [id, title, text]);
});

Deno.test("a report of one document, or of no words at all, works", async () => {
  for (const texts of [["房间很干净"], ["", "。。。", "the"]]) {
    const pipeline = createPipeline().add(texts.map((text, id) => ({ id, label: "a", text })));
    await using opened = await openReport(buildReport(pipeline, { by: ["label"] }));
    const { page } = opened;
    await settled(page);
    assertEquals([await countOn(page), (await savedRows(page)).length], [texts.length, texts.length]);
    await page.click(".entry");
    await page.click("#groups .title");
    assertEquals(await search(page, "房间"), pipeline.count("房间"));
    await settled(page);
    assertEquals((await page.innerText("body")).match(/NaN|undefined|Infinity/), null);
  }
});

Deno.test("with a filter, and after edits, a report's rows are the right documents", async () => {
  const pipeline = createPipeline().add(reviews(100).toReversed());
  pipeline.remove("r11");
  pipeline.remove("r21");
  pipeline.add([{ id: "r21", label: "酒店", text: "早餐有榴莲" }]);
  const filter = { label: "酒店" };
  await using opened = await openReport(buildReport(pipeline, { filter, ...FEW }));
  const { page } = opened;
  assertEquals([await countOn(page), await search(page, "苹果")], [9, 0]);
  assertEquals(await search(page, "早餐"), pipeline.count("早餐", { filter }));
  for (const { id, text } of await savedRows(page)) assertEquals(text, pipeline.get(id).text);
});

Deno.test("a report searches an index of any kind, or says why its counts may differ", async () => {
  const documents = reviews(60);
  const trained = trainPerceptron(documents.map(({ text }) => text.split(/([，。])/).filter(Boolean)));
  const byCommas = {
    name: "commas",
    segment(text, emit) {
      for (const { index, 0: word } of text.matchAll(/[^，。]+/g)) emit(index, index + word.length);
    },
  };
  const withVectors = documents.map((document, i) => ({ ...document, vector: [i % 2, 1 - i % 2, i / 100] }));
  const kinds = [
    [createPipeline({ segmenter: trained }).add(documents), /^$/],
    [createPipeline({ model: embeddings() }).add(withVectors), /^$/],
    [createPipeline({ segmenter: byCommas }).add(documents), /plugin/],
    [createPipeline({ store: false }).add(documents), /stores no text/],
  ];
  const holders = idsOf(documents.filter(({ text }) => /早餐|不锈钢/.test(text))).sort();
  for (const [pipeline, warning] of kinds) {
    await using opened = await openReport(buildReport(pipeline, { language: "en", ...FEW }));
    const { page } = opened;
    await search(page, "早餐 不锈钢");
    assertEquals((await listed(page)).sort(), holders);
    assertMatch((await textsOf(page, "header .sample")).join(), warning);
    await settled(page);
  }
});

Deno.test("every one of many groups can be reached", async () => {
  const documents = englishPosts().map((post, i) => ({ ...post, author: `author ${i % 130}` }));
  await using opened = await openReport(buildReport(createPipeline().add(documents), { by: ["author"], ...FEW }));
  const { page } = opened;
  await settled(page);
  assertEquals(new Set(await throughPages(page, "#groups", () => textsOf(page, "#groups .title b"))).size, 130);
  while (await page.isVisible("#breakdown .link")) await page.click("#breakdown .link");
  assertEquals(Object.keys(await barsOf(page, "#breakdown .bar")).length, 130);
});

Deno.test("a report of no documents answers a search with 0%", async () => {
  await using opened = await openReport(buildReport(createPipeline(), { language: "en" }), { hash: "q=tea" });
  await settled(opened.page);
  assertEquals(await opened.page.textContent("#count"), "0 documents 0% of all");
});
