import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { loadFromFile, openFromFile, saveToFile } from "../files.ts";
import { seededRandom } from "../internal/random.ts";
import {
  bundledDictionary,
  checkPlugin,
  clusterDocuments,
  createPipeline,
  createRegistry,
  embeddings,
  loadPipeline,
  maxProbability,
} from "../mod.ts";
import { addInParallel } from "../parallel.ts";
import { fc, holds, ids } from "./support/helpers.ts";

const create = (options) => createPipeline({ model: embeddings(), ...options });
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const TEAS = [
  { id: "green", text: "绿茶的水温", kind: "tea", vector: [1, 0, 0] },
  { id: "black", text: "红茶的产地", kind: "tea", vector: [0.8, 0.6, 0] },
  { id: "metro", text: "地铁的水温", kind: "city", vector: [0, 0, 2] },
];

function randomDocuments(count, dimensions) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, id) => {
    return {
      id: String(id),
      text: "",
      odd: id % 2,
      vector: Float32Array.from({ length: dimensions }, () => random() - 0.5),
    };
  });
}

Deno.test("a vector finds the exact nearest documents, with or without a filter", () => {
  for (const dimensions of [1, 7, 33, 384]) {
    const [query, ...documents] = randomDocuments(203, dimensions);
    const pipeline = create().add(documents);
    for (const filter of [undefined, { odd: 1 }]) {
      const passing = documents.filter(({ odd }) => filter === undefined || odd === 1);
      const expected = passing.map(({ vector }) => cosine(vector, query.vector)).sort((a, b) => b - a);
      const hits = pipeline.search("", { vector: query.vector, filter });
      assertEquals(hits.length, 10);
      hits.forEach(({ id, score }, i) => {
        assertAlmostEquals(score, expected[i], 1e-5);
        assertAlmostEquals(score, cosine(documents[id - 1].vector, query.vector), 1e-5);
      });
    }
  }
});

Deno.test("a query brings text, a vector or both", () => {
  const pipeline = create().add(TEAS);
  assertEquals(
    pipeline.search("水温"),
    createPipeline().add(TEAS.map(({ vector: _, ...rest }) => rest)).search("水温"),
  );
  assertEquals(ids(pipeline.search("", { vector: [0, 1, 0.1] })), ["black", "metro", "green"]);
  // Each side is divided by its best: green has the words and 0.8 of the best cosine, black only that best.
  const both = pipeline.search("绿茶", { vector: [0.8, 0.6, 0], highlights: true });
  assertEquals(both.map(({ id, approximate }) => [id, approximate]), [["green", undefined], ["black", true], [
    "metro",
    true,
  ]]);
  assertAlmostEquals(both[0].score, 0.5 + 0.5 * 0.8, 1e-6);
  assertEquals(both[0].highlights, [{ field: "text", start: 0, end: 2 }]);
  assertEquals(
    ids(pipeline.using({ model: embeddings({ share: 1 }) }).search("绿茶", { vector: [0.8, 0.6, 0] }))[0],
    "black",
  );
  assertEquals(ids(pipeline.search("水温", { vector: [0, 0, 1], match: "all" })), ["metro", "green"]);
  const opposite = pipeline.search("绿茶", { vector: [-1, 0, 0.001] });
  assertAlmostEquals(opposite.find(({ id }) => id === "green").score, 0.5, 1e-6);
  assertEquals(ids(pipeline.similar("green")), ["black", "metro"]);
  const [nearest] = pipeline.using({ similarity: "euclidean" }).search("", { vector: [0, 0, 1.5] });
  assertEquals(nearest, { id: "metro", score: 0.5 });
});

