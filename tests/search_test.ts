import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { createPipeline, evaluate, fuse, loadPipeline, parseJudgments } from "../mod.ts";
import { assertClose, ids, pipelineOf, VERBATIM } from "./support/helpers.ts";

const found = (texts, query, options, pipelineOptions) =>
  ids(pipelineOf(texts, pipelineOptions).search(query, options));

Deno.test("text that is visibly there is found", () => {
  assertEquals(found(["乒乓球拍卖完了"], "球拍"), ["1"]);
  assertEquals(found(["买了熊猫玩偶", "我家的猫很胖"], "猫"), ["2", "1"]);
  assertEquals(found(["市立图书馆周末开放", "周末的图书馆"], '"图书馆周末"', { syntax: true }), ["1"]);
  assertEquals(found(["文件压缩工具"], "壓縮"), ["1"]);
  assertEquals(found(["內存不足"], "記憶體"), ["1"]);
  assertEquals(found(["用 grep 查找"], "ｇｒｅｐ"), ["1"]);
  assertEquals(found(["C 入门", "C++ 入门", "C# 入门"], "C++")[0], "2");
  const compounds = [
    "smb.conf 配置",
    "用 --no-preserve-root 选项",
    "新款iPhone15",
    "Café résumé",
    "𰻝𰻝面",
    "营收12,450元",
  ];
  const queries = { "smb.conf": "1", "smb": "1", "preserve": "2", "iphone": "3", "cafe": "4", "𰻝": "5", "12450": "6" };
  for (const [query, id] of Object.entries(queries)) assertEquals(found(compounds, query), [id], query);
});

Deno.test("a word in half of the documents scores above 0", () => {
  const hits = pipelineOf(["茶 水", "茶 米", "酒 肉", "油 盐"]).search("茶");
  assertEquals(hits.map(({ id, score }) => [id, score > 0]), [["1", true], ["2", true]]);
});

Deno.test("constructor and __proto__ are ordinary words, ids and names", () => {
  const pipeline = createPipeline({ fields: ["constructor", "__proto__"] });
  pipeline.add(
    JSON.parse(
      '[{"id": "__proto__", "constructor": "constructor 与 __proto__ 的区别", "toString": 1}, {"id": "constructor", "__proto__": "茶"}]',
    ),
  );
  for (const each of [pipeline, loadPipeline(pipeline.save())]) {
    for (const word of ["constructor", "__proto__"]) assertEquals(ids(each.search(word)), ["__proto__"]);
    assertEquals(
      JSON.stringify(each.search("茶", { document: true })[0].document),
      '{"id":"constructor","__proto__":"茶"}',
    );
    assertEquals(each.facets("", ["toString"]), { toString: [{ value: 1, count: 1 }] });
  }
});

Deno.test("nothing to find is no error", () => {
  assertEquals(found([], "茶"), []);
  assertEquals(found(["", "。。"], "茶"), []);
  for (const query of ["", "。", '((("', "AND", "a:b*~"]) assertEquals(found(["茶"], query), []);
});

Deno.test("stop words are dropped only when other words remain", () => {
  assertEquals(found(["to be or not to be", "the cat"], "to be a cat"), ["2"]);
  assertEquals(found(["to be or not to be", "the cat"], "to be"), ["1"]);
  assertEquals(found(["我的书", "猫"], "我的猫"), ["2"]);
  assertEquals(found(["我的书", "猫"], "的"), ["1"]);
});

Deno.test("each step from tokens to terms can be switched off", () => {
  const steps = {
    width: ["ｇｏ２", "go2"],
    case: ["Tea", "tea"],
    accents: ["café", "cafe"],
    traditional: ["壓", "压"],
    stem: ["running", "runs"],
    subWords: ["熊猫", "猫"],
    regional: ["内存", "記憶體"],
  };
  for (const [step, [text, query]] of Object.entries(steps)) {
    assertEquals(found([text], query), ["1"], step);
    for (const terms of [{ [step]: false, ...step === "width" && { subWords: false } }, "verbatim"]) {
      assertEquals(found([text], query, { forgive: false }, { terms }), [], step);
    }
  }
  assertEquals(found(["茶。"], "。", {}, { terms: { punctuation: false } }), ["1"]);
  assertEquals(found(["the", "cat"], "the cat", {}, { terms: { stopWords: false } }).length, 2);
  assertEquals(found(["the", "cat"], "the cat", {}, { terms: { stopWords: ["cat"] } }), ["1"]);
});

