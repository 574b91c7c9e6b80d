import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { createPipeline, match } from "../mod.ts";
import { NearestTexts } from "../mining/match/nearest.ts";
import { fc, holds, pipelineOf, randomTexts } from "./support/helpers.ts";

const NAMES = [
  "青山茶叶（杭州）有限公司",
  "青海山水旅游有限公司",
  "白云机械制造有限公司",
  "Harbour Lights Ltd",
  "Harvest Foods Ltd",
  "Café Zéphyr",
  "Falcon 15 Pro 256GB",
  "Falcon 14 Pro 256GB",
  "How do I reset my password?",
  "What is the return policy?",
  "怎么申请退货？",
];
const names = pipelineOf(NAMES);

function nearest(text, options) {
  return match(names, [text], options)[0].matches.map(({ id }) => NAMES[id - 1]);
}

Deno.test("a match bears typos, short names, accents and another order", () => {
  const expected = {
    "杭州青山茶业公司": NAMES[0],
    "白雲機械": NAMES[2],
    "harbor ligths": NAMES[3],
    "zephyr cafe": NAMES[5],
    "falcon14pro": NAMES[7],
    "forgot pasword": NAMES[8],
    "我要退货": NAMES[10],
  };
  for (const [text, name] of Object.entries(expected)) assertEquals(nearest(text), [name], text);
});

Deno.test("a row with nothing near gets no match", () => {
  for (const text of ["", "？", "banana bread", "what is the weather today", "今天天气怎么样", "红星食品有限公司"]) {
    assertEquals(nearest(text), [], text);
  }
  assertEquals(match(pipelineOf([""]), [""]), [{ id: "1", matches: [] }]);
  assertEquals(match(createPipeline(), ["tea"]), [{ id: "1", matches: [] }]);
});

Deno.test("only the same text scores 1, and it comes first", () => {
  const pipeline = pipelineOf(["tea green", "green tea!", "Green  Tea", "green tea"]);
  const [{ matches }] = match(pipeline, ["ｇｒｅｅｎ tea"], { limit: Infinity });
  assertEquals(matches.map(({ id, score }) => [id, score]), [["3", 1], ["4", 1], ["1", 0.99], ["2", 0.99]]);
  assertEquals(match(pipeline, ["green tea"], { limit: 9, minScore: 1 })[0].matches.length, 2);
  assertEquals(match(pipeline, ["green tea"], { limit: 0 })[0].matches, []);
});

Deno.test("rows are texts, objects or a pipeline, and the model does not matter", () => {
  const texts = ["青山茶叶", "harvest"];
  const expected = match(names, texts);
  assertEquals(match(names, texts.map((text, i) => ({ id: i + 1, text }))), expected);
  assertEquals(match(names, pipelineOf(texts)), expected);
  assertEquals(match(names.using({ model: "boolean", similarity: "euclidean" }), texts), expected);
});

Deno.test("bad rows are refused by their place", () => {
  assertThrows(() => match(names, "tea"), TypeError, "the rows must be a list");
  assertThrows(() => match(names, ["tea", { id: 2 }]), TypeError, "row 2");
  assertThrows(() => match(pipelineOf(["tea"], { store: false }), ["tea"]), TypeError, "not stored");
  assertThrows(() => match(names, [], { minScore: 80 }), RangeError, "minScore");
});

Deno.test("the filter chooses documents, and the other options clean both lists", () => {
  const pipeline = createPipeline().add([
    { id: "a", city: "x", text: "青山茶叶有限公司" },
    { id: "b", city: "y", text: "青山茶叶公司" },
  ]);
  const [{ matches }] = match(pipeline, ["青山茶叶有限公司"], {
    filter: { city: "y" },
    ignore: "(有限)?公司",
    limit: 5,
  });
  assertEquals(matches, [{ id: "b", score: 1 }]);
});

Deno.test("scores are the cosines that brute force gives", () => {
  // Characters between commas have no pairs, so they are the only pieces.
  const list = fc.uniqueArray(fc.constantFrom(..."茶山水云风花雪月"), { minLength: 1, maxLength: 6 });
  holds(100, fc.array(list, { minLength: 1, maxLength: 20 }), list, (documents, row) => {
    const holding = (item) => documents.filter((document) => document.includes(item)).length || 1;
    const square = (items) => items.reduce((sum, item) => sum + Math.log(1 + documents.length / holding(item)) ** 2, 0);
    const cosine = (other) =>
      square(row.filter((item) => other.includes(item))) / Math.sqrt(square(row) * square(other));
    const expected = documents.map(cosine).filter((score) => score > 0).sort((a, b) => b - a).slice(0, 3);
    const pipeline = pipelineOf(documents.map((items) => items.join("，")));
    const [{ matches }] = match(pipeline, [`${row.join("，")}。`], { limit: 3, minScore: 0 });
    assertEquals(matches.length, expected.length);
    matches.forEach(({ score }, i) => assertAlmostEquals(score, Math.min(expected[i], 0.99), 1e-9));
  });
});

Deno.test("a search that is cut short still finds near texts, with their true scores", () => {
  const texts = randomTexts(1, 2000, 5000, 20).filter((text) => text.split(" ").length > 8);
  const index = new NearestTexts(texts);
  assert(texts.length > 500);
  for (const text of texts.slice(0, 50)) {
    const shortened = text.split(" ").slice(1).join(" ");
    const [[exact], [quick]] = [Infinity, 200].map((effort) => index.find(shortened, 1, 0, effort));
    assertEquals(quick.item, exact.item);
    assertAlmostEquals(quick.merit, exact.merit, 1e-9);
  }
});