Deno.test("a wrong vector is refused by name, and nothing changes", () => {
  const pipeline = create().add(TEAS);
  const wrong = [[[1, 2], "2 numbers, and the others have 3"], [[1, NaN, 3], "NaN at index 1"], [
    [1, "2", 3],
    "index 1",
  ]];
  for (const [vector, cause] of [...wrong, [[], "empty"], [[1e39, 0, 0], "index 0"]]) {
    const batch = [{ id: "new", text: "", vector: [1, 1, 1] }, { id: "green", text: "", vector }];
    assert(assertThrows(() => pipeline.add(batch), RangeError, cause).message.includes('"green"'));
    assertThrows(() => pipeline.search("", { vector }), RangeError, cause);
  }
  assertThrows(() => pipeline.add({ id: "new", text: "茶" }), TypeError, 'no "vector"');
  assertThrows(() => pipeline.add({ id: "new", text: "茶", vector: "1,2,3" }), TypeError, "list of numbers");
  assertThrows(() => create().add([{ id: 1, vector: [1] }, { id: 2, vector: [1, 2] }]), RangeError, '"2"');
  assertEquals(pipeline.save(), create().add(TEAS).save());
  assertThrows(() => createPipeline().search("茶", { vector: [1] }), TypeError, "embeddings()");
  assertThrows(() => create().add([{ id: "first", text: "茶" }, ...TEAS]), TypeError, '"first": it has no "vector"');
  const plain = { id: "a", text: "绿茶", embedding: [1] };
  for (const each of [create().add(plain), createPipeline().add(plain).using({ model: embeddings() })]) {
    assertEquals(ids(each.search("绿茶")), ["a"]);
    assertThrows(() => each.search("绿茶", { vector: [1] }), TypeError, "no document has one");
  }
});

Deno.test("a document with a null vector is found only by its words", () => {
  const pipeline = create().add({ id: "plain", text: "绿茶", vector: null }).add(TEAS);
  for (const each of [pipeline, loadPipeline(pipeline.save())]) {
    assertEquals(ids(each.search("", { vector: [1, 0, 0] })), ["green", "black", "metro"]);
    assert(ids(each.search("绿茶", { vector: [1, 0, 0] })).includes("plain"));
    assertEquals([each.get("plain").vector, each.get("metro").vector], [null, Float32Array.of(0, 0, 2)]);
  }
});

Deno.test("any history of edits, saves and failed batches answers as a fresh build does", () => {
  const vector = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 2, maxLength: 2 });
  const step = fc.record({
    kind: fc.constantFrom("add", "add", "remove", "fail", "save", "churn"),
    id: fc.nat(5),
    vector,
  });
  holds(40, fc.array(step, { maxLength: 12 }), (steps) => {
    let pipeline = create();
    const kept = new Map();
    for (const { kind, id, vector } of steps) {
      const document = { id, text: "茶", vector };
      if (kind === "add") kept.set(id, document) && pipeline.add(document);
      if (kind === "remove") kept.delete(id) && pipeline.remove(id);
      if (kind === "fail") assertThrows(() => pipeline.add([document, { id: 9, vector: [NaN] }]));
      if (kind === "save") pipeline = loadPipeline(pipeline.save());
      // So many dead documents make the index number the others afresh.
      if (kind === "churn") {
        pipeline.add(randomDocuments(1500, 2).map((d) => ({ ...d, id: `x${d.id}` }))).removeWhere({ odd: [0, 1] });
      }
    }
    const options = { vector: [2, 1] };
    assertEquals(pipeline.search("", options), create().add(kept.values()).search("", options));
  });
});

Deno.test("vectors are saved as binary, whichever model ranks, and by any way of adding", async () => {
  const documents = randomDocuments(500, 64);
  const pipeline = await addInParallel(create(), documents);
  const without = createPipeline().add(documents.map(({ vector: _, ...rest }) => rest));
  assert(pipeline.save().length - without.save().length < 4.2 * 500 * 64);
  const path = Deno.makeTempFileSync();
  saveToFile(pipeline.using({ model: "vsm" }), path);
  using opened = openFromFile(path);
  const options = { vector: documents[7].vector };
  for (const each of [opened, loadFromFile(path)]) {
    assertEquals(each.using({ model: embeddings() }).search("", options), pipeline.search("", options));
  }
  Deno.removeSync(path);
});

