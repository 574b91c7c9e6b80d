import { assertEquals, assertThrows } from "@std/assert";
import { parseJudgments } from "../mod.ts";
import { fc, holds } from "./support/helpers.ts";

const rowsOf = (text) =>
  [...parseJudgments(text)].flatMap(([query, grades]) => [...grades].map((judged) => [query, ...judged]));

Deno.test("TREC's judgments are split at any white space, and nowhere else", () => {
  const gap = fc.constantFrom(" ", "\t", "  ", " \t", "\t\t");
  const row = fc.tuple(fc.stringMatching(/^[a-c1,;]{1,5}$/), fc.integer({ min: -1, max: 3 }), gap, gap, gap);
  holds(300, fc.array(row), (rows) => {
    const lines = rows.map(([id, grade, a, b, c], i) => `q${i}${a}0${b}${id}${c}${grade}\n`);
    assertEquals(rowsOf(lines.join("")), rows.map(([id, grade], i) => [`q${i}`, id, grade]));
  });
});

Deno.test("three columns keep the spaces and commas of their ids", () => {
  assertEquals(rowsOf("query-id\tcorpus-id\tscore\nq\t2024 report\t1\n"), [["q", "2024 report", 1]]);
  assertEquals(rowsOf("q a,b 1\nq\tc 2"), [["q", "a,b", 1], ["q", "c", 2]]);
  assertEquals(rowsOf('query,document,grade\nq,"a,b",1\n,,\nq, c, 2,'), [["q", "a,b", 1], ["q", "c", 2]]);
});

Deno.test("a faulty judgment is refused by its line, even the first", () => {
  assertThrows(() => parseJudgments("q1 d1\nq1 d2 1"), SyntaxError, "line 1");
  assertThrows(() => parseJudgments("1 0 7 1\n1 0 8"), SyntaxError, "line 2");
  assertThrows(() => parseJudgments("q d 1\nq d 2"), SyntaxError, "line 2");
});
