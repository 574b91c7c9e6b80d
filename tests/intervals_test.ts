import { assertEquals } from "@std/assert";
import { unionOf } from "../engine/search/intervals.ts";
import { createPipeline } from "../mod.ts";
import { inProcessTest } from "./support/in_process.ts";

const COMPARE = { gt: (a, b) => a > b, gte: (a, b) => a >= b, lt: (a, b) => a < b, lte: (a, b) => a <= b };

function passing(values, test) {
  const pipeline = createPipeline().add(values.map((value, id) => ({ id, text: "tea", value })));
  const hits = pipeline.search("tea", { filter: { value: test }, limit: Infinity });
  return values.filter((_, id) => hits.some((hit) => hit.id === String(id)));
}

Deno.test("a Date is compared with a time however that is spelt", () => {
  const times = ["00:00", "00:00:00", "09:59:59.999", "10:00", "10:00:00", "10:00:00.000", "10:00:00.500", "10:00:30"];
  const spellings = (time) => [`2025-01-31 ${time}`, `2025-01-31T${time}`, `2025-01-31T${time}Z`];
  const values = [...times.flatMap(spellings), "2025-01-30T23:00Z", "2025-02-01 00:00"];
  const dateOf = (value) => new Date(value.replace(" ", "T").replace(/Z?$/, "Z"));
  for (const bound of values.map(dateOf)) {
    for (const [side, holds] of Object.entries(COMPARE)) {
      const expected = values.filter((value) => holds(dateOf(value), bound));
      assertEquals(passing(values, { [side]: bound }), expected, `${side} ${bound.toISOString()}`);
    }
  }
});

Deno.test("a bound with a time zone is compared as it is written", () => {
  const values = ["2025-01-31 09:00", "2025-01-31T10:00:00+08:00", "2025-01-31 23:00"];
  assertEquals(passing(values, { gte: "2025-01-31T10:00:00+08:00" }), values.slice(1));
  assertEquals(passing(values, { lte: "2025-01-31T10:00:00+08:00" }), values.slice(0, 2));
});

Deno.test("a list of ranges passes what any of them does", () => {
  const values = [0, 1, 1.5, 2, 2.5, 3, 4];
  const starts = [{}, { gt: 1 }, { gte: 1 }, { gt: 2 }, { gte: 3 }];
  const ends = [{}, { lt: 2 }, { lte: 2 }, { lt: 3 }];
  const ranges = starts.flatMap((start) => ends.map((end) => ({ ...start, ...end }))).slice(1);
  const isIn = (value, range) => Object.entries(range).every(([side, bound]) => COMPARE[side](value, bound));
  for (const list of ranges.flatMap((a) => ranges.map((b) => [a, b, { gt: 1, lt: 1.5 }]))) {
    assertEquals(passing(values, list), values.filter((value) => list.some((range) => isIn(value, range))));
  }
});

Deno.test("a value is compared with few of a thousand ranges", () => {
  const seen = new Set();
  const end = (value) => ({
    isIncluded: true,
    get value() {
      seen.add(value);
      return value;
    },
  });
  const intervals = Array.from({ length: 1000 }, (_, i) => ({ type: "number", from: end(i), to: end(i + 0.5) }));
  const has = unionOf(intervals, "number");
  seen.clear();
  assertEquals([has(900.25), has(900.75), seen.size < 20], [true, false, true]);
});

inProcessTest("--filter names the cause when a range cannot work", async ({ json, refuses }) => {
  await json("index -o ~/j", '{"id": 1, "text": "tea", "city": "Taipei"}');
  await refuses("search ~/j tea --filter city>", "needs a value after >");
  await refuses("search ~/j tea --filter id>=1", "an id is always text");
});
