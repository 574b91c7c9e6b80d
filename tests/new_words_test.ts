import { assertEquals } from "@std/assert";
import * as wenmai from "../mod.ts";
import { seededRandom } from "../internal/random.ts";
import { pipelineOf, SUBJECTS } from "./support/helpers.ts";

Deno.test("new words are found by cohesion and free neighbours", () => {
  const random = seededRandom(2);
  const known = Object.values(SUBJECTS).join(" ").split(" ");
  const pick = (list) => list[Math.floor(random() * list.length)];
  const texts = Array.from(
    { length: 600 },
    (_, i) => pick(known) + (i % 5 ? pick(known) : pick(["螺蛳翡", "云栖塔台"])) + pick(known),
  );
  const words = wenmai.discoverWords(pipelineOf(texts)).map(({ word }) => word);
  assertEquals(words.toSorted(), ["云栖塔台", "螺蛳翡"]);
});

const KNOWN = Object.values(SUBJECTS).join(" ").split(" ");

/** Texts of known words, of which every fourth has one of some strings in its middle. */
function textsWith(strings) {
  const random = seededRandom(3);
  const pick = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: 1200 }, (_, i) => pick(KNOWN) + pick(i % 4 ? KNOWN : strings) + pick(KNOWN));
}

function discovered(pipeline, options) {
  return wenmai.discoverWords(pipeline, options).map(({ word }) => word).sort();
}

Deno.test("the tail of several known words is no new word, nor is what follows a number", () => {
  const tails = ["污迹", "锈迹", "血迹", "劣迹", "痕迹"].map((word) => `${word}斑斑`);
  const counted = ["再次", "多次", "首次", "三次", "这次", "2次"].map((word) => `${word}入住`);
  const numbered = ["3", "12", "7", "五", "八"].map((number) => `，${number}号楼`);
  for (const [strings, fragment] of [[tails, "迹斑斑"], [counted, "次入住"], [numbered, "号楼"]]) {
    const words = discovered(pipelineOf(textsWith([...strings, "螺蛳翡"])));
    assertEquals([words.includes(fragment), words.includes("螺蛳翡")], [false, true], fragment);
  }
});

Deno.test("new words can be filtered, ignored and left out", () => {
  const documents = textsWith(["螺蛳翡", "云栖塔台"]).map((text, id) => ({ id, text, cloud: text.includes("云栖") }));
  const pipeline = wenmai.createPipeline().add(documents);
  assertEquals(discovered(pipeline), ["云栖塔台", "螺蛳翡"]);
  assertEquals(discovered(pipeline, { filter: { cloud: false } }), ["螺蛳翡"]);
  assertEquals(discovered(pipeline, { ignore: "云栖.." }), ["螺蛳翡"]);
  assertEquals(discovered(pipeline, { stopWords: ["螺蛳翡"] }), ["云栖塔台"]);
  assertEquals(discovered(pipeline, { minLength: 4 }), ["云栖塔台"]);
});
