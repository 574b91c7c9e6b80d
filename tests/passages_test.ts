import { assert, assertEquals, assertRejects, assertStringIncludes, assertThrows } from "@std/assert";
import { loadFromFile } from "../files.ts";
import { createPipeline, passages } from "../mod.ts";
import { readDocuments } from "../read.ts";
import { fc, holds, ids, jsonLines } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const texts = (text, length, overlap) => passages({ id: "a", text }, { length, overlap }).map(({ text }) => text);
const placed = (parts) => parts.map(({ headings, text }) => [headings.join(">"), text]);

Deno.test("passages are slices that fit, move forward, keep pairs whole and lose only white space", () => {
  const pieces = [
    "绿茶",
    "𠮷",
    "😀",
    "\u200d",
    "\u0301",
    "word",
    "e.g.",
    "3.14",
    "\n# h\n",
    "\n## i\n",
    "\n```\n",
    "\n\n",
  ];
  const text = fc.array(fc.constantFrom(...pieces, ...'。，.!"” \n\r', "      "), { maxLength: 80, size: "max" });
  holds(3000, text, fc.integer({ min: 2, max: 40 }), fc.nat(), (items, length, seed) => {
    const whole = items.join("");
    const overlap = seed % length;
    let last = { start: -1, end: 0 };
    for (const part of passages({ id: "a", text: whole }, { length, overlap })) {
      assertEquals(part.text, whole.slice(part.start, part.end));
      assert(part.text.length <= length && part.text !== "" && part.text.isWellFormed());
      assertEquals(part.text, part.text.trim());
      assert(part.start > last.start && part.end > last.end && last.end - part.start <= overlap);
      assertEquals(whole.slice(last.end, part.start).trim(), "");
      last = part;
    }
    assertEquals(whole.slice(last.end).trim(), "");
  });
});

Deno.test("the number of a section or a caption stays with its words", () => {
  for (const label of ["4.6.1.", "表 6.12.", "图\u00a03.", "Table 6.12."]) {
    const parts = texts(`见下。\n${label} 服务列表\n甲乙丙丁\n戊己庚辛\n子丑寅卯\n辰巳午未`, 20);
    assert(parts.some((part) => part.includes(`${label} 服务列表`)), parts.join("|"));
  }
});

Deno.test("a short sentence is not repeated without its first character", () => {
  assertEquals(texts("这是列表。\n甲乙丙丁\n戊己庚辛\n子丑寅卯\n辰巳午未", 16, 6).slice(0, 2), [
    "这是列表。",
    "甲乙丙丁\n戊己庚辛\n子丑寅卯",
  ]);
});

Deno.test("a passage ends at the best place in reach", () => {
  assertEquals(texts("一二。\n\n三四。五六七八。", 10), ["一二。", "三四。五六七八。"]);
  assertEquals(texts("他说：“走吧。”她没动，也没说话。", 14), ["他说：“走吧。”", "她没动，也没说话。"]);
  assertEquals(texts('他走了。"你好，朋友。"', 9), ["他走了。", '"你好，朋友。"']);
  assertEquals(texts("Go on. Pi, e.g. 3.14, is Dr. Li's.", 30), ["Go on.", "Pi, e.g. 3.14, is Dr. Li's."]);
  assertEquals(texts("One is here. Two is\nwrapped here.", 25), ["One is here.", "Two is\nwrapped here."]);
  assertEquals(texts("注\n一二三四五，六七八九十。", 10), ["注\n一二三四五，", "六七八九十。"]);
  assertEquals(texts("一二三，四五六七八九十", 6), ["一二三，", "四五六七八九", "十"]);
  assertEquals(texts("一二。三四。五六。七八。", 9, 4), ["一二。三四。五六。", "五六。七八。"]);
  assertEquals(texts("one two three four", 13, 7), ["one two three", "three four"]);
});

Deno.test("headings part passages, except in code, and stay with their text", () => {
  const text = "lead\n# A\n## B ##\n\nb\n```sh\n# comment\n```\n## C\nc\n# D\nd";
  assertEquals(placed(passages({ id: "a", text })), [
    ["", "lead"],
    ["A>B", "# A\n## B ##\n\nb\n```sh\n# comment\n```"],
    ["A>C", "## C\nc"],
    ["D", "# D\nd"],
  ]);
  assertEquals(texts("# 茶\n\n一二三。四五六。", 10), ["# 茶\n\n一二三。", "四五六。"]);
});