Deno.test("clusters follow the vectors, not the words", () => {
  const documents = Array.from(
    { length: 40 },
    (_, id) => ({ id, text: id < 20 ? "绿茶" : "地铁", vector: [id % 2, 1 - id % 2, id / 400] }),
  );
  const clusters = clusterDocuments(create().add(documents), { count: 2 });
  assertEquals(clusters.map(({ ids }) => [ids.length, new Set(ids.map((id) => id % 2)).size]), [[20, 1], [20, 1]]);
});

Deno.test("a dense model of your own makes vectors from text", () => {
  const counter = () => ({
    name: "counter",
    embed: ({ text }) => ["a", "b"].map((letter) => text.split(letter).length - 1),
  });
  const registry = createRegistry().register("model", "counter", counter);
  const pipeline = createPipeline({ registry, model: "counter" }).add([{ id: 1, text: "aab" }, { id: 2, text: "bbb" }]);
  assertEquals(loadPipeline(pipeline.save(), { registry }).search("b"), [
    { id: "2", score: 3, approximate: true },
    { id: "1", score: 1, approximate: true },
  ]);
  assertEquals([checkPlugin("model", counter), checkPlugin("model", embeddings)], [[], []]);
  const uneven = () => ({ name: "uneven", embed: ({ text }) => [...text].map(() => 1) });
  assert(checkPlugin("model", uneven)[0].includes("one length"));
});

Deno.test("all the documents of a filter are replaced or removed in one call", () => {
  const pipeline = create().add(TEAS);
  const fresh = [{ id: "green", text: "新茶", kind: "tea", vector: [1, 1, 0] }];
  assertThrows(() => pipeline.replaceWhere({ kind: "tea" }, [...fresh, { id: "x", text: "" }]), TypeError);
  assertThrows(() => pipeline.replaceWhere({ kind: "Tea" }, fresh), TypeError, "neither");
  assertEquals(pipeline.size, 3);
  assertEquals(create().replaceWhere({ kind: "tea" }, fresh).size, 1);
  assertEquals(pipeline.replaceWhere({ kind: "tea" }, fresh).ids(), ["metro", "green"]);
  for (const filter of [{}, undefined]) assertThrows(() => pipeline.removeWhere(filter), TypeError, "empty");
  assertEquals([pipeline.removeWhere({ kind: "tea" }), pipeline.ids()], [1, ["metro"]]);
});

Deno.test("a document may be an instance of a class, with getters", () => {
  class Note {
    #text = "绿茶";
    kind = "tea";
    get id() {
      return "note";
    }
    get text() {
      return this.#text;
    }
    get vector() {
      return [1, 0];
    }
  }
  const expected = { id: "note", text: "绿茶", kind: "tea", vector: Float32Array.of(1, 0) };
  assertEquals(create().add(new Note()).get("note"), expected);
});

Deno.test("the vector cannot be a searched field", () => {
  assertThrows(() => create({ fields: ["text", "vector"] }), TypeError, 'cannot be one of the "fields"');
});

Deno.test("the words of an expansion are blended with a vector, even where the query is empty", () => {
  const hits = create().add(TEAS).search("", { vector: [1, 0, 0], expand: { 产地: 1 } });
  assertEquals(ids(hits), ["black", "green", "metro"]);
});

Deno.test("vectors stay with their documents through workers and a changed dictionary", async () => {
  const text = "地铁".padEnd(50_000).repeat(4);
  const long = Array.from({ length: 70 }, (_, i) => ({ id: i % 60, text, vector: [i, 1, 0] }));
  const large = await addInParallel(create().add(TEAS), long, { workers: 2 });
  assertEquals([3, 59, "metro"].map((id) => [...large.get(id).vector]), [[63, 1, 0], [59, 1, 0], [0, 0, 2]]);

  const dictionary = bundledDictionary();
  const pipeline = create({ segmenter: maxProbability({ dictionary }) }).add(TEAS);
  pipeline.remove("green");
  dictionary.add("的水温");
  assertEquals(pipeline.search("", { vector: [0, 0, 1] }), [{ id: "metro", score: 1 }, { id: "black", score: 0 }]);
});
