import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import {
  bm25,
  createPipeline,
  createRegistry,
  jaccard,
  loadPipeline,
  PluginError,
  probabilistic,
  trainPerceptron,
  vsm,
} from "../mod.ts";
import { assertClose, fc, holds, ids, pipelineOf, randomTexts, VERBATIM } from "./support/helpers.ts";
import { MODELS, oracle, SIMILARITIES } from "./support/oracle.ts";

const TEA = ["tea tea cup", "tea leaf water hot", "coffee cup water", "coffee bean", "rice water bowl rice rice"];

Deno.test("the worked examples of the models", () => {
  const scores = (model, options) =>
    pipelineOf(TEA, { ...VERBATIM, model }).search("tea tea water", options).sort((a, b) => a.id - b.id).map((
      { score },
    ) => score);
  assertClose(scores("probabilistic"), [0.3365, 0, -0.3365, -0.3365], 5e-5);
  assertClose(scores("probabilistic", { relevant: ["2", "3"] }), [0.5108, 2.6311, 2.1203, 2.1203], 5e-5);
  assertClose(scores(bm25({ idf: "robertson" })), [0.9476, 0.3077, -0.3535, -0.2822], 5e-5);
  assertClose(scores("bm25"), [2.4655, 2.1197, 0.5662, 0.4520], 5e-5);
  assertThrows(() => scores(probabilistic({ smoothing: 0 })), PluginError, "undefined");
});

Deno.test("the worked examples of the similarities", () => {
  const scores = (model) =>
    Object.keys(SIMILARITIES).map((similarity) =>
      pipelineOf(TEA, { ...VERBATIM, model, similarity }).compare(TEA[0], TEA[1])
    );
  assertClose(scores(vsm({ tf: "raw", idf: "plain" })), [1.6792, 0.3270, 0.3205, 0.1908, 0.4, 2.6685], 5e-5);
  assertClose(scores("boolean"), [1, 0.3536, 0.3333, 0.2, 0.5, 2], 5e-5);
});

Deno.test("an empty pipeline compares with idf 1, and a zero denominator scores 0", () => {
  const model = vsm({ tf: "raw", idf: "plain" });
  assertAlmostEquals(
    createPipeline({ ...VERBATIM, model, similarity: "inner-product" }).compare(TEA[0], TEA[1]),
    2,
    1e-12,
  );
  for (const similarity of ["cosine", "dice", "jaccard", "overlap"]) {
    assertEquals(createPipeline({ similarity }).compare("", "。"), 0);
  }
  for (const idf of ["unit", "entropy"]) {
    assertEquals(pipelineOf(["tea"], { model: vsm({ idf }) }).search("tea")[0].score, 1);
  }
});

Deno.test("every model with every similarity agrees with brute force", () => {
  const texts = randomTexts(1, 300, 200, 25);
  const indexed = pipelineOf(texts, VERBATIM);
  for (const model of MODELS) {
    const expectedFor = oracle(texts, model);
    for (const similarity of Object.keys(SIMILARITIES)) {
      const pipeline = indexed.using({ model, similarity });
      const sign = similarity === "euclidean" ? -1 : 1;
      const check = (hits, expected) => {
        const best = [...expected.values()].sort((a, b) => sign * (b - a)).slice(0, 5);
        assertClose(hits.map(({ score }) => score), best, 1e-6);
        assertClose(hits.map(({ id }) => expected.get(id)), best, 1e-6);
      };
      for (const query of randomTexts(2, 8, 250, 8)) {
        check(pipeline.search(query, { limit: 5 }), expectedFor(query, similarity, true));
      }
      const others = expectedFor(texts[6], similarity, false);
      for (const [id, score] of [...others].slice(0, 3)) {
        assertAlmostEquals(pipeline.compare(texts[6], texts[id - 1]), score, 1e-6);
      }
      others.delete("7");
      check(pipeline.similar("7", { limit: 5 }), others);
    }
  }
});

Deno.test("pruned results equal exhaustive ones", () => {
  const texts = randomTexts(3, 3000, 1500, 20).map((text, i) => i % 50 ? `${text} the` : text);
  const indexed = createPipeline(VERBATIM).add(
    texts.map((text, i) => ({ id: `d${i * 7919 % 3000}`, text, shelf: i % 7 })),
  );
  for (let i = 0; i < 100; i++) indexed.remove(`d${i * 3}`);
  const registry = createRegistry();
  const word = fc.oneof(fc.nat(4), fc.nat(40), fc.nat(1500)).map((n) => n === 4 ? "the" : `w${n}`);
  const signed = {
    name: "signed",
    fit: () => ({ document: ({ documents }) => (count) => Math.sin(documents + count) }),
  };
  for (const model of [...MODELS, signed]) {
    for (const name of Object.keys(SIMILARITIES)) {
      const similarity = registry.create("similarity", name);
      const [pruned, exhaustive] = [similarity, { ...similarity, bound: undefined }].map((similarity) =>
        indexed.using({ model, similarity })
      );
      const options = fc.record({
        limit: fc.constantFrom(1, 3, 10),
        filter: fc.constantFrom(undefined, undefined, { shelf: 2 }),
      });
      holds(
        model.name === "boolean" ? 150 : 30,
        fc.array(word, { minLength: 1, maxLength: 6, size: "xsmall" }).chain((words) =>
          fc.tuple(fc.constant(words), fc.array(word, { maxLength: 4 }))
        ),
        options,
        ([words, more], options) => {
          for (const query of [words, [...words, ...more]]) {
            assertEquals(pruned.search(query.join(" "), options), exhaustive.search(query.join(" "), options));
          }
        },
      );
    }
  }
});

