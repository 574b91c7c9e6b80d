// Calls that could give a wrong answer in silence are right, or are refused.
import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import { commandTest, fc, holds, ids, jsonLines, pipelineOf, ROOT, run } from "./support/helpers.ts";

const { createPipeline, loadPipeline } = wenmai;

function passing(metadata, filter) {
  const pipeline = createPipeline().add(metadata.map((own, id) => ({ id, text: "tea", ...own })));
  return ids(pipeline.search("tea", { filter, limit: Infinity })).map(Number).sort((a, b) => a - b);
}

Deno.test("a filter that says nothing is refused, and never passes every document", () => {
  const pipeline = createPipeline().add({ id: "a", text: "tea", tenant: "x", level: 9 });
  const filters = [
    { tenant: undefined },
    { tenant: [undefined] },
    { tenant: {} },
    { tenant: new Set(["y"]) },
    { level: { gte: 0, lte: undefined } },
    new Map([["tenant", "y"]]),
  ];
  for (const filter of filters) {
    assertThrows(() => pipeline.search("tea", { filter }), TypeError, "Cannot filter");
    assertThrows(() => pipeline.count("", { filter }), TypeError, "Cannot filter");
    assertThrows(() => pipeline.similar("a", { filter }), TypeError, "Cannot filter");
  }
  assertEquals(pipeline.count("", { filter: { tenant: [] } }), 0);
});

Deno.test("dots lead into nested metadata", () => {
  const metadata = [
    { loc: { page: 2 } },
    { loc: { page: 3 } },
    { "loc.page": 4 },
    { loc: [{ page: 1 }, { page: 5 }] },
    {},
  ];
  assertEquals(passing(metadata, { "loc.page": { gte: 3 } }), [1, 2, 3]);
  assertEquals(passing(metadata, { "loc.page": null }), [4]);
  assertEquals(passing(metadata, { "loc.page": [2, { gt: 4 }] }), [0, 3]);
});

Deno.test("a day stands for all of that day", () => {
  const metadata = ["2025-01-30", "2025-01-31", "2025-01-31 10:00", "2025-01-31T23:00:00.000Z", "2025-02-01"]
    .map((date) => ({ date }));
  assertEquals(passing(metadata, { date: { lte: "2025-01-31" } }), [0, 1, 2, 3]);
  assertEquals(passing(metadata, { date: "2025-01-31" }), [1, 2, 3]);
  assertEquals(passing(metadata, { date: { gt: "2025-01-31" } }), [4]);
  assertEquals(passing(metadata, { date: { lte: "2025-01" } }), [0, 1, 2, 3]);
  assertEquals(passing([{ slug: "2025-01-31-notes" }], { slug: "2025-01-31" }), []);
});

Deno.test("a range of times agrees with the clock, however the times are spelt", () => {
  const instant = fc.tuple(fc.nat(2), fc.constantFrom(0, 1, 600, 610, 1439)).map(([day, minute]) =>
    new Date(Date.UTC(2025, 0, 30 + day, 0, minute))
  );
  const spellings = [
    (iso) => iso,
    (iso) => iso.slice(0, 16),
    (iso) => iso.slice(0, 16).replace("T", " "),
    (iso) => iso.slice(0, 19).replace("T", " "),
  ];
  const spelt = fc.tuple(instant, fc.constantFrom(...spellings)).map((
    [date, spell],
  ) => [date, spell(date.toISOString())]);
  const orders = { gt: (a, b) => a > b, gte: (a, b) => a >= b, lt: (a, b) => a < b, lte: (a, b) => a <= b };
  const bounds = fc.dictionary(fc.constantFrom(...Object.keys(orders)), spelt, { minKeys: 1, noNullPrototype: true });
  holds(200, fc.array(spelt, { minLength: 1, maxLength: 12 }), bounds, (values, range) => {
    const sides = Object.entries(range);
    const expected = [...values.keys()].filter((i) =>
      sides.every(([side, [date]]) => orders[side](values[i][0], date))
    );
    const filter = { at: Object.fromEntries(sides.map(([side, [, text]]) => [side, text])) };
    assertEquals(passing(values.map(([, at]) => ({ at })), filter), expected);
  });
});

Deno.test("decimals that are kept as typed are in a range of numbers", () => {
  const metadata = ["12.50", "9.90", 11, "12", "012.50"].map((price) => ({ price }));
  assertEquals(passing(metadata, { price: { gt: 10 } }), [0, 2]);
  assertEquals(passing([{ version: "1.10" }, { version: 1.1 }], { version: 1.1 }), [1]);
});

commandTest("--filter reads numbers and dates as people type them", async ({ json, write }) => {
  const rows = [["a", "1.10", "12.50", "2025-01-31 10:00"], ["b", 1.1, "9.90", "2025-10-05"]];
  write("d.jsonl", jsonLines(rows.map(([id, version, price, date]) => ({ id, text: "tea", version, price, date }))));
  await json(["index", "d.jsonl", "-o", "i"]);
  const cases = {
    "version=1.10": "a",
    "version=1.1": "b",
    "price=12.5": "a",
    "price<=9.90": "b",
    "date<=2025/1/31": "a",
    "date=2025-01-31": "a",
    "date=2025-10": "b",
    "date>2025-01-31": "b",
  };
  await Promise.all(
    Object.entries(cases).map(async ([test, id]) =>
      assertEquals(ids(await json(["search", "i", "tea", "--filter", test])), [id], test)
    ),
  );
});

