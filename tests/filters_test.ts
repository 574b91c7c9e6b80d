import { assertEquals, assertThrows } from "@std/assert";
import { loadFromFile, saveToFile } from "../files.ts";
import { readDocuments } from "../io/read/documents.ts";
import { createPipeline } from "../mod.ts";
import { documents, filters, nest } from "./support/filters.ts";
import { fc, ids, jsonLines } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const pipeline = createPipeline().add(documents);

Deno.test("not, or and prefix pass what their definitions say", () => {
  const property = fc.property(filters, ({ filter, passes }) => {
    const expected = ids(documents.filter(passes));
    assertEquals(ids(pipeline.search("tea", { filter, limit: Infinity })).sort(), expected.sort());
    assertEquals(pipeline.count("", { filter }), expected.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a test that says nothing is refused wherever it stands", () => {
  const refused = [
    ...[undefined, {}, [undefined], { prefix: "" }, { gte: undefined }].map((not) => ({ a: { not } })),
    ...["", undefined, 1, ["a"], "\ud83d"].map((prefix) => ({ a: { prefix } })),
    ...[{ prefix: "a", not: "b" }, { not: 1, gte: 0 }, { prefx: "a" }].map((a) => ({ a })),
    ...[undefined, [{}], [{ a: 1 }, undefined], [{ a: 1 }, null], new Array(1), { a: 1 }].map(($or) => ({ $or })),
    ...[undefined, {}, { a: undefined }, { text: "tea" }, [{ a: 1 }]].map(($not) => ({ $not })),
    ...[[], [{}]].map(($and) => ({ $and })),
  ];
  for (const filter of refused) {
    assertThrows(() => pipeline.count("", { filter }), TypeError, "Cannot filter");
    assertThrows(() => pipeline.count("", { filter: { $or: [{ a: 1 }, filter] } }), TypeError, "Cannot filter");
  }
  assertEquals(pipeline.count("", { filter: { $or: [] } }), 0);
});

Deno.test("filters nest 16 deep, and no further", () => {
  assertEquals(pipeline.count("", { filter: nest(16, { id: "1" }) }), 1);
  const circular = {};
  circular.not = circular;
  for (const filter of [nest(17, { id: "1" }), { a: circular }]) {
    assertThrows(() => pipeline.count("", { filter }), RangeError, "16 deep");
  }
});

Deno.test("a property can be named as an operator is", () => {
  for (const name of ["$or", "$and", "$not"]) {
    const odd = createPipeline().add([{ id: "a", text: "tea", [name]: 3 }, { id: "b", text: "tea" }]);
    const found = (test) => ids(odd.search("tea", { filter: { [name]: test } }));
    assertEquals([3, [2, 3], { gte: 3 }, null].map(found), [["a"], ["a"], ["a"], ["b"]]);
  }
});

inProcessTest("the command filters with !=, ^= and --or", async ({ json, refuses }) => {
  const rows = [
    { id: "a", path: "guide/a", status: "draft", year: 2019, zip: 100080, tags: ["x", "y"], "n^": 1, $or: "yes" },
    { id: "b", path: "guide/b", status: "live", year: 2021, zip: "010020", tags: ["y"], n: "12" },
    { id: "c", path: "blog/c", year: 2024, zip: "10-A", note: "p!=q^=r" },
  ];
  await json("index -o ~/j", jsonLines(rows.map((row) => ({ ...row, text: "tea" }))));
  const cases = {
    "status!=draft": "bc",
    "status!=draft|": "b",
    "status!=draft --filter status!=live": "c",
    "tags!=x": "bc",
    "year!=2021 --filter year>=2020": "c",
    "path^=guide/": "ab",
    "path^=blog|guide/b": "bc",
    "path^=guide/ --filter path!=guide/a": "b",
    "zip^=10": "ac",
    "status=draft --or year>2022": "ac",
    "year<2020 --or year>2022 --or status=live": "abc",
    "status=draft --or year>2022 --filter path^=blog --or status=live": "c",
    "note=p!=q^=r": "c",
    "n^=1": "a",
    "$or^=y": "a",
    "$or!=yes": "bc",
  };
  for (const [tests, expected] of Object.entries(cases)) {
    assertEquals(ids(await json(`search ~/j tea --filter ${tests}`)).sort().join(""), expected, tests);
  }
  await refuses("search ~/j tea --or year=2019", "between two tests");
  await refuses("search ~/j tea --filter path^=a|", "empty beginning");
  await refuses("search ~/j tea --filter path^=a --filter path^=b", "'path^=a|b'");
  await refuses("search ~/j tea --filter stauts!=draft", 'no document has "stauts"');
  await refuses("search ~/j tea --filter year=2019 --or paht^=a", 'no document has "paht"');
});

inProcessTest("sections share their file's id as `page`, and front matter keeps its own", async ({ folder, write }) => {
  write("d/a.md", "---\npage: 7\n---\nlead\n\n## One\n\ntea");
  write("d/b.html", "<p>tea</p>");
  write("d/c.txt", "tea");
  const notices = [];
  async function read(flags) {
    const listener = { notify: (notice) => notices.push(notice) };
    const batches = await Array.fromAsync(readDocuments([`${folder}/d`], flags, listener));
    return batches.flatMap(({ documents }) => documents);
  }
  const whole = await read({});
  assertEquals([whole.map(({ page }) => page), notices], [[7, undefined, undefined], []]);
  const [a, b, c] = ids(whole);
  const sections = await read({ split: true });
  assertEquals(sections.map(({ page, page_ }) => [page, page_]), [[a, 7], [a, 7], [b, undefined], [c, undefined]]);
  assertEquals(notices.map((notice) => notice.includes('"page_"')), [true]);
});

inProcessTest("an update gives `page` to the sections that lack it, once", async ({ folder, json, write }) => {
  write("d/a.md", "# A\n\ntea\n\n## B\n\ntea");
  write("d/rows.jsonl", jsonLines([{ id: "row", text: "tea" }]));
  await json("index ~/d --split -o ~/j");
  const older = loadFromFile(`${folder}/j`);
  older.add(older.ids().map((id) => ({ ...older.get(id), page: undefined })));
  saveToFile(older, `${folder}/j`);
  const { read, updated } = await json("index ~/d -o ~/j");
  assertEquals([read, updated, (await json("index ~/d -o ~/j")).read], [1, 2, 0]);
  assertEquals(loadFromFile(`${folder}/j`).count("", { filter: { page: `${folder}/d/a.md` } }), 2);
  await json("index ~/d --no-split -o ~/j");
  assertEquals(loadFromFile(`${folder}/j`).count("", { filter: { page: { not: null } } }), 0);
});

Deno.test("the best few under a filter are the first of all that pass it", () => {
  const large = createPipeline();
  // Batches of falling size stay apart as segments.
  for (const [first, end] of [[0, 2500], [2500, 3000]]) {
    for (let i = first; i < end; i++) {
      const text = `${"tea ".repeat(1 + i % 7)}${"cup ".repeat(i % 11)}pot`;
      large.add({ ...documents[i % documents.length], id: `${i}`, text });
    }
    large.search("tea");
  }
  const all = large.search("tea cup", { limit: Infinity });
  const property = fc.property(filters, ({ filter, passes }) => {
    const expected = all.filter(({ id }) => passes({ ...documents[Number(id) % documents.length], id }));
    assertEquals(large.search("tea cup", { filter, limit: 3 }), expected.slice(0, 3));
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
