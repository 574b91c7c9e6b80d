import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { Matrix } from "../internal/packages/ml_matrix.ts";
import { createPipeline, topicMixes, topics, topicsByGroup } from "../mod.ts";
import { seededRandom } from "../internal/random.ts";
import { Factors } from "../mining/topics/factors.ts";
import { assertClose, fc, holds, pipelineOf, reviews, SUBJECTS } from "./support/helpers.ts";

const sum = (values) => values.reduce((a, b) => a + b, 0);
const shop = createPipeline().add(reviews(600));
const labelsOf = (pipeline, ids) => [...new Set(ids.map((id) => pipeline.get(id).label))];

/** Random factors of a random matrix, and a way to see each as a dense matrix. */
function randomFactors(rows, columns, rank) {
  const random = seededRandom(rows + columns + rank);
  const entry = (row, column) => row === column % rows || random() < 0.4 ? Math.fround(0.1 + random()) : 0;
  const dense = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => entry(row, at)));
  const held = dense.map((row) => [...row.keys()].filter((column) => row[column] > 0));
  const offsets = Int32Array.from({ length: rows + 1 }, (_, row) => held.slice(0, row).flat().length);
  const values = Float32Array.from(dense.flat().filter(Boolean));
  const factors = new Factors({ rows, columns, offsets, indices: Int32Array.from(held.flat()), values }, rank);
  for (const factor of [factors.w, factors.h]) {
    factor.set(factor.map((_, at) => at % factors.stride < rank ? 0.1 + random() : 0));
  }
  const view = (factor) => {
    const height = factor.length / factors.stride;
    return Matrix.from1DArray(height, factors.stride, factor).subMatrix(0, height - 1, 0, rank - 1);
  };
  return { x: new Matrix(dense), factors, view };
}

const SHAPES = [[7, 13, 3], [10, 9, 4], [21, 30, 9]];

Deno.test("a step of EM is the multiplicative update of Lee and Seung", () => {
  for (const shape of SHAPES) {
    const { x, factors, view } = randomFactors(...shape);
    const [w, h] = [view(factors.w), view(factors.h)];
    const ratios = Matrix.div(x, w.mmul(h.transpose()));
    const words = Matrix.mul(h, ratios.transpose().mmul(w));
    factors.lowerDivergence();
    assertClose(view(factors.w).to1DArray(), Matrix.mul(w, ratios.mmul(h)).to1DArray(), 1e-4);
    assertClose(view(factors.h).to1DArray(), words.divRowVector(words.sum("column")).to1DArray(), 1e-5);
  }
});

Deno.test("least squares never raises the error, and ends where no entry can lower it", () => {
  for (const shape of SHAPES) {
    const { x, factors, view } = randomFactors(...shape);
    const residual = () => view(factors.w).mmul(view(factors.h).transpose()).sub(x);
    for (let step = 0; step < 500; step++) {
      const before = step < 20 ? residual().norm() : Infinity;
      factors.lowerSquares();
      assert(step >= 20 || residual().norm() <= before + 1e-5);
    }
    const slopes = residual().transpose().mmul(view(factors.w)).to1DArray();
    view(factors.h).to1DArray().forEach((value, at) => {
      assert(value >= 0 && slopes[at] > -0.01 && (value === 0 || slopes[at] < 0.01), `${value} ${slopes[at]}`);
    });
  }
});

Deno.test("each subject of the reviews is one topic, with its own words and documents", () => {
  const found = topics(shop, { count: 10, words: 8 });
  for (const { words, weights, ids, typical, label, share } of found) {
    const [subject, ...others] = labelsOf(shop, ids);
    assertEquals([others, ids.length], [[], 60]);
    assertEquals(words.toSorted(), SUBJECTS[subject].split(" ").sort());
    assertEquals([weights[0], weights], [1, weights.toSorted((a, b) => b - a)]);
    assertEquals(label, words.slice(0, 3).join(" · "));
    assertEquals([typical[0], labelsOf(shop, typical)], [ids[0], [subject]]);
    assertAlmostEquals(share, 0.1, 0.02);
  }
  assertEquals(topics(shop).length, 10);
  assertEquals(topics(createPipeline().add(reviews(600)), { count: 10, words: 8 }), found);
});

Deno.test("a document on two subjects has both in its mix, and is typical of neither", () => {
  const text = "苹果，橙子，果肉，果皮，香甜，多汁，电池，屏幕，耳机";
  const pipeline = createPipeline().add([...reviews(600), { id: "both", text }]);
  const found = topics(pipeline, { count: 10 });
  const [fruit, phones] = ["苹果", "电池"].map((word) => found.findIndex(({ words }) => words.includes(word)));
  const { topic, mix } = topicMixes(pipeline, { count: 10 }).find(({ id }) => id === "both");
  assertEquals(topic, fruit);
  assertClose([mix[fruit], mix[phones]], [2 / 3, 1 / 3], 0.12);
  assert(found[fruit].ids.indexOf("both") > 20);
});

Deno.test("typical documents are not copies of each other", () => {
  const pipeline = pipelineOf([...Array(5).fill("tea leaf pot"), "tea cup brew", "leaf green steep"]);
  assertEquals(topics(pipeline, { count: 1 })[0].typical.sort(), ["1", "6", "7"]);
});