Deno.test("highlights are offsets into the original text", () => {
  const spans = (text, query) =>
    pipelineOf([text]).search(query, { highlights: true })[0].highlights.map(({ start, end }) => [start, end]);
  assertEquals(spans("下雨了🌧️周末开放", "周末"), [[6, 8]]);
  assertEquals(spans("㈱青山茶业", "青山"), [[1, 3]]);
  assertEquals(spans("Ｒunning 書本和圖書館", "runs 图书馆"), [[0, 7], [11, 14]]);
});

Deno.test("a snippet is the passage with most of the query", () => {
  const text = `绿茶很好。${"这里说的是别的事情。".repeat(40)}绿茶的水温要低一些。${"后面也是别的事情。".repeat(40)}`;
  const { snippet } = pipelineOf([text]).search("绿茶 水温", { snippet: 30 })[0];
  assert(snippet.text.startsWith("绿茶的水温") && snippet.text.length <= 30);
  assertEquals(snippet.text, text.slice(snippet.start, snippet.end));
  assertEquals(snippet.highlights, [{ start: 0, end: 2 }, { start: 3, end: 5 }]);
});

Deno.test("a snippet does not begin inside a word", () => {
  const text = `${"some other words ".repeat(20)}the kettle boils and then cools down for a while`;
  for (let length = 20; length < 40; length++) {
    const { snippet } = pipelineOf([text]).search("kettle", { snippet: length })[0];
    assert(!/^\w\w/.test(text.slice(snippet.start - 1)) && snippet.text.includes("kettle"), snippet.text);
  }
});

Deno.test("without stored text, phrases and highlights are refused and the rest works", () => {
  const texts = ["绿茶和红茶", "红茶和咖啡", "地铁"];
  const pipeline = pipelineOf(texts, { store: false });
  assertThrows(() => pipeline.search('"绿茶"', { syntax: true }), TypeError, "not stored");
  assertThrows(() => pipeline.search("绿茶", { highlights: true }), TypeError, "not stored");
  assertEquals(pipeline.similar("1"), pipelineOf(texts).similar("1"));
  assertEquals(createPipeline({ store: ["title"] }).add({ id: "a", title: "茶", text: "水", year: 1 }).get("a"), {
    id: "a",
    title: "茶",
    year: 1,
  });
});

Deno.test("under verbatim terms, a field's weight counts as repeating its text", () => {
  const documents = [{ id: "a", title: "tea", text: "cup cup" }, { id: "b", title: "cup", text: "tea pot" }, {
    id: "c",
    text: "pot",
  }];
  const repeated = documents.map(({ id, title = "", text }) => ({ id, text: `${title} ${title} ${title} ${text}` }));
  assertEquals(
    createPipeline({ ...VERBATIM, fields: { title: 3, text: 1 } }).add(documents).search("tea cup"),
    createPipeline(VERBATIM).add(repeated).search("tea cup"),
  );
});

Deno.test("filters, facets and paging", () => {
  const pipeline = createPipeline().add([
    { id: "a", text: "茶", kind: "green", year: 2019, tags: ["x", "y"], day: new Date("2020-05-01") },
    { id: "b", text: "茶", kind: "black", year: 2021, tags: ["y"], day: "2020-01-01" },
    { id: "c", text: "茶", kind: "green", year: 2023 },
    { id: "d", text: "水", kind: "water", year: 2021 },
  ]);
  const passing = (filter) => ids(pipeline.search("茶", { filter })).join("");
  assertEquals(
    [{ kind: "green" }, { kind: ["black", "water"] }, { year: { gt: 2019, lte: 2023 } }, {
      tags: "y",
      year: { lt: 2020 },
    }].map(passing),
    ["ac", "b", "bc", "a"],
  );
  assertEquals([{ tags: null }, { day: { gte: new Date("2020-01-01") } }, { year: "2019" }].map(passing), [
    "c",
    "ab",
    "",
  ]);
  assertEquals(pipeline.facets("茶", ["kind", "tags"]), {
    kind: [{ value: "green", count: 2 }, { value: "black", count: 1 }],
    tags: [{ value: "y", count: 2 }, { value: "x", count: 1 }],
  });
  assertEquals([pipeline.count("茶"), pipeline.count("", { filter: { year: 2021 } })], [3, 2]);
  assertEquals(ids(pipeline.search("茶", { offset: 1, limit: 1 })), ["b"]);
  assertThrows(() => passing({ year: { from: 1 } }), TypeError, '"from"');
  assertThrows(() => passing({ text: "茶" }), TypeError, "searched field");
});