Deno.test("a batch whose text is under another name is refused", () => {
  const pipeline = createPipeline();
  const { message } = assertThrows(() => pipeline.add({ id: "a", pageContent: "绿茶" }), TypeError, '"title", "text"');
  assertStringIncludes(message, '"pageContent"');
  assertEquals(pipeline.size, 0);
  assertEquals(pipeline.add([{ id: "a", text: "绿茶" }, { id: "b" }]).add({ id: "c", text: "" }).add([]).size, 3);
});

Deno.test("metadata that JSON would mangle is refused", () => {
  for (const value of [Float32Array.of(1), [new ArrayBuffer(2)], { deep: /x/ }, new Date(NaN), new Blob([])]) {
    assertThrows(() => createPipeline().add({ id: "a", text: "tea", value }), TypeError, '"value" cannot be saved');
  }
  const link = new URL("https://a.example/");
  assertEquals(createPipeline().add({ id: "a", text: "tea", link }).get("a").link, link.href);
});

Deno.test("a field that only search reads is not mined", () => {
  const text = "the yearly audit of the tea shop";
  const pipeline = createPipeline({ fields: ["text", "name"], searchOnly: ["name"], model: "vsm" })
    .add([{ id: "a", text, name: "budget draft" }, { id: "b", text, name: "final copy" }]);
  for (const each of [pipeline, loadPipeline(pipeline.save())]) {
    assertEquals([ids(each.search("budget")), each.count("budget")], [["a"], 1]);
    assertEquals(wenmai.duplicates(each, { threshold: 1 })[0].ids, ["a", "b"]);
    assertEquals(wenmai.features(each).words.sort(), ["audit", "shop", "tea", "yearly"]);
    assert(!wenmai.keywords(each, { id: "a" }).some(({ word }) => word === "budget"));
  }
});

Deno.test("a copy of a built-in segmenter still follows its dictionary", () => {
  const segmenter = { ...wenmai.maxProbability(), name: "mine" };
  const pipeline = pipelineOf(["雾隐茶舍开张"], { segmenter, terms: { subWords: false } });
  segmenter.dictionary.add("雾隐茶舍");
  assertEquals(ids(pipeline.search("雾隐茶舍")), ["1"]);
});

Deno.test("cut obeys an overridden segment", () => {
  const segment = (text, emit) => emit(0, text.length);
  const assigned = Object.assign(wenmai.maxProbability(), { segment });
  const inheriting = Object.assign(Object.create(wenmai.maxProbability()), { segment });
  for (const segmenter of [assigned, inheriting]) {
    assertEquals(wenmai.cut("市立图书馆", segmenter), ["市立图书馆"]);
    assertEquals(wenmai.traceCut("市立图书馆", segmenter).words, ["市立图书馆"]);
  }
});

Deno.test("a plugin that its name and options would not restore is not saved", () => {
  const { bm25, cosine, forwardMax, hybrid, lsa } = wenmai;
  const { fit } = bm25({ k1: 3 });
  const plain = forwardMax();
  const changed = [
    { similarity: { ...cosine(), order: "ascending" } },
    { model: { ...bm25(), fit } },
    { model: hybrid({ model: { ...bm25(), fit } }) },
    { model: hybrid({ model: { ...bm25(), similarity: "dice" } }) },
    { model: lsa({ weighting: { ...bm25(), fit } }) },
    { model: { ...lsa(), normalize: false } },
    { segmenter: { ...plain, segment: wenmai.reverseMax().segment } },
    { segmenter: { ...plain, segment: (text, emit) => text === "#" ? emit(0, 1) : plain.segment(text, emit) } },
  ];
  for (const options of changed) assertThrows(() => createPipeline(options).save(), TypeError, "a name of its own");
  const copied = {
    segmenter: { ...plain },
    model: hybrid({ model: { ...bm25({ k1: 3 }) } }),
    similarity: { ...cosine() },
  };
  const pipeline = pipelineOf(["tea cup", "tea pot tea"], copied);
  assertEquals(loadPipeline(pipeline.save()).search("tea"), pipeline.search("tea"));
});

Deno.test("fuse takes an infinite limit", () => {
  assertEquals(ids(wenmai.fuse([[{ id: "a", score: 1 }]], { limit: Infinity })), ["a"]);
});

commandTest("interfaces and saved bytes type-check where users put them", async ({ write }) => {
  const path = write(
    "types.ts",
    `import { createPipeline } from "${ROOT}english.ts";
    interface Note { id: string; text: string }
    const notes: Note[] = [];
    const pipeline = createPipeline().add(notes).add(notes[0]);
    new Response(pipeline.save());
    new Blob([...pipeline.saveChunks()]);`,
  );
  const { code, err } = await run(Deno.execPath(), ["check", "--config", `${ROOT}deno.json`, path]);
  assertEquals(code, 0, err);
});