Deno.test("on any corpus and count, topics and mixes agree and sum to 1", () => {
  const text = fc.array(fc.constantFrom(..."tea pot cup rail bus stop bed room the 。".split(" ")), { maxLength: 6 });
  holds(200, fc.array(text, { maxLength: 14 }), fc.integer({ min: 1, max: 20 }), (texts, count) => {
    const pipeline = pipelineOf(texts.map((words) => words.join(", ")));
    const found = topics(pipeline, { count });
    const mixes = topicMixes(pipeline, { count });
    const hasWords = texts.map((words) => words.some((word) => word !== "the" && word !== "。"));
    assertEquals(mixes.map(({ topic }) => topic !== undefined), hasWords);
    assert(found.length <= count && found.length > 0 === hasWords.includes(true));
    assertAlmostEquals(sum(found.map(({ share }) => share)), Math.sign(found.length), 1e-9);
    found.forEach(({ ids, share, words }, place) => {
      assert(words.length > 0 && share <= (found[place - 1]?.share ?? 1));
      assertEquals(ids.toSorted(), mixes.filter(({ topic }) => topic === place).map(({ id }) => id).sort());
      assertAlmostEquals(share, sum(mixes.map(({ mix }) => mix[place])) / sum(hasWords), 1e-5);
    });
    for (const { topic, mix } of mixes) {
      assertAlmostEquals(sum(mix), topic === undefined ? 0 : 1, 1e-5);
      assert(mix.every((part) => part >= 0 && part <= (mix[topic] ?? 0)));
    }
  });
});

Deno.test("a count above what the corpus has gives what it has", () => {
  const distinct = ["tea, pot", "rail, bus", "bed, room"];
  for (const copies of [1, 4, 400]) {
    const found = topics(pipelineOf(Array(copies).fill(distinct).flat()), { count: 50 });
    assertEquals(found.map(({ words }) => words.sort().join()).sort(), ["bed,room", "bus,rail", "pot,tea"]);
  }
});

Deno.test("topics by period are the mean mixes of its documents", () => {
  const dated = reviews(300).map((review, i) => ({ ...review, date: `2025-0${i % 10 < 7 ? 2 : 1}-15` }));
  const pipeline = createPipeline().add(dated);
  const table = topicsByGroup(pipeline, "date:month", { count: 10 });
  assertEquals(table.map(({ group, size }) => [group, size]), [["2025-01", 90], ["2025-02", 210]]);
  for (const { group, shares, documentCounts } of table) {
    const own = topicMixes(pipeline, { count: 10 }).filter(({ id }) => pipeline.get(id).date.startsWith(group));
    assertClose(shares, shares.map((_, k) => sum(own.map(({ mix }) => mix[k])) / own.length), 1e-5);
    assertEquals(documentCounts, documentCounts.map((_, k) => own.filter(({ topic }) => topic === k).length));
  }
});

Deno.test("topics heed the shared options, and edits", () => {
  const pipeline = createPipeline().add(reviews(300));
  const options = { count: 2, filter: { label: ["水果", "茶叶"] }, stopWords: ["苹果"] };
  const found = topics(pipeline, options);
  assertEquals(found.flatMap(({ ids }) => labelsOf(pipeline, ids)).sort(), ["水果", "茶叶"]);
  assert(!found.some(({ words }) => words.includes("苹果")));
  pipeline.remove("r0");
  assertEquals(topics(pipeline, options).flatMap(({ ids }) => ids).length, 59);
  assertEquals(
    topics(createPipeline({ store: false }).add(reviews(300))).map(({ ids }) => ids.length),
    Array(10).fill(30),
  );
});

Deno.test("a denied word is not shown as its opposite, in short texts or in a large corpus of long ones", () => {
  const random = seededRandom(3);
  const filler = (prefix, length) => Array.from({ length }, () => prefix + Math.floor(random() * 300)).join(", ");
  for (const [documents, length] of [[40, 2], [1100, 1000]]) {
    const texts = Array.from({ length: documents }, (_, i) => {
      const own = i % 2 === 0 ? "not clean. " : "room service. ";
      return own.repeat(1 + length / 20) + filler(i % 2 === 0 ? "aa" : "bb", length);
    });
    const found = topics(pipelineOf(texts), { count: 2 });
    assertEquals(found.map(({ words }) => words[0]).sort(), ["not clean", "room service"]);
    assertEquals(found.map(({ ids }) => new Set(ids.map((id) => id % 2)).size), [1, 1]);
  }
});

Deno.test("bad options are refused, and those of concepts say so", () => {
  assertThrows(() => topics(shop, { limit: 3 }), TypeError, "concepts()");
  assertThrows(() => topics(shop, { documents: 3 }), TypeError, "concepts()");
  assertThrows(() => topics(shop, { count: 0 }), RangeError, '"count"');
  assertThrows(() => topics(shop, { count: 501 }), RangeError, "at most 500");
  assertThrows(() => topicsByGroup(shop, "colour"), RangeError, "no document has");
  assertThrows(() => topicsByGroup(shop, 3), TypeError, "the grouping");
});
