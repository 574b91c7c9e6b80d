import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { checkPlugin, createPipeline, createRegistry, cut, loadPipeline, lsa, PluginError } from "../mod.ts";
import { ids, pipelineOf } from "./support/helpers.ts";

const chunks = ({ size = 1 } = {}) => ({
  name: "chunks",
  options: { size },
  segment(text, emit) {
    for (const { 0: chunk, index } of text.matchAll(new RegExp(`[^]{1,${size}}`, "gu"))) {
      emit(index, index + chunk.length);
    }
  },
});
const counting = () => ({ name: "counting", similarity: "cosine", fit: () => ({ document: () => (count) => count }) });
const doubled = () => ({ name: "doubled", score: (dot) => 2 * dot });
const registry = createRegistry().register("segmenter", "chunks", chunks).register("model", "counting", counting)
  .register("similarity", "doubled", doubled);

Deno.test("a user's plugins work by value, by name, and after loading", () => {
  const texts = ["aabbaa", "bbcc"];
  const terms = "verbatim";
  const byValue = pipelineOf(texts, {
    segmenter: chunks({ size: 2 }),
    model: counting(),
    similarity: doubled(),
    terms,
  });
  const byName = pipelineOf(texts, {
    segmenter: { name: "chunks", options: { size: 2 } },
    model: "counting",
    similarity: "doubled",
    terms,
    registry,
  });
  for (const pipeline of [byValue, byName, loadPipeline(byValue.save(), { registry })]) {
    assertEquals(pipeline.search("aabb"), [{ id: "1", score: 6 }, { id: "2", score: 2 }]);
  }
  assertEquals(cut("ab", "chunks", { registry }), ["a", "b"]);
  const latent = pipelineOf(["tea cup", "bus stop"], { model: lsa({ weighting: counting() }) });
  assertEquals(ids(loadPipeline(latent.save(), { registry }).search("tea")), ["1"]);
  assertThrows(() => loadPipeline(byValue.save()), TypeError, 'Cannot create segmenter "chunks"');
});

Deno.test("a registry refuses a repeated name, and lists its names for an unknown one", () => {
  assertThrows(() => createRegistry().register("model", "bm25", counting), TypeError, "taken");
  assertThrows(
    () => createPipeline({ similarity: { name: "cosine", score: () => 7 } }).save(),
    TypeError,
    "another has that name",
  );
  assertThrows(() => createPipeline({ model: "bm52" }), TypeError, 'registered models are "bm25", ');
  assertThrows(() => createPipeline({ model: "counting" }), TypeError, "counting");
  assertThrows(() => createPipeline({ model: { name: "half", weigh() {} } }), TypeError, "no fit()");
});

Deno.test("a plugin that throws or gives NaN is named", () => {
  const fail = () => {
    throw new Error("oops");
  };
  const broken = [
    { segmenter: { name: "bad", segment: fail } },
    { segmenter: { name: "bad", segment: (_, emit) => emit(0, NaN) } },
    { segmenter: { name: "bad", segment: (text) => text.split(" ") } },
    { model: { name: "bad", fit: fail } },
    { model: { name: "bad", fit: () => ({ document: () => () => NaN }) } },
    { model: { ...lsa(), name: "bad", project: () => ({ u: [NaN], s: [1] }) } },
    { similarity: { name: "bad", score: fail } },
    { similarity: { name: "bad", score: () => NaN } },
  ];
  for (const options of broken) {
    assertThrows(() => pipelineOf(["tea"], options).search("tea"), PluginError, '"bad"');
    assertThrows(() => pipelineOf(["tea"], options).compare("tea", "tea"), PluginError, '"bad"');
  }
});

Deno.test("the kit passes sound plugins, the built-in ones among them", () => {
  for (const kind of ["segmenter", "model", "similarity"]) {
    for (const name of registry.names(kind).filter((name) => name !== "perceptron")) {
      assertEquals(checkPlugin(kind, (options) => registry.create(kind, { name, options })), [], name);
    }
  }
});

Deno.test("the kit catches broken plugins", () => {
  const jaccard = (dot, qq, dd) => dot / (qq + dd - dot) || 0;
  const broken = [
    ["segmenter", { segment: (text, emit) => emit(0, text.length + 1) }, /range/],
    ["segmenter", { segment: (text, emit) => text.split("").forEach((_, i) => emit(i, i + 1)) }, /surrogate/],
    [
      "segmenter",
      {
        segment(text, emit) {
          if (text.length <= 9) return;
          emit(text.length - 1, text.length);
          emit(0, 1);
        },
      },
      /decrease/,
    ],
    ["segmenter", { segment: (text) => text.split(" ") }, /must call emit/],
    ["segmenter", { segment: (text) => text.nothing() }, /throw/],
    [
      "model",
      { fit: (corpus) => ({ document: (term) => () => Math.log(corpus.documents - term.documents) }) },
      /finite/,
    ],
    ["model", { fit: () => ({ document: () => Math.random }) }, /arguments alone/],
    ["model", { ...lsa(), project: () => ({ u: [1], s: [1] }) }, /for each word/],
    ["similarity", { score: (dot, qq) => dot / qq }, /finite/],
    ["similarity", { score: jaccard, bound: jaccard }, /bound must be at least/],
    ["similarity", { score: (dot, _, dd) => dot - dd, ignoresNorms: true }, /ignoresNorms/],
  ];
  for (const [kind, parts, law] of broken) {
    assertMatch(checkPlugin(kind, () => ({ ...parts, name: "bad" })).join("\n"), law);
  }
  assert(
    checkPlugin("segmenter", (options) => ({ ...chunks(options), options: {} }), { size: 3 })[0].includes(
      "saved options",
    ),
  );
});
