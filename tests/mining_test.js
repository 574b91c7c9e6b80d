import { assert, assertEquals, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import { seededRandom } from "../util/random.ts";
import { assertClose, fc, holds, pipelineOf, reviews, SUBJECTS, VERBATIM } from "./support/helpers.js";

const shop = wenmai.createPipeline().add(reviews(400));
const subjectOf = (word) => Object.keys(SUBJECTS).find((label) => SUBJECTS[label].includes(word));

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

Deno.test("duplicates are right on short texts", () => {
  const long = "今天收到了两箱蒙牛纯牛奶，包装完好，日期很新，孩子每天早上都要喝一盒";
  const texts = ["蒙牛对不起", long, `${long}！不错`, "好", "不好", "好！", "", "。。", "good", "not good"];
  assertEquals(wenmai.duplicates(pipelineOf(texts)).map(({ ids }) => ids), [["2", "3"], ["4", "6"]]);
});

Deno.test("duplicates are those that comparing all pairs finds", () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 10 }), { maxLength: 40, size: "max" });
  holds(150, sets, fc.constantFrom(0.5, 0.6, 0.8, 1), (lists, threshold) => {
    let groups = lists.map((_, i) => i);
    lists.forEach((a, i) =>
      lists.forEach((b, j) => {
        const shared = a.filter((item) => b.includes(item)).length, [from, to] = [groups[i], groups[j]];
        if (shared / (a.length + b.length - shared) >= threshold) {
          groups = groups.map((group) => group === from ? to : group);
        }
      })
    );
    const expected = [...Map.groupBy(lists.map((_, i) => String(i + 1)), (id) => groups[id - 1]).values()].filter((
      { length },
    ) => length > 1);
    const found = wenmai.duplicates(pipelineOf(lists.map((list) => list.join(" ")), VERBATIM), { threshold });
    assertEquals(found.map(({ ids }) => ids.join()).sort(), expected.map((ids) => ids.join()).sort());
  });
});

Deno.test("new words are found by cohesion and free neighbours", () => {
  const random = seededRandom(2),
    known = Object.values(SUBJECTS).join(" ").split(" "),
    pick = (list) => list[Math.floor(random() * list.length)];
  const texts = Array.from(
    { length: 600 },
    (_, i) => pick(known) + (i % 5 ? pick(known) : pick(["螺蛳翡", "云栖塔台"])) + pick(known),
  );
  const words = wenmai.discoverWords(pipelineOf(texts)).map(({ word }) => word);
  assertEquals(words.toSorted(), ["云栖塔台", "螺蛳翡"]);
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
