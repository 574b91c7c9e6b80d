import { assertEquals, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import { ids, pipelineOf } from "./support/helpers.ts";

const { createPipeline, LIMITS } = wenmai;

Deno.test("input past a limit is refused", () => {
  const pipeline = pipelineOf(["tea"]);
  const syntax = true;
  assertThrows(() => pipeline.search("tea ".repeat(100_000)), RangeError, "query's length");
  assertThrows(
    () => pipeline.search(`${"(".repeat(10_000)}tea${")".repeat(10_000)}`, { syntax }),
    RangeError,
    "nesting",
  );
  assertThrows(() => pipeline.search(`${"NOT ".repeat(10_000)}tea`, { syntax }), RangeError, "nesting");
  assertThrows(() => pipeline.search("t* ".repeat(100), { syntax }), RangeError, "* or ~");
  assertThrows(() => pipeline.add({ id: "big", text: "a".repeat(LIMITS.termLength + 1) }), RangeError, '"big"');
  assertThrows(() => pipeline.add({ id: "big", text: "a".repeat(LIMITS.documentLength + 1) }), RangeError, '"big"');
  const huge = { rows: 1e6, columns: 1e6, offsets: new Int32Array(1e6 + 1), indices: [], values: [] };
  assertThrows(() => wenmai.truncatedSvd(huge, { rank: 1000 }), RangeError, "memory");
  assertEquals(
    ids(pipeline.search(`${"(".repeat(LIMITS.queryDepth)}tea${")".repeat(LIMITS.queryDepth)}`, { syntax })),
    ["1"],
  );
  assertEquals(ids(pipeline.search("tea AND ".repeat(12_000) + "tea", { syntax })), ["1"]);
});

Deno.test("a bad document is named, and leaves the index as it was even in the middle of a batch", () => {
  const pipeline = pipelineOf(["绿茶", "红茶"]);
  const before = pipeline.search("茶 水", { document: true });
  const loop = {};
  loop.self = loop;
  const bad = [
    [null, "number 3"],
    [{ text: "no id" }, "number 3"],
    [{ id: "x", text: { nested: 1 } }, '"text"'],
    [{ id: "x", price: NaN }, '"price"'],
    [{ id: "x", loop }, '"loop"'],
    [{ id: "x", big: 1n }, '"big"'],
    [{ id: "x", text: `水 ${"a".repeat(LIMITS.termLength + 1)}` }, '"x"'],
  ];
  for (const [document, name] of bad) {
    assertThrows(() => pipeline.add([{ id: "1", text: "水" }, { id: "new", text: "茶" }, document]), Error, name);
    assertEquals([pipeline.ids(), pipeline.search("茶 水", { document: true })], [["1", "2"], before]);
  }
  assertEquals(
    pipeline.add({ id: "3", text: "水" }).search("茶 水"),
    pipelineOf(["绿茶", "红茶", "水"]).search("茶 水"),
  );
});

Deno.test("NaN, negative and misspelt options are refused by name", () => {
  const pipeline = pipelineOf(["tea"]);
  const calls = {
    modle: () => createPipeline({ modle: "vsm" }),
    stemming: () => createPipeline({ terms: { stemming: false } }),
    title: () => createPipeline({ fields: { title: -1 } }),
    store: () => createPipeline({ store: ["body"] }),
    k1: () => wenmai.bm25({ k1: NaN }),
    b: () => wenmai.bm25({ b: 2 }),
    tf: () => wenmai.vsm({ tf: "square" }),
    rank: () => wenmai.lsa({ rank: 0 }),
    maxLength: () => wenmai.forwardMax({ maxLength: -1 }),
    limit: () => pipeline.search("tea", { limit: -1 }),
    limt: () => pipeline.similar("1", { limt: 1 }),
    words: () => pipeline.search("tea", { feedback: { words: NaN } }),
    threshold: () => wenmai.duplicates(pipeline, { threshold: 8 }),
    count: () => wenmai.clusterDocuments(pipeline, { count: 1.5 }),
  };
  for (const [name, call] of Object.entries(calls)) assertThrows(call, Error, `"${name}"`);
});

Deno.test("the pipeline shares no object with its caller", () => {
  const document = { id: "a", text: "tea", tags: ["x"] };
  const pipeline = createPipeline().add(document);
  document.tags.push("y");
  pipeline.get("a").tags.push("z");
  assertEquals(pipeline.get("a").tags, ["x"]);
});
