// What a report holds. tests/suites/report/ tries the page in a browser.
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { gather } from "../io/report/gather.ts";
import { isReport, renderPage } from "../io/report/page.ts";
import { createPipeline, embeddings, loadPipeline } from "../mod.ts";
import { NONE } from "../web/report/data.ts";
import { pack, unpack } from "../web/report/packing.ts";
import { EVERYTHING, fromHash, toHash } from "../web/report/selection.ts";
import { commandTest, jsonLines, reviews } from "./support/helpers.ts";

const TEXTS = ["NASA rocket orbit launch", "nextTick render component update"];

function reportOf(documents, options = {}, pipeline = createPipeline()) {
  return gather(pipeline.add(documents), { heading: "", clusters: 2, topics: 2, ...options });
}

/** The timeline of documents whose column `when` has these values, and the period of each. */
function timelineOf(values, options) {
  const { date, periods, columns } = reportOf(values.map((when, id) => ({ id, when, text: TEXTS[id % 2] })), options);
  return { date, periods, each: Array.from(columns.period, (period) => periods[period]) };
}

Deno.test("a report's timeline has the finest period that fits, with the empty ones", () => {
  assertEquals(timelineOf(["2024-03-01", "2024/2/28 23:59"]), {
    date: "when",
    periods: ["2024-02-28", "2024-02-29", "2024-03-01"],
    each: ["2024-03-01", "2024-02-28"],
  });
  const cases = [
    [["2024-01-07", "2024-06-03"], "2024-W01", "2024-W23", 23],
    [["2022年1月31日", "2024年3月1日"], "2022-01", "2024-03", 27],
    [["2024-01", "2024-03"], "2024-01", "2024-03", 3],
    [["2015-03-31", "2024-04-01"], "2015-Q1", "2024-Q2", 38],
    [["1999-12-31", "2024-01-01"], "1999", "2024", 26],
  ];
  for (const [values, first, last, count] of cases) {
    const { periods, each } = timelineOf(values);
    assertEquals([periods[0], periods.at(-1), periods.length, each], [first, last, count, [first, last]]);
  }
  assertEquals(timelineOf(["2024-01-01", undefined, "2024-01-02"]).each, ["2024-01-01", undefined, "2024-01-02"]);
});

Deno.test("numbers, prices and a single day make no timeline, unless they are named", () => {
  const others = [[2020, 2022], ["2019.5", "2020.10"], ["20240101", "20240102"], ["2024-01-01", "2024-01-01"]];
  for (const values of others) assertEquals(timelineOf(values).periods, [], values.join());
  assertEquals(timelineOf([2020, 2022], { by: ["when:year"] }).periods, ["2020", "2021", "2022"]);
  assertEquals(timelineOf(["2024-01-31", "2024-02-01"], { by: ["when:month"] }).periods, ["2024-01", "2024-02"]);
  assertThrows(() => timelineOf(["2024-01-31", "soon"], { by: ["when:month"] }), Error, "soon");
});

Deno.test("a report holds all the text that fits, and past that a seeded sample from the whole corpus", () => {
  const documents = reviews(200);
  const sizes = new Map(documents.map(({ id, text }) => [id, Buffer.byteLength(text)]));
  const sizeOf = (ids) => ids.reduce((sum, id) => sum + sizes.get(id), 0);
  const all = sizeOf([...sizes.keys()]);
  assertEquals(reportOf(documents, { mostText: all }).ids, [...sizes.keys()]);
  const mostText = all / 2;
  const { ids, total, columns } = reportOf(documents, { mostText });
  assert(sizeOf(ids) <= mostText && sizeOf(ids) > 0.95 * mostText);
  assertEquals([total, columns.cluster.length, loadPipeline(columns.index).size], [200, ids.length, ids.length]);
  const late = ids.filter((id) => Number(id.slice(1)) >= 100);
  assert(late.length > 30 && late.length < 70);
  assertEquals(reportOf(documents, { mostText }).ids, ids);
  assert(reportOf(documents, { mostText, seed: 2 }).ids.join() !== ids.join());
});

