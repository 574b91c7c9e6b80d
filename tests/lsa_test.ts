import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { concepts, createPipeline, expansionOf, latentSpace, loadPipeline, lsa, relatedWords, vsm } from "../mod.ts";
import { assertClose, ids, pipelineOf, reviews, SUBJECTS, VERBATIM } from "./support/helpers.ts";
import { SIMILARITIES } from "./support/oracle.ts";

const NINE =
  ("guide investing market stock,dummies investing,book investing market stock,book investing value,investing value," +
    "dads guide investing rich rich,estate investing real,dummies investing stock,dads estate investing real rich")
    .split(",");
const nine = (rank) =>
  pipelineOf(NINE, { ...VERBATIM, model: lsa({ rank, weighting: vsm({ tf: "raw", idf: "none" }), normalize: false }) });
const shop = (model = lsa({ rank: 12 })) => createPipeline({ model }).add(reviews(300));
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

Deno.test("the nine documents", () => {
  const { s, u, v, words, rank } = latentSpace(nine(9));
  assertClose(s, [3.9094, 2.6091, 1.9968, 1.6870, 1.5468, 1.0445, 0.5938, 0.4104, 0.2665], 5e-5);
  assertClose(["book", "investing", "rich"].map((word) => u[words.indexOf(word) * rank]), [0.153, 0.740, 0.363], 5e-4);
  assertClose([v[1 * rank], v[5 * rank]], [0.223, 0.491], 5e-4);
  assertEquals(relatedWords(nine(3), "market")[0].word, "stock");
  const { similarity, ...estate } = relatedWords(nine(3), "real")[0];
  assertEquals(estate, { word: "estate", support: 2 / 7, documents: 2, together: 2 });
  assertAlmostEquals(similarity, 1, 1e-6);
  assertEquals(ids(nine(3).search("market", { limit: 3 })).sort(), ["1", "3", "8"]);
});

Deno.test("every similarity scores the projections of the raw counts", () => {
  const pipeline = nine(3);
  const { u, words } = latentSpace(pipeline);
  const project = (text) =>
    [0, 1, 2].map((k) => text.split(" ").reduce((sum, word) => sum + u[words.indexOf(word) * 3 + k], 0));
  for (const [similarity, formula] of Object.entries(SIMILARITIES)) {
    const score = (a, b) =>
      formula(dot(project(a), project(b)), dot(project(a), project(a)), dot(project(b), project(b)));
    const each = pipeline.using({ similarity });
    const hits = each.search("rich stock");
    assertEquals(hits.length, 9);
    for (const { id, score: found } of hits) assertAlmostEquals(found, score("rich stock", NINE[id - 1]), 1e-4);
    for (const { id, score: found } of each.similar("1")) assertAlmostEquals(found, score(NINE[0], NINE[id - 1]), 1e-4);
    assertAlmostEquals(each.compare(NINE[0], NINE[5]), score(NINE[0], NINE[5]), 1e-4);
  }
});

Deno.test("the same corpus fitted twice is identical, and a training document folds in to its own vector", () => {
  const [space, again] = [shop(), shop()].map((pipeline) => latentSpace(pipeline));
  const { id, text } = reviews(300)[17];
  assertEquals([space.u, space.s, space.v], [again.u, again.s, again.v]);
  assertClose(space.foldIn(text), [...space.documentVector(id)], 1e-5);
});

Deno.test("a rank above the corpus's own is lowered, and nothing is NaN", () => {
  const pipeline = pipelineOf(["茶 水", "茶 水", "车 路"], { model: lsa({ rank: 100 }) });
  const { rank, u, v } = latentSpace(pipeline);
  assertEquals(rank, 2);
  assert([...u, ...v].every(Number.isFinite));
  assertEquals(ids(pipeline.search("茶")), ["1", "2"]);
});

Deno.test("an empty document and unknown words match nothing", () => {
  for (const model of ["lsa", "hybrid"]) {
    const pipeline = pipelineOf(["茶 水", "", "车 路"], { model });
    assertEquals([pipeline.search("zebra"), pipeline.similar("2"), pipeline.compare("", "茶")], [[], [], 0]);
    const empty = createPipeline({ model });
    assertEquals(
      [empty.search("茶"), empty.compare("茶", "车"), ids(empty.add({ id: "a", text: "茶" }).search("茶"))],
      [[], 0, ["a"]],
    );
    assertEquals(pipelineOf(["。"], { model }).search("茶"), []);
  }
});

Deno.test("new documents fold in, their new words are found, and refit takes them in", () => {
  const pipeline = shop();
  const before = latentSpace(pipeline);
  pipeline.add({ id: "new", text: "榴莲很新鲜" }).remove("r0");
  assertEquals(ids(pipeline.search("榴莲")), ["new"]);
  assert(
    ids(pipeline.search("苹果", { limit: 40 })).includes("new") &&
      !ids(pipeline.search("苹果", { limit: 400 })).includes("r0"),
  );
  const loaded = loadPipeline(pipeline.save());
  assertEquals(loaded.search("榴莲 苹果"), pipeline.search("榴莲 苹果"));
  assertEquals([latentSpace(loaded).u, latentSpace(loaded).documentVector("r5")], [
    before.u,
    before.documentVector("r5"),
  ]);
  assert(latentSpace(loaded.refit()).words.includes("榴莲"));
});

Deno.test("a large vocabulary is pruned, and the rest can still be found", () => {
  const texts = Array.from({ length: 12 }, (_, d) => Array.from({ length: 10_000 }, (_, i) => `t${d}x${i}`).join(" "));
  const pipeline = pipelineOf(texts, { ...VERBATIM, model: lsa({ rank: 3 }) });
  const { words } = latentSpace(pipeline);
  assert(words.length === 100_000 && !words.includes("t9x5"));
  assertEquals(ids(pipeline.search("t9x5")), ["10"]);
});

Deno.test("related words and concepts are whole words of one subject", () => {
  const pipeline = shop();
  const fruit = SUBJECTS.水果.split(" ");
  const known = new Set(Object.values(SUBJECTS).join(" ").split(" "));
  assertEquals(relatedWords(pipeline, "苹果", { limit: 7 }).map(({ word }) => word).sort(), fruit.slice(1).sort());
  const all = concepts(pipeline, { words: 3 });
  assertEquals(all[0].words[0].word.length > 1 && all.length, 10);
  for (const { word } of all.slice(1).map(({ words }) => words[0])) assert(known.has(word), word);
  assertEquals(relatedWords(pipeline, "火星"), []);
});

Deno.test("related words widen a search, and so does the hybrid model", () => {
  const exact = shop("bm25");
  const limit = 30;
  const isFruit = ({ id }) => id.slice(1) % 10 === 0;
  assertEquals(exact.search("苹果", { limit }).length, reviews(300).filter(({ text }) => /[苹果]/.test(text)).length);
  const expand = expansionOf(exact.using({ model: lsa({ rank: 12 }) }), "苹果");
  const lacksIt = ({ id }) => !/[苹果]/.test(exact.get(id).text);
  const widened = exact.search("苹果", { limit, expand });
  assert(widened.every(isFruit) && widened.some(lacksIt));
  const hits = exact.using({ model: { name: "hybrid", options: { rank: 12 } } }).search("苹果", {
    limit,
    document: true,
  });
  assert(hits.every(isFruit) && hits.some(lacksIt) && hits[0].document.text.includes("苹果"));
});

Deno.test("words are shown as the documents write them", () => {
  assertEquals(latentSpace(pipelineOf(["movies 圖書館", "movie", "movie stories"])).words.sort(), [
    "movie",
    "stories",
    "圖書館",
  ]);
});