Deno.test("equal scores are ordered by id, however many there are", () => {
  const documents = Array.from(
    { length: 2000 },
    (_, i) => ({ id: `d${i * 7919 % 2000}`, text: i % 3 ? "a b" : "a c" }),
  );
  const pipeline = createPipeline({ ...VERBATIM, model: "boolean" }).add(documents);
  const first = () => documents.filter(({ text }) => text === "a b").map(({ id }) => id).sort().slice(0, 10);
  // Repeating it takes the engine from comparing ids to having them sorted.
  for (let round = 0; round < 30; round++) assertEquals(ids(pipeline.search("a b")), first());
  documents.push({ id: "a0", text: "a b" });
  assertEquals(ids(pipeline.add(documents.at(-1)).search("a b")), first());
});

Deno.test("Jaccard's bound has no pole", () => {
  assert(jaccard().bound(10, 4, 1) >= 1);
});

Deno.test("any history of edits ranks exactly as a fresh build does", () => {
  const text = fc.array(fc.constantFrom("茶", "绿茶", "水", "running", "runs", "the", "cup"), { maxLength: 6 }).map((
    words,
  ) => words.join(" "));
  const padding = " ".repeat(1_100_000);
  const edit = fc.record({
    id: fc.nat(7),
    title: text,
    text,
    action: fc.constantFrom("add", "add", "remove", "search", "search", "save", "reload", "bulky", "refused"),
  });
  holds(
    100,
    fc.array(edit, { maxLength: 30, size: "max" }),
    fc.constantFrom(...MODELS),
    fc.constantFrom(...Object.keys(SIMILARITIES)),
    text,
    (edits, model, similarity, query) => {
      const options = { model, similarity, fields: { title: 1.7, text: 1 } };
      const living = new Map();
      let edited = createPipeline(options);
      for (const { action, ...document } of edits) {
        if (action === "add") {
          edited.add(document);
          living.set(document.id, document);
        }
        if (action === "remove") assertEquals(edited.remove(document.id), living.delete(document.id));
        if (action === "search") edited.search(document.text);
        if (action === "save") edited.save();
        // Its padding makes the dead worth clearing, so that segments are also merged to free room.
        if (action === "bulky") edited.add({ id: "bulky", text: document.text, padding }).remove("bulky");
        if (action === "refused") assertThrows(() => edited.add([document, null]), TypeError);
        if (action === "reload") edited = loadPipeline(edited.save());
      }
      const fresh = createPipeline(options).add([...living.values()].reverse());
      assertEquals([edited.size, edited.ids().sort()], [living.size, fresh.ids().sort()]);
      assertEquals(edited.search(query), fresh.search(query));
      assertEquals(edited.search("runn* OR 茶", { syntax: true }), fresh.search("runn* OR 茶", { syntax: true }));
      for (const id of living.keys()) {
        assertEquals([edited.get(id), edited.similar(id)], [fresh.get(id), fresh.similar(id)]);
      }
    },
  );
});

Deno.test("many replacements are cleared out without changing the ranking", () => {
  const texts = randomTexts(4, 2500, 100, 10);
  const pipeline = createPipeline(VERBATIM);
  texts.forEach((text, i) => pipeline.add({ id: i % 50 + 1, text }));
  assertEquals(
    pipeline.search("w1 w5 w20", { document: true }),
    pipelineOf(texts.slice(-50), VERBATIM).search("w1 w5 w20", { document: true }),
  );
});

Deno.test("every segmenter, model and similarity make a working pipeline", () => {
  const registry = createRegistry();
  const texts = ["绿茶 清香 茶叶", "绿茶 茶叶 冲泡", "地铁 火车 车站", "火车 车站 晚点"];
  for (const name of registry.names("segmenter")) {
    const indexed = pipelineOf(texts, {
      segmenter: name === "perceptron" ? trainPerceptron(texts.map((text) => text.split(" "))) : name,
    });
    for (const model of registry.names("model")) {
      for (const similarity of registry.names("similarity")) {
        const pipeline = indexed.using({ model, similarity });
        const what = `${name} ${model} ${similarity}`;
        assertEquals(ids(pipeline.search("茶叶")).sort(), ["1", "2"], what);
        assertEquals(ids(pipeline.similar("3")), ["4"], what);
        const [near, far] = [1, 2].map((other) => pipeline.compare(texts[0], texts[other]));
        assert(similarity === "euclidean" && !["hybrid", "embeddings"].includes(model) ? near < far : near > far, what);
      }
    }
  }
});
