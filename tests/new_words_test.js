import { assertEquals } from "@std/assert";
import * as wenmai from "../mod.ts";
import { seededRandom } from "../internal/random.ts";
import { pipelineOf, SUBJECTS } from "./support/helpers.js";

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
