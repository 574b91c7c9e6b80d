import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { parse } from "../internal/packages/csv_parse.ts";
import { cut } from "../mod.ts";
import { COMMAND, commandTest, ids, jsonLines, reviews, ROOT, run } from "./support/helpers.ts";

const SAMPLE = `${ROOT}examples/sample.jsonl`;

commandTest("index, search, similar and compare", async ({ wenmai, json, write }) => {
  assertEquals((await json(["index", SAMPLE, "-o", "i"])).documents, 9);
  const [plain, filtered, faceted, syntax, other, similar, compared, fused] = await Promise.all([
    wenmai(["search", "i", "圖書館", "周末"]),
    json([
      "search",
      "i",
      "文件 files",
      "--filter",
      "topic=电脑|城市",
      "--filter",
      "id<c",
      "--explain",
      "--document",
      "--highlights",
    ]),
    json(["search", "i", "图书馆", "--facet", "topic", "-n", "1", "--offset", "1"]),
    json(["search", "i", "图书馆 NOT 地铁", "--syntax"]),
    json([
      "search",
      "i",
      "土豆",
      "--model",
      "vsm:tf=raw",
      "--similarity",
      "dice",
      "--synonyms",
      write("synonyms", "土豆，gzip\n"),
    ]),
    json(["similar", "i", "green-tea"]),
    json(["compare", "绿茶", "綠茶"]),
    json(["search", "i", "图书馆", "--fuse", write("other.json", '[{"id": "metro", "score": 1}]')]),
  ]);
  assertMatch(plain.out, /^1\. library {2}市立图书馆延长开放时间/);
  assertEquals([ids(filtered), Object.keys(filtered[0]).sort()], [["backup"], [
    "document",
    "explanation",
    "highlights",
    "id",
    "score",
    "snippet",
  ]]);
  assertEquals([ids(faceted.hits), faceted.facets], [["metro"], { topic: [{ value: "城市", count: 2 }] }]);
  assertEquals([ids(syntax), ids(other), similar[0].id, compared.score, fused[0].id], [
    ["library"],
    ["gzip"],
    "black-tea",
    1,
    "metro",
  ]);
});

commandTest("a failure is one line that names the cause", async ({ json, failure, write }) => {
  await json(["index", SAMPLE, "-o", "i"]);
  const cases = [
    [["search", "missing", "茶"], "missing"],
    [["search", SAMPLE, "茶"], "not a Wenmai index"],
    [["search", "i", "茶 AND", "--syntax"], "position 5"],
    [["search", "i", "茶", "--model", "bm52"], '"bm25"'],
    [["search", "i", "茶", "--limt", "3"], "--limt"],
    [["search", "i", "茶", "-n", "-1"], "0 or more"],
    [["index", "nowhere", "-o", "j"], "nowhere"],
    [["segment", "--dictionary", write("words", "茶 1\n水 -1"), SAMPLE], "words: Cannot parse the dictionary: line 2"],
    [["serch"], "search"],
  ];
  await Promise.all(cases.map(async ([args, cause]) => assertStringIncludes(await failure(args), cause)));
});

commandTest("segment cuts, explains, compares, scores and trains", async ({ wenmai, json, write }) => {
  const out = async (args, input) => (await wenmai(["segment", ...args], { input })).out;
  assertEquals(await out([], "市立图书馆 开放\r\n\r\n周末"), "市立 图书馆 开放\n\n周末\n");
  assertEquals(await out(["--json"], "a b\n"), '["a"," ","b"]\n');
  assertEquals(await out(["-d", "/", "--dictionary", write("words", "书馆开")], "图书馆开放"), "图/书馆开/放\n");
  assertMatch(
    await out(["--explain", "--segmenter", "reverse-max:maxLength=3"], "研究生命"),
    /\* +2\.\.4 +生命[^]*究生命 → 生命/,
  );
  assertEquals((await json(["segment", "--compare"], { input: "研究生命起源" }))["forward-max"], [
    "研究生",
    "命",
    "起源",
  ]);
  write("gold", "图书 馆 开放\n博物 馆 开放\n".repeat(5));
  await json(["train", "gold", "-o", "model"]);
  assertEquals([
    (await json(["segment", "--gold", "gold"])).recall,
    (await json(["segment", "--gold", "gold", "--perceptron", "model"])).f1,
  ], [1 / 3, 1]);
  const line = "市立图书馆周末开放".repeat(150_000);
  assertEquals(await out([], line) === `${cut(line).join(" ")}\n`, true);
});

commandTest("evaluate ranks a grid of pipelines, best first", async ({ json, write }) => {
  write(
    "set/corpus.jsonl",
    jsonLines([{ _id: "a", text: "tea cup pot" }, { _id: "b", text: "tea tea tea" }, { _id: "c", text: "bus" }]),
  );
  write("set/queries.jsonl", jsonLines([{ _id: "q", text: "tea" }]));
  write("set/qrels/test.tsv", "query-id\tcorpus-id\tscore\nq\tb\t1\n");
  const results = await json(["evaluate", "set", "--models", "boolean,bm25:k1=2,b=0"]);
  assertEquals(results.map(({ model, mrr }) => [model, mrr.mean]), [["bm25:k1=2,b=0", 1], ["boolean", 0.5]]);
});