Deno.test("synonyms find each other, and the query's own word comes first", () => {
  const options = { synonyms: [["土豆", "马铃薯"], ["laptop", "notebook computer"]] };
  const texts = ["马铃薯", "土豆", "notebook computers", "地铁"];
  assertEquals(found(texts, "土豆", {}, options), ["2", "1"]);
  assertEquals(found(texts, "laptops", {}, options), ["3"]);
  assertEquals(found(texts, "NOT 土豆", { syntax: true }, options), ["3", "4"]);
  assertEquals(found(["人的记忆很奇妙", "电脑内存不足", "地铁"], "記憶體").length, 2);
});

Deno.test("feedback adds the words of relevant documents or first hits", () => {
  const texts = ["oolong tea leaves", "oolong leaves roasted", "train station", "train tickets"];
  assertEquals(found(texts, "tea"), ["1"]);
  assertEquals(found(texts, "tea", { feedback: true }), ["1", "2"]);
  assertEquals(found(texts, "tea", { feedback: true, relevant: ["3"] }).sort(), ["1", "3", "4"]);
  assertEquals(found(["tea nextTick", "nextTick", "cup"], "tea", { feedback: true }), ["1", "2"]);
  assertThrows(() => found(texts, "tea", { relevant: ["9"] }), RangeError, '"9"');
});

Deno.test("an explanation gives each term's share, and the shares add up", () => {
  const texts = ["tea tea cup", "tea leaf water hot", "coffee cup water", "coffee bean", "rice water bowl rice rice"];
  const { explanation } =
    pipelineOf(texts, { ...VERBATIM, model: "probabilistic" }).search("tea water", { explain: true })[1];
  assertEquals(explanation.map(({ term }) => term), ["tea", "water"]);
  assertClose(explanation.map(({ dot }) => dot), [0.3365, -0.3365], 5e-5);
  for (const model of ["bm25", "vsm", "lsa", "hybrid"]) {
    for (const hit of pipelineOf(texts, { model }).search("tea water", { explain: true })) {
      assertAlmostEquals(hit.explanation.reduce((sum, { share }) => sum + share, 0), hit.score, 1e-5);
    }
  }
});

Deno.test("rankings fuse by rank or by score", () => {
  const ours = [{ id: "a", score: 9 }, { id: "b", score: 8 }, { id: "c", score: 1 }];
  const distances = [{ id: "c", score: 0.1 }, { id: "b", score: 0.2 }, { id: "d", score: 0.5 }];
  const byRank = fuse([ours, distances]);
  const byScore = fuse([ours, distances], { by: "score", weights: [1, 2], limit: 3 });
  assertEquals([ids(byRank), ids(byScore)], [["c", "b", "a", "d"], ["b", "c", "a"]]);
  assertClose([byRank[0].score, byScore[0].score], [1 / 63 + 1 / 61, 7 / 8 + 2 * 0.75], 1e-12);
  assertThrows(() => fuse([[ours[0], ours[2], ours[1]]], { by: "score" }), RangeError, "order");
});

Deno.test("evaluation gives the figures worked by hand", () => {
  const judgments = parseJudgments(
    "query-id\tcorpus-id\tscore\r\nq\tb\t2\nq\td\t1\nq\tz\t1\nq\ta\t0\nunjudged\ta\t0\n",
  );
  const ranker = { search: () => ["a", "b", "c", "d"].map((id) => ({ id, score: 1 })) };
  const scores = evaluate(ranker, [{ id: "q", text: "" }, { id: "unjudged", text: "" }], judgments);
  const ndcg = (2 / Math.log2(3) + 1 / Math.log2(5)) / (2 + 1 / Math.log2(3) + 1 / 2);
  assertClose([scores.queries, scores.ndcg.mean, scores.map.mean, scores.mrr.mean, scores.recall.mean], [
    1,
    ndcg,
    1 / 3,
    1 / 2,
    2 / 3,
  ], 1e-12);
  // Half of 100 queries succeed, so the interval is about 0.5 ± 1.96 × 0.05.
  const queries = Array.from({ length: 100 }, (_, id) => ({ id, text: "" }));
  const { mrr } = evaluate(
    ranker,
    queries,
    new Map(queries.map(({ id }) => [String(id), new Map([[id % 2 ? "a" : "z", 1]])])),
  );
  assertClose([mrr.low, mrr.high], [0.402, 0.598], 0.021);
});
