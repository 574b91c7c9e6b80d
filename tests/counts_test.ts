// Counts, and control of which hits come in what order.
import { assertEquals, assertThrows } from "@std/assert";
import { createPipeline } from "../mod.ts";
import { fc, ids, pipelineOf } from "./support/helpers.ts";

const exact = (hits) => ids(hits.filter(({ approximate }) => !approximate)).sort();
const run = (characters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });

Deno.test("a short run of Chinese is counted where it is written, and other hits are approximate", () => {
  const texts = fc.array(run("支付宝霉味的不好，", 0, 14), { minLength: 1, maxLength: 12 });
  const models = fc.constantFrom("bm25", "vsm", "boolean", "hybrid");
  fc.assert(
    fc.property(texts, run("支付宝霉味的不好", 1, 4), models, (texts, query, model) => {
      const pipeline = pipelineOf(texts, { model });
      const written = texts.flatMap((text, i) => text.includes(query) ? [String(i + 1)] : []).sort();
      assertEquals(pipeline.count(query), written.length);
      assertEquals(exact(pipeline.search(query, { limit: Infinity })), written);
      assertEquals(exact(pipeline.search(query, { limit: Infinity, match: "all" })), written);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("several words are counted by any, or by all", () => {
  const word = fc.constantFrom("绿茶", "红茶", "茶叶", "支付宝", "tea", "cup", "v-if", "v-for");
  const text = fc.array(word, { maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(text, { minLength: 1, maxLength: 10 }),
      fc.array(word, { minLength: 1, maxLength: 3 }),
      (texts, words) => {
        const pipeline = pipelineOf(texts.map((text) => text.join(" ")));
        for (const [match, quantifier] of [["any", "some"], ["all", "every"]]) {
          const holders = texts.flatMap((text, i) => words[quantifier]((w) => text.includes(w)) ? [String(i + 1)] : []);
          assertEquals(pipeline.count(words.join(" "), { match }), holders.length);
          assertEquals(exact(pipeline.search(words.join(" "), { match, limit: Infinity })), holders.sort());
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("facets follow the count, and a synonym or another script is counted", () => {
  const pipeline = createPipeline({ synonyms: [["土豆", "马铃薯"]] }).add([
    { id: "a", text: "房间有霉味", floor: 1 },
    { id: "b", text: "味道很好的马铃薯", floor: 2 },
    { id: "c", text: "圖書館的土豆", floor: 2 },
  ]);
  assertEquals(pipeline.facets("霉味", ["floor"]), { floor: [{ value: 1, count: 1 }] });
  assertEquals(pipeline.search("霉味").map(({ id, approximate }) => [id, approximate]), [["a", undefined], [
    "b",
    true,
  ]]);
  assertEquals([pipeline.count("土豆"), pipeline.count("图书馆"), pipeline.count("土豆 味道", { match: "all" })], [
    2,
    1,
    1,
  ]);
});

Deno.test("without the text, holding every pair is enough", () => {
  const texts = ["支付宝", "支付，付宝", "支付"];
  assertEquals([true, false].map((store) => pipelineOf(texts, { store }).count("支付宝")), [1, 2]);
});

Deno.test("a hit that only LSA or feedback relates is approximate", () => {
  const texts = ["oolong tea leaves", "oolong leaves roasted", "train station", "train tickets"];
  const latent = pipelineOf(texts, { model: { name: "lsa", options: { rank: 2 } } });
  for (const hits of [latent.search("tea"), pipelineOf(texts).search("tea", { feedback: true })]) {
    assertEquals([ids(hits).sort(), exact(hits)], [["1", "2"], ["1"]]);
  }
  assertEquals(latent.count("tea"), 1);
});

Deno.test("match: all takes a guess for its word, and joins the words beside an operator", () => {
  const pipeline = pipelineOf(["green teapot", "green cup", "red teapot"]);
  assertEquals(ids(pipeline.search("green teapto", { match: "all" })), ["1"]);
  assertEquals(ids(pipeline.search("green teapot OR red", { match: "all", syntax: true })).sort(), ["1", "3"]);
  assertThrows(() => pipeline.search("green", { match: "most" }), TypeError, '"match"');
});

const SHOP = [
  { id: "a", text: "绿茶 绿茶", price: 30, page: "x", sizes: [5, 1] },
  { id: "b", text: "绿茶", price: "12.50", page: "x", sizes: [3] },
  { id: "c", text: "绿茶和别的东西", page: "y" },
  { id: "d", text: "红茶", price: 1, page: "y" },
  { id: "e", text: "很多很多的绿茶和别的东西", price: 30 },
];

Deno.test("hits are sorted by metadata, with missing values and approximate hits last", () => {
  const order = (sort, options) => ids(createPipeline().add(SHOP).search("绿茶", { sort, ...options })).join("");
  assertEquals([order({ price: "asc" }), order({ price: "desc" })], ["baecd", "aebcd"]);
  assertEquals(order({ price: "desc", id: "desc" }), "eabcd");
  assertEquals([order({ sizes: "asc" }), order({ sizes: "desc" })], ["abced", "abced"]);
  assertEquals(order({ price: "asc" }, { offset: 1, limit: 2 }), "ae");
  assertThrows(() => order({ price: "up" }), TypeError, '"sort"');
  assertThrows(() => order({ text: "asc" }), TypeError, "searched field");
});

Deno.test("distinct keeps the first hit of each value, and counts agree", () => {
  const pipeline = createPipeline().add(SHOP);
  assertEquals(ids(pipeline.search("绿茶", { distinct: "page" })), ["a", "c", "e"]);
  assertEquals(ids(pipeline.search("绿茶", { distinct: "page", sort: { price: "asc" } })), ["b", "e", "c"]);
  assertEquals(ids(pipeline.search("绿茶", { distinct: "page", offset: 1, limit: 1 })), ["c"]);
  assertEquals(pipeline.count("绿茶", { distinct: "page" }), 3);
  assertEquals(pipeline.facets("绿茶", ["page"], { distinct: "page" }).page.map(({ count }) => count), [1, 1]);
  const crowd = Array.from({ length: 300 }, (_, id) => ({ id, text: "绿茶 绿茶 绿茶", page: "x" }));
  assertEquals(ids(pipeline.add(crowd).search("绿茶", { distinct: "page", limit: 2 })), ["0", "c"]);
});

Deno.test("an empty query with a filter gives the documents that are counted", () => {
  const pipeline = createPipeline().add(SHOP.toReversed());
  const filter = { price: { gte: 10 } };
  assertEquals(pipeline.search("", { filter }), ["a", "b", "e"].map((id) => ({ id, score: 0 })));
  assertEquals(pipeline.count("", { filter }), 3);
  assertEquals(ids(pipeline.search(" ", { sort: { price: "asc" }, limit: 2, snippet: true })), ["d", "b"]);
  assertEquals(pipeline.search(""), []);
});

Deno.test("an address or a hyphenated compound is counted as one word", () => {
  const pipeline = pipelineOf([
    "tea@shop.example",
    "cup@shop.example",
    "keep-alive",
    "keep alive",
    "KeepAlive",
    "keep it",
  ]);
  assertEquals(exact(pipeline.search("tea@shop.example")), ["1"]);
  assertEquals(exact(pipeline.search("keep-alive")), ["3", "4", "5"]);
  assertEquals(exact(pipeline.search("keep-ali", { prefix: true })), ["3", "4", "5"]);
  assertEquals(pipeline.count("keep alive"), 4);
});

Deno.test("two words typed as one short run come first as written, and are also found apart", () => {
  const pipeline = pipelineOf(["手机很容易发热，手机总是发热", `${"别的都还可以，".repeat(20)}就是手机发热`, "手机"]);
  const hits = pipeline.search("手机发热", { match: "all" });
  assertEquals([ids(hits), exact(hits)], [["2", "1"], ["2"]]);
  assertEquals(ids(pipeline.search("手机发热")), ["2", "1", "3"]);
});
