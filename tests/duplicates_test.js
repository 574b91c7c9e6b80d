import { assert, assertEquals } from "@std/assert";
import * as wenmai from "../mod.ts";
import { Sets } from "../mining/similar_sets/sets.ts";
import { UnionFind } from "../mining/similar_sets/union_find.ts";
import { seededRandom } from "../internal/random.ts";
import { fc, holds, pipelineOf, VERBATIM } from "./support/helpers.js";

/** The work that `body` does in a method: the sum of `cost` over its calls. */
function workIn(prototype, method, body, cost = () => 1) {
  const original = prototype[method];
  let work = 0;
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    work += cost(result);
    return result;
  };
  try {
    body();
  } finally {
    prototype[method] = original;
  }
  return work;
}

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

/** Messages from one template, with `slots` blanks of `choices` values each. Some blanks take two words. */
function messages(count, slots, choices, seed = 1) {
  const random = seededRandom(seed);
  function fill(_, slot) {
    const value = Math.floor(random() * choices);
    return value % 3 === 0 ? [`${slot}:${value}`, `${slot}+${value}`] : [`${slot}:${value}`];
  }
  return Array.from({ length: count }, () => [..."abcdefghijkl", ...Array.from({ length: slots }, fill).flat()]);
}

Deno.test("duplicates among messages from one template are exact", () => {
  for (const [slots, choices, threshold] of [[6, 8, 0.8], [7, 6, 0.85], [5, 9, 0.9], [9, 9, 0.7]]) {
    const lists = messages(1200, slots, choices);
    const sets = lists.map((list) => new Set(list));
    let groups = lists.map((_, i) => i);
    for (let i = 0; i < lists.length; i++) {
      for (let j = 0; j < i; j++) {
        let shared = 12;
        for (let k = 12; k < lists[i].length; k++) if (sets[j].has(lists[i][k])) shared++;
        if (shared / (sets[i].size + sets[j].size - shared) < threshold) continue;
        const [from, to] = [groups[i], groups[j]];
        groups = groups.map((group) => group === from ? to : group);
      }
    }
    const expected = [...Map.groupBy(lists.map((_, i) => String(i + 1)), (id) => groups[id - 1]).values()];
    const found = wenmai.duplicates(pipelineOf(lists.map((list) => list.join(" ")), VERBATIM), { threshold });
    assertEquals(
      found.map(({ ids }) => ids.join()).sort(),
      expected.filter(({ length }) => length > 1).map((ids) => ids.join()).sort(),
    );
  }
});

Deno.test("duplicates among messages from one template take work in proportion", () => {
  // All alike but for a code; and none alike, though no word is rare.
  for (const [slots, choices] of [[1, 1e6], [8, 20]]) {
    const [few, many] = [2000, 20_000].map((count) => {
      const pipeline = pipelineOf(messages(count, slots, choices).map((list) => list.join(" ")), VERBATIM);
      let steps;
      const comparisons = workIn(Sets.prototype, "similarity", () => {
        steps = workIn(UnionFind.prototype, "root", () => wenmai.duplicates(pipeline));
      });
      return comparisons + steps;
    });
    assert(many < 20 * few, `${few} and ${many}`);
  }
});
