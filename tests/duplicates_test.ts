import { assert, assertEquals } from "@std/assert";
import * as wenmai from "../mod.ts";
import { Sets } from "../mining/similar_sets/sets.ts";
import { UnionFind } from "../mining/similar_sets/union_find.ts";
import { seededRandom } from "../internal/random.ts";
import { fc, holds, pipelineOf, VERBATIM } from "./support/helpers.ts";
import { workIn } from "./support/work.ts";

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
        const shared = a.filter((item) => b.includes(item)).length;
        const [from, to] = [groups[i], groups[j]];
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
      const comparisons = workIn(Sets.prototype, "similarityFrom", () => {
        steps = workIn(UnionFind.prototype, "root", () => wenmai.duplicates(pipeline));
      });
      return comparisons + steps;
    });
    assert(many < 20 * few, `${few} and ${many}`);
  }
});

/** Keeps each list that is similar to none kept before, by comparing with them all. */
function copiesByBruteForce(lists, threshold) {
  const kept = [];
  const copies = [];
  lists.forEach((list, i) => {
    for (const { id, set } of kept) {
      const shared = list.filter((item) => set.has(item)).length;
      const similarity = shared / (list.length + set.size - shared);
      if (similarity >= threshold) return copies.push({ id: String(i + 1), duplicateOf: id, similarity });
    }
    kept.push({ id: String(i + 1), set: new Set(list) });
  });
  return copies;
}

function copiesOf(pipeline, options) {
  return wenmai.duplicates(pipeline, options).flatMap(({ copies }) => copies).sort((a, b) => a.id - b.id);
}

function assertCopies(lists, threshold) {
  const pipeline = pipelineOf(lists.map((list) => list.join(" ")), VERBATIM);
  assertEquals(copiesOf(pipeline, { threshold }), copiesByBruteForce(lists, threshold));
}

Deno.test("the far end of a chain is kept", () => {
  const pipeline = pipelineOf(["a b c d", "b c d e", "c d e f"], VERBATIM);
  assertEquals(wenmai.duplicates(pipeline, { threshold: 0.6 }), [
    { ids: ["1", "2", "3"], similarity: 0.6, copies: [{ id: "2", duplicateOf: "1", similarity: 0.6 }] },
  ]);
});

Deno.test("the copies are those that brute force finds", () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(11), { maxLength: 10 }), { maxLength: 40, size: "max" });
  holds(150, sets, fc.constantFrom(0.3, 0.5, 0.8, 1), assertCopies);
});

Deno.test("the copies in one long chain of messages are those that brute force finds", () => {
  for (const [slots, choices, threshold] of [[5, 9, 0.7], [6, 5, 0.78], [4, 12, 0.8], [9, 5, 0.7]]) {
    assertCopies(messages(2500, slots, choices), threshold);
  }
});

Deno.test("rows with nothing to compare are no copies", () => {
  assertEquals(copiesOf(pipelineOf(["", "", " ", "。。", "。。", "?!", "👍", "👎"])), []);
  assertEquals(copiesOf(pipelineOf(["系统默认好评", "系统默认差评"]), { ignore: "系统默认.评" }), []);
});

Deno.test("duplicates take the shared options", () => {
  const pipeline = wenmai.createPipeline().add([
    { id: 1, shop: "a", text: "房间很干净" },
    { id: 2, shop: "b", text: "房间很干净" },
    { id: 3, shop: "b", text: "房间很干净（来自手机客户端）" },
  ]);
  assertEquals(copiesOf(pipeline, { filter: { shop: "b" } }), []);
  assertEquals(copiesOf(pipeline, { filter: { shop: "b" }, ignore: "来自手机客户端" }), [
    { id: "3", duplicateOf: "2", similarity: 1 },
  ]);
});