Deno.test("a passage keeps its document's properties, and bad input is refused", () => {
  assertEquals(passages({ id: 7, title: "T", text: " x ", source: "web", source_: 1 }), [
    { id: "7#1", text: "x", title: "T", source__: "web", source_: 1, source: "7", headings: [], start: 1, end: 2 },
  ]);
  assertEquals([texts(" ", 5), ids(passages({ id: "a", title: "T" }))], [[], ["a#1"]]);
  assertThrows(() => texts("x", 5, 5), RangeError, '"overlap"');
  assertThrows(() => passages({ id: "a", body: "x" }), TypeError, '"text"');
  assertThrows(() => passages({ id: "a", text: "x", vector: [1] }), TypeError, '"vector"');
});

inProcessTest("a page's headings reach its passages, and one filter names a file's", async ({ folder, write }) => {
  write("a.md", "# 茶\n\n总述\n\n## 绿茶\n\n```\n# 注释\n```\n\n### 水温\n\n八十度");
  write("b.csv", "text,file\n水壶,mine\n");
  for (const split of [false, true]) {
    const notices = [];
    const documents = await Array.fromAsync(readDocuments(folder, { split, onNotice: (text) => notices.push(text) }));
    const parts = documents.flatMap((document) => passages(document));
    assertEquals(placed(parts).map(([headings]) => headings), ["茶", "茶>绿茶", "茶>绿茶>水温", ""]);
    assertStringIncludes(notices.join(), '"file_"');
    const pipeline = createPipeline().add(parts);
    assertEquals([pipeline.removeWhere({ file: `${folder}/a.md` }), pipeline.get(parts[3].id).file_], [3, "mine"]);
  }
  await assertRejects(() => readDocuments(folder, { spilt: true }).next(), TypeError, "spilt");
  await assertRejects(() => readDocuments(`${folder}/none.md`).next(), Error, "none.md: No such file");
  // The test fails if this leaves the file open.
  for await (const _ of readDocuments(`${folder}/a.md`)) break;
});

inProcessTest("an index remembers --passages, and drops stale ones", async ({ folder, write, json, refuses }) => {
  write("in/a.txt", "一二三。四五六。七八九。");
  assertEquals((await json("index ~/in -o ~/i --passages 5 --overlap 1")).documents, 3);
  write("in/a.txt", "一二三。十。");
  const { documents, updated, removed } = await json("index ~/in -o ~/i");
  assertEquals([documents, updated, removed], [2, 1, 1]);
  await json("index ~/in -o ~/i --reset passages");
  assertEquals(loadFromFile(`${folder}/i`).ids(), [`${folder}/in/a.txt`]);
  await refuses("index ~/in -o ~/i --overlap 2", "--overlap has no effect without --passages");
  await refuses("index ~/in -o ~/i --passages 5 --overlap 5", "--overlap must be");
  await refuses("index ~/in -o ~/j --passages 5 --model embeddings", "--passages cannot");
});

inProcessTest(
  "vectors in JSON Lines outlast updates and rebuilds",
  async ({ folder, write, wenmai, json, refuses }) => {
    const vector = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 1e-9];
    const rows = [{ id: "a", text: "绿茶", vector }, { id: "b", text: "红茶", vector: null }];
    const vectorOf = (id) => loadFromFile(`${folder}/i`).get(id).vector;
    write("a.jsonl", jsonLines(rows));
    await json("index ~/a.jsonl -o ~/i --model embeddings");
    write("a.jsonl", jsonLines([...rows, { id: "c", text: "茶壶", vector }]));
    const { added, updated } = await json("index ~/a.jsonl -o ~/i");
    assertEquals([added, updated], [1, 0]);
    await json("index -o ~/i --terms verbatim");
    assertEquals([vectorOf("a"), vectorOf("b")], [Float32Array.from(vector), null]);

    assertStringIncludes((await wenmai("index ~/a.jsonl -o ~/j")).err, "--model embeddings");
    await refuses("index ~/a.jsonl -o ~/k --passages 9", '--passages cannot split a document that has a "vector"');
  },
);

inProcessTest("a search by a vector alone can be fused", async ({ write, json, refuses }) => {
  const rows = [[1, 0], [0.8, 0.6], [0.6, 0.8]].map((vector, i) => ({ id: "abc"[i], text: "茶", vector }));
  write("a.jsonl", jsonLines(rows));
  write("vector.json", "[1, 0]");
  write("other.json", JSON.stringify([{ id: "c", score: 1 }]));
  await json("index ~/a.jsonl -o ~/i --model embeddings");
  assertEquals(ids(await json("search ~/i --vector ~/vector.json --fuse ~/other.json")), ["c", "a", "b"]);
  await refuses("search ~/i --filter id=a --fuse ~/other.json", "--fuse has no effect without a query or --vector");
});
