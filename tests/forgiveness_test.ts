import { assert, assertEquals, assertThrows } from "@std/assert";
import { createPipeline } from "../mod.ts";
import { fc, ids, pipelineOf, VERBATIM } from "./support/helpers.ts";

const MANUAL = ["chmod changes the mode", "systemctl starts a unit", "computing in 2024", "chown the unit"];

Deno.test("a word that the corpus lacks is tried as a beginning, and then as a typo", () => {
  for (const model of ["bm25", "vsm", "probabilistic", "boolean"]) {
    const pipeline = pipelineOf(MANUAL, { model });
    const expected = {
      chmo: "1",
      systemclt: "2",
      ystemctl: "2",
      xhmod: "1",
      hcmod: "1",
      sistemclt: "2",
      computin: "3",
    };
    for (const [query, id] of Object.entries(expected)) {
      const [best] = pipeline.search(query);
      assertEquals([best?.id, best?.approximate], [id, true], `${model}: ${query}`);
      assertEquals([pipeline.count(query), pipeline.search(query, { forgive: false })], [0, []]);
    }
  }
});

Deno.test("a latent model takes a guess as it would the word", () => {
  const pipeline = pipelineOf(["oolong tea", "oolong leaves", "train station", "train tickets"], { model: "lsa" });
  assertEquals(ids(pipeline.search("oolnog")), ids(pipeline.search("oolong")));
  assertEquals(ids(pipeline.search("ticke")), ids(pipeline.search("tickets")));
});

Deno.test("known words, short words, numbers, operators and verbatim terms are not guessed at", () => {
  const pipeline = pipelineOf([...MANUAL, "model"]);
  assertEquals(ids(pipeline.search("mode")), ["1"]);
  for (const query of ["ch", "2025", "202"]) assertEquals(pipeline.search(query), []);
  assertEquals(pipeline.search("chmo AND mode", { syntax: true }), []);
  assertEquals(pipelineOf(MANUAL, VERBATIM).search("chmo"), []);
  assertEquals(ids(pipelineOf(MANUAL, VERBATIM).search("chmo", { forgive: true })), ["1"]);
});

Deno.test("a guess counts for less than a word, and a removed word is no longer known", () => {
  const pipeline = pipelineOf(["kettle", "teapot", "teapo"]);
  assertEquals(ids(pipeline.search("teapo")), ["3"]);
  pipeline.remove("3");
  assertEquals(ids(pipeline.search("teapot kett")), ["2", "1"]);
  assertEquals(ids(pipeline.search("teapo")), ["2"]);
});

Deno.test("corrections say what was tried, in written words of the documents that pass", () => {
  for (const store of [true, false]) {
    const pipeline = createPipeline({ store }).add(MANUAL.map((text, id) => ({ id, text, owner: id })));
    assertEquals(pipeline.corrections("compu mode systemclt"), [
      { word: "compu", start: 0, end: 5, as: "beginning", tried: ["computing"] },
      { word: "systemclt", start: 11, end: 20, as: "typo", tried: ["systemctl"] },
    ]);
    assertEquals(pipeline.corrections("systemclt", { filter: { owner: 0 } }), []);
    assertEquals(pipeline.corrections("systemclt", { forgive: false }), []);
  }
});

Deno.test("with prefix, the last word is unfinished until a space follows it", () => {
  const pipeline = pipelineOf(["tea", "teapot", "the kettle", "keep-alive", "install", "生命周期"]);
  const found = (query, options) => ids(pipeline.search(query, { prefix: true, ...options }));
  assertEquals([found("te"), found("tea"), found("tea ")], [["1", "2"], ["1", "2"], ["1"]]);
  assertEquals([found("keep-al"), found("keepal"), found("生命周")], [["4"], ["4"], ["6"]]);
  assertEquals(found("kettle in").sort(), ["3", "5"]);
  assertEquals(found("text:teap", { syntax: true }), ["2"]);
  assertEquals(pipelineOf(["C++", "cup"]).count("C++", { prefix: true }), 1);
  assertEquals(pipeline.count("te", { prefix: true }), 2);
  assertEquals(pipeline.search("teap", { prefix: true, highlights: true })[0].highlights, [
    { field: "text", start: 0, end: 6 },
  ]);
});

Deno.test("with prefix, no query throws", () => {
  const pipelines = [true, false].map((store) => pipelineOf(MANUAL, { store }));
  const piece = fc.constantFrom(...'"()*~: -$.\ud800茶', "AND", "NOT", "ch", "mode", "x:", "text:", "~9");
  const query = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const search = (query) => {
    for (const pipeline of pipelines) {
      for (const syntax of [true, false]) assert(Array.isArray(pipeline.search(query, { prefix: true, syntax })));
      assert(Array.isArray(pipeline.suggest(query)));
    }
  };
  fc.assert(fc.property(query, search), { seed: 1, numRuns: 500 });
  search("a".repeat(200_000));
  assertThrows(() => pipelines[0].search("mode AND", { syntax: true }), SyntaxError);
});

Deno.test("suggest completes the last word from the documents that hold the others", () => {
  const documents = [
    { id: "a", text: "Computing with defineProps", owner: 1 },
    { id: "b", text: "computing on a compact kettle", owner: 1 },
    { id: "c", text: "a compass. 生命周期很短", owner: 2 },
    { id: "d", text: "周末去图书馆，周末很短", owner: 2 },
    { id: "e", text: "周末的生命", owner: 2 },
  ];
  const pipeline = createPipeline().add(documents);
  assertEquals(pipeline.suggest("comp"), ["computing", "compact", "compass"]);
  assertEquals(pipeline.suggest("comp", { limit: 1 }), ["computing"]);
  assertEquals(pipeline.suggest("comp", { filter: { owner: 2 } }), ["compass"]);
  assertEquals(pipeline.suggest("kettle comp"), ["kettle compact", "kettle computing"]);
  assertEquals(pipeline.suggest("defi"), ["defineProps"]);
  assertEquals(pipeline.suggest("生命周"), ["生命周期"]);
  assertEquals(pipeline.suggest("生命"), ["生命", "生命周期"]);
  assertEquals(pipeline.suggest("图书"), ["图书馆"]);
  assertEquals([pipeline.suggest(""), pipeline.suggest("zz")], [[], []]);
  assertEquals(createPipeline({ store: false }).add(documents).suggest("compu"), ["computing"]);
});