Deno.test("a report's file holds no document that a filter leaves out, and no column that it does not show", () => {
  const documents = [
    ...TEXTS.map((text, id) => ({ id, kind: "open", email: "ann@unshown.example", text })),
    { id: "withheld-id", kind: "withheld-kind", text: "withheld merger" },
  ];
  const page = Buffer.concat(renderPage(reportOf(documents, { filter: { kind: "open" }, by: ["kind"] })));
  assert(isReport(page));
  const data = gunzipSync(Buffer.from(/id="data">([^<]*)/.exec(page.toString())[1], "base64"));
  assertEquals(["rocket", "withheld", "unshown"].map((word) => `${page}${data}`.includes(word)), [true, false, false]);
  // The index is compressed once more, so it is opened to be seen.
  const index = loadPipeline(unpack(new Uint8Array(data).buffer).columns.index);
  assertEquals([index.size, index.count("merger"), index.get("0").email], [2, 0, undefined]);
});

Deno.test("a report is the same after packing, whatever the length of its head", () => {
  const report = reportOf(reviews(30), { by: ["label"] });
  for (const heading of ["", "a", "ab", "文", "😀"]) {
    const { columns, ...facts } = unpack(pack({ ...report, heading }).buffer);
    assertEquals(facts, JSON.parse(JSON.stringify({ ...report, heading, columns: undefined })));
    for (const [name, column] of Object.entries(report.columns)) assertEquals([...columns[name]], [...column], name);
  }
});

Deno.test("a selection is the same after its address, which drops what the report lacks", () => {
  const report = reportOf(reviews(30), { by: ["label"] });
  const selection = { ...EVERYTHING, query: '"a&b" #早餐 100%+', words: [3, 0], group: 0, page: 1, document: 29 };
  assertEquals(fromHash(toHash(selection), report), selection);
  assertEquals(toHash(fromHash("#cluster=2&period=0&word=-1&document=30&page=x", report)), "#");
});

Deno.test("a report's language is that of its words, which keep their capitals", () => {
  const { words, language } = reportOf(Array.from({ length: 40 }, (_, id) => ({ id, text: TEXTS[id % 2] })));
  assert(words.includes("NASA") && words.includes("nextTick"));
  assertEquals([language, reportOf(reviews(30)).language], ["en", "zh"]);
});

Deno.test("a report's clusters follow the documents' own vectors, where they disagree with the words", () => {
  const vectorOf = (id) => id < 20 ? [1, 0, id / 200] : [0, 1, id / 200];
  const given = Array.from({ length: 40 }, (_, id) => ({ id, text: TEXTS[id % 2], vector: vectorOf(id) }));
  const bare = { id: "bare", text: TEXTS[0], vector: null };
  const { cluster, places } = reportOf([...given, bare], {}, createPipeline({ model: embeddings() })).columns;
  assertEquals([...cluster], [...Array(20).fill(cluster[0]), ...Array(20).fill(1 - cluster[0]), NONE]);
  assertEquals([places.slice(0, 80).some(Number.isNaN), places[80]], [false, NaN]);
});

commandTest("the command replaces an older report, and says when its figures are of a sample", async (tools) => {
  const { wenmai, write } = tools;
  write("r.jsonl", jsonLines(reviews(40)));
  write(
    "r.html",
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Wenmai">',
  );
  const { out } = await wenmai(["report", "r.jsonl", "-o", "r.html", "--max-text", "0.001"]);
  assertMatch(out, /^r\.html: a sample of \d+ documents, /);
});

Deno.test("a report does not show where its files lay", () => {
  const idsOf = (ids) => gather(createPipeline().add(ids.map((id) => ({ id, text: "绿茶" }))), { heading: "" }).ids;
  assertEquals(idsOf(["/home/me/docs/a/x.md", "/home/me/docs/b.md#c/d"]), ["a/x.md", "b.md#c/d"]);
  assertEquals(idsOf(["/a/x.md", "docs/b.md"]), ["/a/x.md", "docs/b.md"]);
});
