import { assert, assertAlmostEquals } from "@std/assert";
import { createPipeline, vsm } from "../mod.ts";
import { pipelineOf } from "./support/helpers.ts";

const TEXTS = ["一个小孩在骑马", "孩子在草地上骑马", "小孩喝了2杯green tea", "男人在喝绿茶", "green tea的味道"];

Deno.test("compare gives the score that similar does", () => {
  for (const model of ["vsm", "bm25"]) {
    const pipeline = pipelineOf(TEXTS, { model });
    pipeline.search("小孩");
    TEXTS.forEach((text, i) => {
      const hits = pipeline.similar(i + 1);
      assert(hits.length > 0);
      for (const { id, score } of hits) assertAlmostEquals(pipeline.compare(text, TEXTS[id - 1]), score, 1e-9);
    });
  }
});

Deno.test("characters lead where texts are compared, and not in a search", () => {
  // Each has two characters, a pair and a word, and they share one character.
  const pipeline = pipelineOf(["绿茶", "红茶"], { model: vsm({ idf: "none" }) });
  assertAlmostEquals(pipeline.compare("绿茶", "红茶"), 0.36 / (2 * 0.36 + 2 * 0.09), 1e-9);
  const even = pipeline.using({ model: "boolean", similarity: "cosine" });
  assertAlmostEquals(even.compare("绿茶", "红茶"), 1 / 4, 1e-9);
  assertAlmostEquals(pipeline.search("绿茶")[1].score, even.search("绿茶")[1].score, 1e-9);
});

Deno.test("with no corpus, a rare character says more than a common one", () => {
  const empty = createPipeline({ model: "vsm" });
  assert(empty.compare("鲸，人", "鲸，大") > 0.8);
  assert(empty.compare("鲸，人", "鲨，人") < 0.2);
  assertAlmostEquals(empty.compare("whale man", "whale big"), 0.5, 1e-9);
});