commandTest("a user's plugins work from the command", async ({ json, failure, write }) => {
  write(
    "plugins.js",
    'export default (registry) => registry.register("similarity", "fixed", () => ({ name: "fixed", score: () => 7 }));',
  );
  await json(["index", SAMPLE, "-o", "i", "--plugin", "plugins.js", "--similarity", "fixed"]);
  assertEquals((await json(["search", "i", "gzip", "--plugin", "plugins.js"]))[0].score, 7);
  assertStringIncludes(await failure(["search", "i", "gzip"]), '"fixed"');
  assertStringIncludes(await failure(["search", "i", "gzip"]), "--plugin");
  assertEquals(await json(["check", "plugins.js"]), [{ kind: "similarity", name: "fixed", broken: [] }]);
});

commandTest("the mining commands", async ({ folder, json, write }) => {
  write("r.jsonl", jsonLines([...reviews(200), { id: "copy", text: reviews(1)[0].text }]));
  await json(["index", "r.jsonl", "-o", "i", "--model", "lsa:rank=12"]);
  const [groups, own, copies, clusters, related, topics, searched] = await Promise.all([
    json(["keywords", "r.jsonl", "--by", "label"]),
    json(["keywords", "i", "--of", "r0"]),
    json(["duplicates", "i", "--threshold", "1"]),
    json(["clusters", "i", "-k", "10"]),
    json(["related", "i", "苹果", "-n", "5"]),
    json(["topics", "i", "-n", "3"]),
    json(["search", "i", "苹果", "--related", "--explain"]),
    json(["plot", "i", "-o", "p.svg", "--dimensions", "1,2"]),
    json(["discover", "i", "-o", "words.txt"]),
  ]);
  assertEquals([groups.length, own[0].id, clusters.length, related.length, topics.length], [10, "r0", 10, 5, 3]);
  assert(copies.some(({ ids }) => ids.join() === "r0,copy") && searched[0].explanation.length > 1);
  assertMatch(Deno.readTextFileSync(`${folder}/p.svg`), /^<svg[^]*>不错</);
});

commandTest("in exports and plots, users' text stays text", async ({ folder, json, write }) => {
  write(
    "r.jsonl",
    jsonLines([{ id: "=1+1", text: "=cmd|' /C calc'!A0 tea" }, { id: "@x", text: "-tea, cup" }, {
      id: "<script>",
      text: "bus stop",
    }]),
  );
  await Promise.all([
    json(["export", "r.jsonl", "-o", "out"]),
    json(["plot", "r.jsonl", "-o", "p.svg", "--dimensions", "1,2"]),
  ]);
  const read = (name) => Deno.readTextFileSync(`${folder}/${name}`);
  const table = (name) => parse(read(`out/${name}.csv`), { bom: true, columns: true });
  assertEquals(table("documents").map(({ id, text }) => [id, text[0]]), [["'=1+1", "'"], ["'@x", "'"], [
    "<script>",
    "b",
  ]]);
  assert(table("vectors").every(({ d1, d2 }) => Number.isFinite(Number(d1) + Number(d2))));
  const [size, ...entries] = read("out/matrix.mtx").trim().split("\n").slice(2);
  assertEquals(size, `3 ${table("vocabulary").length} ${entries.length}`);
  assert(read("p.svg").includes("&lt;script&gt;") && !read("p.svg").includes("<script>"));
});

commandTest("documents cannot send control sequences to the terminal", async ({ wenmai, json, write }) => {
  const nasty = "tea \x1b]0;owned\x07 \x9b2J \u202e";
  write(
    "d.jsonl",
    jsonLines([{ id: nasty, title: nasty, text: nasty, kind: nasty }, { id: "b", text: nasty, title: nasty }]),
  );
  await json(["index", "d.jsonl", "-o", "i"]);
  const commands = [
    ["search", "i", "tea", "--facet", "kind", "--document"],
    ["search", "i", "tea", "--json"],
    ["duplicates", "i"],
    ["keywords", "i"],
    ["segment"],
    ["similar", "i", `${nasty}x`],
  ];
  for (const { out, err } of await Promise.all(commands.map((args) => wenmai(args, { input: nasty })))) {
    assert(
      (out + err).includes("\\u001b") &&
        !["\x1b", "\x07", "\x9b", "\u202e"].some((control) => (out + err).includes(control)),
      out + err,
    );
  }
  assert(ids(await json(["search", "i", "tea"])).includes(nasty));
});

commandTest("a closed pipe ends quietly", async ({ write }) => {
  const path = write("long.txt", "市立图书馆周末开放\n".repeat(200_000));
  const result = await run("bash", [
    "-o",
    "pipefail",
    "-c",
    '"$@" | head -n 1',
    "-",
    Deno.execPath(),
    ...COMMAND,
    "segment",
    path,
  ]);
  assertEquals(result, { code: 0, out: "市立 图书馆 周末 开放\n", err: "" });
});
