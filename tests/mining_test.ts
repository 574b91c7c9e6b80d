import { assert, assertEquals, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import { SegmentsReader } from "../engine/index/segments_reader.ts";
import { SignificanceTest } from "../mining/significance.ts";
import { seededRandom } from "../internal/random.ts";
import {
  assertClose,
  commandTest,
  jsonLines,
  pipelineOf,
  randomTexts,
  reviews,
  ROOT,
  run,
  SUBJECTS,
} from "./support/helpers.ts";
import { workIn } from "./support/work.ts";

const shop = wenmai.createPipeline().add(reviews(400));
const subjectOf = (word) => Object.keys(SUBJECTS).find((label) => SUBJECTS[label].includes(word));

const wordsOf = (keywords) => keywords.map(({ word }) => word);

Deno.test("a document's keywords are its frequent, rare words", () => {
  const words = (source) => wenmai.keywords(shop, source, { limit: 2 }).map(({ word }) => word);
  assertEquals(words("不错，这个榴莲不错，榴莲比苹果大，2024"), ["榴莲", "苹果"]);
  assertEquals(words({ id: "r1" }).map(subjectOf), ["酒店", "酒店"]);
  assertEquals(
    wenmai.keywords(wenmai.createPipeline(), "Libraries lend books; libraries open late")[0].word,
    "libraries",
  );
});

Deno.test("a word common to all groups labels none", () => {
  const groups = wenmai.groupKeywords(shop, "label");
  assertEquals(groups.map(({ size }) => size), Array(10).fill(40));
  for (const { group, keywords } of groups) {
    assertEquals(keywords.map(({ word }) => subjectOf(word)), Array(8).fill(group));
  }
  assertThrows(() => wenmai.groupKeywords(shop, "lable"), RangeError, '"lable"');
});

Deno.test("clusters recover the categories, and their number", () => {
  for (const options of [{ count: 10 }, {}]) {
    const clusters = wenmai.clusterDocuments(shop.using({ model: wenmai.lsa({ rank: 12 }) }), options);
    assertEquals(clusters.length, 10);
    for (const { ids, label, typical } of clusters) {
      assertEquals(new Set(ids.map((id) => shop.get(id).label)), new Set(label.split(" · ").map(subjectOf)));
      assert(typical.length === 5 && typical.every((id) => ids.includes(id)));
    }
  }
  assertEquals(wenmai.clusterDocuments(shop, { seed: 3 }), wenmai.clusterDocuments(shop, { seed: 3 }));
  const wordClusters = wenmai.clusterWords(shop.using({ model: wenmai.lsa({ rank: 12 }) }), { count: 11 });
  assertEquals(
    wordClusters.find(({ words }) => words.includes("苹果")).words.filter(subjectOf).sort(),
    SUBJECTS.水果.split(" ").sort(),
  );
});

Deno.test("the default settings find the categories too", () => {
  const clusters = wenmai.clusterDocuments(shop);
  assertEquals(clusters.map(({ ids }) => new Set(ids.map((id) => shop.get(id).label)).size), Array(10).fill(1));
});

Deno.test("tiny and empty corpora can be mined", () => {
  for (const [texts, clustered] of [[[], 0], [["。"], 0], [["绿茶"], 1], [["绿茶", "绿茶", "绿茶"], 3]]) {
    const pipeline = pipelineOf(texts);
    assertEquals(wenmai.clusterDocuments(pipeline, { count: 5 }).flatMap(({ ids }) => ids).length, clustered);
    assertEquals(
      [wenmai.discoverWords(pipeline), wenmai.synonymGroups(pipeline), wenmai.features(pipeline).ids.length],
      [[], [], texts.length],
    );
    assertEquals([wenmai.duplicates(pipeline).length, wenmai.clusterWords(pipeline).length], [
      Number(clustered === 3),
      Math.min(1, clustered),
    ]);
  }
});

Deno.test("features are the model's weights, without removed documents", () => {
  const pipeline = pipelineOf(["gone", "teas teas the cup", "teas pot"], {
    model: wenmai.vsm({ tf: "raw", idf: "smooth" }),
  });
  pipeline.remove("1");
  const { ids, words, documentCounts, matrix } = wenmai.features(pipeline);
  assertEquals([ids, words, documentCounts, [...matrix.offsets], [...matrix.indices]], [
    ["2", "3"],
    ["teas", "cup", "pot"],
    [2, 1, 1],
    [0, 2, 4],
    [0, 1, 0, 2],
  ]);
  assertClose(matrix.values, [2 * Math.log(2), Math.log(3), Math.log(2), Math.log(3)], 1e-6);
});

Deno.test("a word marks its group although the other groups have it too", () => {
  const documents = Array.from({ length: 400 }, (_, id) => {
    const [group, place] = [id % 4, Math.floor(id / 4)];
    return { id, group, text: place < (group === 0 ? 66 : 7) ? "房间，早餐" : "房间" };
  });
  const [first, ...others] = wenmai.groupKeywords(wenmai.createPipeline().add(documents), "group");
  const [{ weight: _, ...breakfast }, ...more] = first.keywords;
  assertEquals(breakfast, { word: "早餐", documents: 66, otherDocuments: 21, inside: 0.66, outside: 0.07 });
  assertEquals([more, ...others.map(({ keywords }) => keywords)], [[], [], [], []]);
});

Deno.test("groups made at random seldom get any keyword", () => {
  const pipeline = pipelineOf(randomTexts(3, 600, 2000, 60));
  const random = seededRandom(5);
  let marked = 0;
  for (let trial = 0; trial < 60; trial++) {
    const count = [2, 4, 30, 300][trial % 4];
    const groups = wenmai.groupKeywords(pipeline, () => Math.floor(random() * count));
    if (groups.some(({ keywords }) => keywords.length > 0)) marked++;
  }
  assert(marked <= 6, `${marked} of 60`);
});

Deno.test("significance is Fisher's, shared among the tests that could pass", () => {
  // By hand: of the 252 ways to draw 5 of 10, one has all 5 holders, and 25 have 4. Two groups allow 0.025 each.
  const lone = new SignificanceTest([5, 5], [5, ...Array(1000).fill(1)]);
  assertEquals([lone.passes(5, 5, 5), lone.passes(4, 5, 5)], [true, false]);
  assertEquals([6, 7].map((words) => new SignificanceTest([5, 5], Array(words).fill(5)).passes(5, 5, 5)), [
    true,
    false,
  ]);
});

Deno.test("a cluster is named by the word that defines it, and by none that few of it hold", () => {
  const rare = (i) => i < 2 ? "，上岗，古老" : "";
  const texts = [
    ...Array.from({ length: 60 }, (_, i) => `差${rare(i)}`),
    ...["机场，班车", "空调，噪音", "早餐，鸡蛋"].flatMap((text) =>
      Array.from({ length: 60 }, (_, i) => i < 10 ? `${text}，差` : text)
    ),
  ];
  const { label, keywords, documentCounts } = wenmai.clusterDocuments(pipelineOf(texts), { count: 4 })
    .find(({ ids }) => ids.includes("30"));
  assertEquals([label, keywords, documentCounts], ["差", ["差"], [60]]);
});

Deno.test("clusters too small for a test still have names", () => {
  const pipeline = pipelineOf(["绿茶，清香", "绿茶，茶汤", "地铁，车站", "地铁，线路"]);
  const labels = (count) => wenmai.clusterDocuments(pipeline, { count }).map(({ label }) => label).sort();
  assertEquals([labels(2), labels(1)], [["地铁", "绿茶"], ["绿茶 · 地铁"]]);
});

Deno.test("addresses give no keywords", () => {
  const links = "https://www.example.com/shop?item=7 (www.sample.org/page) bob.smith@mail.com";
  const documents = Array.from({ length: 40 }, (_, id) => ({
    id,
    kind: id % 2,
    text: id % 2 ? "metro, station" : `绿茶${links} shop, booking.com`,
  }));
  const expected = ["booking", "shop", "绿茶"];
  for (const options of [{}, { store: false }, { fields: { title: 2, text: 0.3 } }]) {
    const pipeline = wenmai.createPipeline(options).add(documents);
    for (const source of [documents[0].text, { id: 0 }]) {
      const found = wenmai.keywords(pipeline, source).map(({ word, count }) => [word, count]);
      assertEquals(found.sort(), expected.map((word) => [word, 1]));
    }
    assertEquals(wordsOf(wenmai.groupKeywords(pipeline, "kind")[0].keywords).sort(), expected);
    const named = [
      wenmai.clusterDocuments(pipeline, { count: 2 }).flatMap(({ keywords }) => keywords),
      wenmai.clusterWords(pipeline).flatMap(({ words }) => words),
      wenmai.concepts(pipeline).flatMap(({ words }) => wordsOf(words)),
    ];
    for (const words of named) assertEquals(new Set(words), new Set([...expected, "metro", "station"]));
    assertEquals(pipeline.count("example"), 20);
  }
  const whole = pipelineOf([`tea ${links}`], { terms: { subWords: false } });
  assertEquals(wordsOf(wenmai.keywords(whole, { id: 1 })), ["tea"]);
  assertEquals(wordsOf(wenmai.keywords(shop, "HTTPS, not http:t.cn/abc")), ["HTTPS"]);
});

Deno.test("keywords are the same without stored text, and follow edits", () => {
  const documents = randomTexts(4, 30, 50, 20).map((text, id) => ({ id, title: `w${id}`, text }));
  const [stored, bare] = [true, false].map((store) => wenmai.createPipeline({ store }).add(documents));
  const all = (pipeline) =>
    pipeline.ids().map((id) =>
      wenmai.keywords(pipeline, { id }, { limit: Infinity }).sort((a, b) => a.word < b.word ? -1 : 1)
    );
  assertEquals(all(bare), all(stored));
  const edited = [...documents.slice(1), { id: 0, title: "tea", text: "tea w1" }];
  for (const pipeline of [stored, bare]) {
    assertEquals(all(pipeline.add(edited.at(-1))), all(wenmai.createPipeline().add(edited)));
    assertEquals(wenmai.keywords(pipeline, { id: 0 })[0].count, 2);
  }
});

Deno.test("the keywords of all documents, or of many groups, read the index a fixed number of times", () => {
  for (const store of [true, false]) {
    const [few, many] = [200, 2000].map((count) => {
      const pipeline = wenmai.createPipeline({ store }).add(reviews(count));
      return workIn(SegmentsReader.prototype, "postings", () => {
        for (const id of pipeline.ids()) wenmai.keywords(pipeline, { id }, { phrases: false });
        wenmai.groupKeywords(pipeline, "id", { phrases: false });
      }, ({ size }) => size);
    });
    assert(many < 12 * few, `${few} and ${many}`);
  }
});

Deno.test("the keywords of a long text fit in a small heap", async () => {
  const program = `
    import { createPipeline, keywords } from ${JSON.stringify(`${ROOT}mod.ts`)};
    const text = "绿茶很香，green tea。".repeat(150_000);
    const pipeline = createPipeline().add({ id: 1, text });
    console.log(keywords(pipeline, text)[0].count, keywords(pipeline, { id: 1 })[0].count);`;
  const { out, err } = await run(Deno.execPath(), ["run", "--v8-flags=--max-old-space-size=80", "-"], {
    input: program,
  });
  assertEquals(out.trim(), "150000 150000", err);
});

Deno.test("a latent space stays as it was taken", () => {
  const pipeline = wenmai.createPipeline({ model: "lsa" }).add(reviews(8));
  const space = wenmai.latentSpace(pipeline);
  const { text } = reviews(1)[0];
  const read =
    () => [space.foldIn(text), space.documentVector("r0"), space.wordVector("不错"), space.documentVector("r9")];
  const before = read();
  assertClose(before[0], before[1], 1e-6);
  pipeline.add(reviews(60).slice(8)).remove("r0");
  pipeline.save();
  assertEquals(read(), before);
  assert(wenmai.latentSpace(pipeline.refit()).rank > space.rank);
  assertEquals(read(), before);
});

Deno.test("a limit of Infinity gives everything", () => {
  const calls = [
    (limit) => wenmai.keywords(shop, { id: "r1" }, { limit }),
    (limit) => wenmai.groupKeywords(shop, "label", { limit }),
    (limit) => wenmai.relatedWords(shop, "苹果", { limit }),
    (limit) => wenmai.expansionOf(shop, "苹果", { limit }),
    (limit) => wenmai.synonymGroups(shop, { words: limit }),
    (limit) => wenmai.concepts(shop, { limit, words: limit, documents: limit }),
    (limit) => wenmai.discoverWords(shop, { limit }),
  ];
  for (const call of calls) assertEquals(JSON.stringify(call(Infinity)), JSON.stringify(call(1000)));
});

Deno.test("mining does not read a field that is only for search", () => {
  for (const store of [true, false]) {
    const pipeline = wenmai.createPipeline({ fields: ["text", "name"], searchOnly: ["name"], store });
    pipeline.add([{ id: "a", text: "绿茶", name: "审计" }, { id: "b", text: "绿茶", name: "报告" }]);
    assertEquals(wordsOf(wenmai.keywords(pipeline, { id: "a" })), ["绿茶"]);
    assertEquals(wenmai.duplicates(pipeline).map(({ ids, similarity }) => [ids, similarity]), [[["a", "b"], 1]]);
  }
});

commandTest("the commands show a count beside each word", async ({ wenmai, write }) => {
  const texts = ["绿茶，绿茶", "地铁"];
  const long = "x".repeat(200);
  write(
    "d.jsonl",
    jsonLines(Array.from({ length: 20 }, (_, i) => ({ id: i || long, kind: i % 2, text: texts[i % 2] }))),
  );
  const [documents, groups, unmarked, clusters] = await Promise.all([
    wenmai(["keywords", "d.jsonl"]),
    wenmai(["keywords", "d.jsonl", "--by", "kind"]),
    wenmai(["keywords", "d.jsonl", "--by", "id"]),
    wenmai(["clusters", "d.jsonl", "-k", "2"]),
  ]);
  assertEquals(documents.out.split("\n").slice(0, 2), [`${long}  绿茶 (2)`, "1   地铁 (1)"]);
  assertEquals(groups.out, "0 (10)  绿茶 (10)\n1 (10)  地铁 (10)\n");
  assert(unmarked.err.includes("No keywords for 20 groups"), unmarked.err);
  assert(clusters.out.includes("绿茶 (10 documents)\n  绿茶 (10)\n"), clusters.out);
});
